"""The map screen: standings on the left, the planet, and whatever is chosen on the right."""

from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from campaign.planet import Hex, Tile
from campaign.play.actions import EndTurn
from campaign.play.state import Change, changed
from campaign.rules import counter_attacks, victory
from ui.desk import Desk
from ui.map import focus, sidebar
from ui.map.canvas import MapCanvas
from ui.map.focus import Aim, Focus
from ui.map.panels import end_turn, panel_for
from ui.map.scene import Marks, Scene, alters_scene
from ui.map.standings import Standings
from ui.map.strip import Strip
from ui.people import finale
from ui.widgets.boxes import STRETCH, column, fill, grow, row, scrolling, wide
from ui.widgets.buttons import Button
from ui.widgets.live import Live, reported
from ui.widgets.text import Text


class MapScreen(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self.focus = Focus()
        self._won = False
        self.canvas = MapCanvas()
        self.canvas.set_scene(Scene.of(desk.position))
        self.canvas.describe = lambda place: focus.describe(desk.position, self.focus, place)
        self.canvas.chosen.connect(self._choose_tile)
        self.canvas.entered.connect(self._go_to_panel)
        self.standings = Standings(self._choose_empire)
        self._strip = Strip(desk, self._mark, self._find)
        self._turn = Live(lambda: sidebar.this_turn(desk))
        self._panel = Live(lambda: panel_for(desk, self.focus))
        self._deadline = Live(lambda: sidebar.deadline(desk))
        self._finale = Live(self._build_finale)
        self._finale.hide()
        heading = row(
            Text("STANDINGS", "section", "muted"), STRETCH, Text("TILES", "section", "muted")
        )
        turn = scrolling(self._turn)
        turn.setMinimumHeight(170)
        left = column(
            self._deadline,
            heading,
            grow(self.standings, 8),
            turn,
            margin=12,
            surface="panel",
        )
        right = column(self._panel, surface="panel")
        middle = column(self._strip, grow(self.canvas), gap=0)
        self._map = row(wide(left, 272), grow(middle), wide(right, 352), gap=0)
        fill(self, self._map, self._finale, gap=0)
        self.setFocusProxy(self.canvas)
        desk.touched.connect(self._redraw)
        desk.changed.connect(self._refresh)

    @reported()
    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def look_at(self, wanted: Focus) -> None:
        before, self.focus = self.focus, self._still_valid(wanted)
        if self.focus.tile and self.focus.tile != before.tile:
            self.canvas.reveal(self.focus.tile)
        self.standings.show_rows(victory.standings(self._desk.position), self.focus.empire)
        self._mark()
        self._panel.refresh()
        self._map.setVisible(not self._celebrating)
        self._finale.setVisible(self._celebrating)
        self._finale.refresh()
        self.setFocusProxy(self._finale if self._celebrating else self.canvas)

    def end_turn(self) -> None:
        """End the turn, first showing anything that would be left undone."""
        if end_turn.is_plain(self._desk.position):
            self.look_at(Focus())
            self._desk.do(EndTurn())
        else:
            self.look_at(Focus(aim=Aim.END_TURN))

    @property
    def _celebrating(self) -> bool:
        """Once the campaign is won, the end of the turn is the end of the war."""
        return bool(self._desk.position.header.victors) and self.focus.aim is Aim.END_TURN

    def _build_finale(self) -> QWidget | None:
        return finale.page(self._desk) if self._celebrating else None

    def _choose_empire(self, empire: int) -> None:
        """A tile that was chosen first stays chosen: it is the one that they mean to attack."""
        if self.focus == Focus(empire):
            self.look_at(Focus())
        else:
            self.look_at(Focus(empire, self.focus.tile if self.focus.empire is None else None))

    def _choose_tile(self, place: Hex | None) -> None:
        if self.focus.aim is Aim.END_TURN:
            self.look_at(Focus(tile=place))
        elif place or self.focus.tile:
            self.look_at(replace(self.focus, tile=place))
        else:
            self.look_at(Focus(None if self.focus.aim is Aim.GROUND else self.focus.empire))

    def _go_to_panel(self) -> None:
        """Enter on the map leads to what can be done there, and a second one does it."""
        for button in self._panel.findChildren(Button):
            if button.property("look") == "primary" and button.isVisible() and button.isEnabled():
                button.setFocus()
                return

    def _find(self, place: Hex) -> None:
        self._choose_tile(place)
        self.canvas.setFocus(Qt.FocusReason.TabFocusReason)

    def _still_valid(self, wanted: Focus) -> Focus:
        """An undo or an edit may have taken away what was chosen."""
        position = self._desk.position
        tile = wanted.tile if wanted.tile in position.planet else None
        if wanted.empire not in position.empires and wanted.aim is not Aim.END_TURN:
            return Focus(tile=tile)
        if wanted.empire and wanted.battle:
            owed = counter_attacks.owed(position, wanted.empire)
            if wanted.battle not in (battle.id for battle in owed):
                return Focus(wanted.empire, tile)
        return replace(wanted, tile=tile)

    def _mark(self) -> None:
        position = self._desk.position
        targets, fronts = focus.targets(position, self.focus), focus.fronts(position, self.focus)
        marks = Marks(self.focus.tile, self.focus.empire, targets, fronts)
        self.canvas.set_marks(self._strip.added_to(marks))

    def _redraw(self, changes: list[Change]) -> None:
        self.canvas.tiles_changed(changed(changes, Tile))
        if alters_scene(changes, self._desk.position):
            self.canvas.update_scene(Scene.of(self._desk.position))

    def _refresh(self) -> None:
        if self.isVisible():
            was_won, self._won = self._won, bool(self._desk.position.header.victors)
            self.look_at(Focus(aim=Aim.END_TURN) if self._won and not was_won else self.focus)
            self._turn.refresh()
            self._deadline.refresh()
            self._deadline.setVisible(self._desk.position.header.deadline is not None)
