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
from ui.views import wording
from ui.widgets import fields
from ui.widgets.buttons import Button, Choice
from ui.widgets.layouts import STRETCH, column, fill, grow, row, scrolling, wide
from ui.widgets.map.find_tile import FindTile
from ui.widgets.map.map_view import MapView
from ui.widgets.open_campaign import OpenCampaign
from ui.widgets.refreshable import Refreshable
from ui.widgets.text import Text


class Mode(Enum):
    """Each tool's key, and what to do with it."""

    SELECT = "S", "Click a tile to name or change it, or drag a box round several. Shift adds more."
    BRUSH = "B", "Drag to paint. A terrain also adds tiles, in any direction."
    FILL = "F", "Click to repaint a whole stretch of one terrain, or of one owner."
    ERASE = "E", "Drag over tiles to remove them."
    SLIDE = "", "Drag the picture to move it, a corner to size it, or a side to stretch it."


_PANNING = " The right button pans, and the wheel zooms."


class EditorScreen(QWidget):
    def __init__(self, campaign: OpenCampaign) -> None:
        super().__init__()
        self._campaign = campaign
        self.canvas = MapView()
        self.canvas.describe = self._describe
        self._editable = EditableMap(campaign, self.canvas)
        self.canvas.chosen.connect(lambda _nothing: self._editable.select(()))
        self._mode = Mode.SELECT
        self._paint: Paint = TerrainPaint(Terrain.PLAINS)
        self._palette = Refreshable(self._build_palette)
        self._tools = Refreshable(self._build_tools)
        self._panel = Refreshable(self._build_panel)
        where = Text("", "strong", "muted")
        self.canvas.hovered.connect(lambda place: where.setText(str(place or "")))
        note = fields.line("Note for the log", placeholder="Why? A note for the log")
        note.setMaxLength(limits.NOTE_LENGTH)
        note.textChanged.connect(partial(setattr, self._editable, "note"))
        campaign.recorded.connect(note.clear)
        done = Button("Done", lambda: campaign.map_wanted.emit(None), "primary", icon="check")
        strip = row(self._tools, STRETCH, where, FindTile(campaign, self.edit), margin=(10, 6))
        fill(
            self,
            wide(column(scrolling(self._palette), margin=12, surface="panel"), 276),
            grow(column(strip, grow(self.canvas), gap=0)),
            wide(column(grow(self._panel), column(note, done, margin=12), surface="panel"), 320),
            across=True,
            gap=0,
        )
        self.setFocusProxy(self.canvas)
        for mode in Mode:
            self._on_canvas(mode.value[0], partial(self._use, mode))
        for keys in (QKeySequence.StandardKey.Delete, "Backspace"):
            self._on_canvas(keys, lambda: selection_panel.apply(self._editable, Eraser()))
        self._on_canvas(QKeySequence.StandardKey.SelectAll, self._select_all)
        self._editable.selection_changed.connect(self._panel.refresh)
        campaign.changed.connect(self._refresh)
        self._use(Mode.SELECT)

    def edit(self, place: Hex) -> None:
        self._use(Mode.SELECT)
        self._editable.select([place])
        self.canvas.point_at(place)

    def _on_canvas(self, keys: QKeySequence.StandardKey | str, act: Callable[[], object]) -> None:
        QShortcut(QKeySequence(keys), self.canvas, act, context=Qt.ShortcutContext.WidgetShortcut)

    def _select_all(self) -> None:
        self._use(Mode.SELECT)
        self._editable.select(self._editable.planet)

    def _use(self, mode: Mode) -> None:
        self._mode, editable = mode, self._editable
        self.canvas.tool = {
            Mode.SELECT: Select(editable),
            Mode.BRUSH: Brush(editable, self._paint),
            Mode.FILL: Fill(editable, self._paint),
            Mode.ERASE: Brush(editable, Eraser()),
            Mode.SLIDE: AlignPicture(self._campaign),
        }[mode]
        if mode is not Mode.SELECT:
            editable.select(())
        self._tools.refresh()
        self._refresh()
        self.canvas.update()
        self.canvas.setFocus()

    def _dip(self, paint: Paint) -> None:
        """With tiles selected, a paint goes straight on them."""
        self._paint = paint
        if self._editable.selection:
            selection_panel.apply(self._editable, paint)
            self._palette.refresh()
        else:
            filling = self._mode is Mode.FILL and not isinstance(paint, FeaturePaint)
            self._use(Mode.FILL if filling else Mode.BRUSH)

    def _refresh(self) -> None:
        if self._mode is Mode.SLIDE and not self._campaign.position.header.backdrop:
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
                about="{1} Key: {0}".format(*mode.value),
            )
        return Choice(buttons, self._mode, self._use)

    def _build_palette(self) -> QWidget:
        painting = self._mode in (Mode.BRUSH, Mode.FILL)
        return palette(self._campaign.position, self._paint if painting else None, self._dip)

    def _build_panel(self) -> QWidget:
        if self._editable.selection:
            return selection_panel.panel(self._editable)
        sliding = self._mode is Mode.SLIDE
        slide = Button(
            "Drag it into place", partial(self._use, Mode.SELECT if sliding else Mode.SLIDE)
        )
        slide.setCheckable(True)
        slide.setChecked(sliding)
        return layout_panel.panel(self._campaign, self._mode.value[1] + _PANNING, slide)

    def _describe(self, place: Hex) -> str:
        tile = self._editable.planet[place]
        return f"{tile.title}\n{wording.tile_facts(self._campaign.position, tile)}"
