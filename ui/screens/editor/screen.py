"""The editor's screen: paints on the left, tools above the map, and details on the right."""

from collections.abc import Callable
from enum import Enum
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from campaign import limits
from campaign.planet import Hex, Terrain
from campaign.planet.paints import Eraser, FeaturePaint, Paint, TerrainPaint
from ui.screens.editor import layout_panel, selection_panel
from ui.screens.editor.editable_map import EditableMap
from ui.screens.editor.palette import palette
from ui.screens.editor.tools.align_picture import AlignPicture
from ui.screens.editor.tools.brush import Brush
from ui.screens.editor.tools.fill import Fill
from ui.screens.editor.tools.select import Select
from ui.views import map_selection
from ui.widgets import fields
from ui.widgets.buttons import Button, Choice
from ui.widgets.layouts import STRETCH, column, fill, grow, row, scrolling, wide
from ui.widgets.map.find_tile import FindTile
from ui.widgets.map.map_view import MapView
from ui.widgets.open_campaign import OpenCampaign
from ui.widgets.refreshable import Refreshable
from ui.widgets.text import Text


class Mode(Enum):
    """The editor's tools, each with its key and a line on how to use it."""

    SELECT = "S", "Click a tile to name or change it, or drag a box round several. Shift adds more."
    BRUSH = "B", "Drag to paint. Painting a terrain beyond the edge of the map adds tiles."
    FILL = "F", "Click to repaint a whole stretch of one terrain, or of one owner."
    ERASE = "E", "Drag over tiles to remove them."
    ALIGN = "", "Drag the picture to move it, a corner to size it, or a side to stretch it."

    def __init__(self, key: str, advice: str) -> None:
        self.key, self.advice = key, advice


_PANNING = " The right button pans, and the wheel zooms."


class EditorScreen(QWidget):
    def __init__(self, campaign: OpenCampaign) -> None:
        super().__init__()
        self._campaign = campaign
        self.map_view = MapView()
        self.map_view.describe = self._describe
        self._map = EditableMap(campaign, self.map_view)
        self.map_view.chosen.connect(lambda _nothing: self._map.select(()))
        self._mode = Mode.SELECT
        self._paint: Paint = TerrainPaint(Terrain.PLAINS)
        self._palette = Refreshable(self._build_palette)
        self._tools = Refreshable(self._build_tools)
        self._panel = Refreshable(self._build_panel, lambda: frozenset(self._map.selection))
        where = Text("", "strong", "muted")
        self.map_view.hovered.connect(lambda place: where.setText(str(place or "")))
        note = fields.line("Note for the log", placeholder="Why? A note for the log")
        note.setMaxLength(limits.NOTE_LENGTH)
        note.textChanged.connect(partial(setattr, self._map, "note"))
        campaign.recorded.connect(note.clear)
        done = Button("Done", lambda: campaign.map_wanted.emit(None), "primary", icon="check")
        strip = row(self._tools, STRETCH, where, FindTile(campaign, self.edit), margin=(10, 6))
        fill(
            self,
            wide(column(scrolling(self._palette), margin=12, surface="panel"), 276),
            grow(column(strip, grow(self.map_view), gap=0)),
            wide(column(grow(self._panel), column(note, done, margin=12), surface="panel"), 320),
            across=True,
            gap=0,
        )
        self.setFocusProxy(self.map_view)
        for mode in Mode:
            self._shortcut(mode.key, partial(self._use, mode))
        for keys in (QKeySequence.StandardKey.Delete, "Backspace"):
            self._shortcut(keys, lambda: selection_panel.apply(self._map, Eraser()))
        self._shortcut(QKeySequence.StandardKey.SelectAll, self._select_all)
        self._map.selection_changed.connect(self._panel.refresh)
        campaign.changed.connect(self._refresh)
        self._use(Mode.SELECT)

    def edit(self, place: Hex) -> None:
        self._use(Mode.SELECT)
        self._map.select([place])
        self.map_view.point_at(place)

    def _shortcut(self, keys: QKeySequence.StandardKey | str, act: Callable[[], object]) -> None:
        QShortcut(QKeySequence(keys), self.map_view, act, context=Qt.ShortcutContext.WidgetShortcut)

    def _select_all(self) -> None:
        self._use(Mode.SELECT)
        self._map.select(self._map.planet)

    def _use(self, mode: Mode) -> None:
        self._mode, editable_map = mode, self._map
        self.map_view.tool = {
            Mode.SELECT: Select(editable_map),
            Mode.BRUSH: Brush(editable_map, self._paint),
            Mode.FILL: Fill(editable_map, self._paint),
            Mode.ERASE: Brush(editable_map, Eraser()),
            Mode.ALIGN: AlignPicture(self._campaign),
        }[mode]
        if mode is not Mode.SELECT:
            editable_map.select(())
        self._tools.refresh()
        self._refresh()
        self.map_view.update()
        self.map_view.setFocus()

    def _choose_paint(self, paint: Paint) -> None:
        """With tiles selected, a paint goes straight on them."""
        self._paint = paint
        if self._map.selection:
            selection_panel.apply(self._map, paint)
            self._palette.refresh()
        else:
            filling = self._mode is Mode.FILL and not isinstance(paint, FeaturePaint)
            self._use(Mode.FILL if filling else Mode.BRUSH)

    def _refresh(self) -> None:
        if self._mode is Mode.ALIGN and not self._campaign.position.header.backdrop:
            self._use(Mode.SELECT)
        else:
            self._palette.refresh()
            self._panel.refresh()

    def _build_tools(self) -> QWidget:
        buttons = {}
        for mode in (Mode.SELECT, Mode.BRUSH, Mode.FILL, Mode.ERASE):
            buttons[mode] = Button(
                mode.name.capitalize(),
                icon=f"tool-{mode.name.lower()}",
                about=f"{mode.advice} Key: {mode.key}",
            )
        return Choice(buttons, self._mode, self._use)

    def _build_palette(self) -> QWidget:
        painting = self._mode in (Mode.BRUSH, Mode.FILL)
        return palette(
            self._campaign.position, self._paint if painting else None, self._choose_paint
        )

    def _build_panel(self) -> QWidget:
        if self._map.selection:
            return selection_panel.panel(self._map)
        aligning = self._mode is Mode.ALIGN
        align_button = Button(
            "Drag it into place", partial(self._use, Mode.SELECT if aligning else Mode.ALIGN)
        )
        align_button.setCheckable(True)
        align_button.setChecked(aligning)
        return layout_panel.panel(self._campaign, self._mode.advice + _PANNING, align_button)

    def _describe(self, place: Hex) -> str:
        tile = self._map.planet[place]
        return f"{tile.title}\n{map_selection.tile_facts(self._campaign.position, tile)}"
