"""The map screen: standings on the left, the planet, and whatever is chosen on the right."""

from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from campaign.planet import Hex, Tile
from campaign.play.actions import EndTurn
from campaign.play.actions.sealed_plan import Plan
from campaign.play.state import Change, changed
from campaign.rules import counter_attacks, counters, end_turn_checks, victory
from ui.screens.map import deadline, sidebar, victory_page
from ui.screens.map.counter_drag import CounterDrag, SealedCounterDrag
from ui.screens.map.overlays_and_search import Toolbar
from ui.screens.map.panels import panel_for
from ui.views import map_selection
from ui.views.map_counters import ShownCounter
from ui.views.map_scene import Marks, Scene, alters_scene
from ui.views.map_selection import MapMode, Selection
from ui.views.marching import OwnOrders
from ui.widgets.buttons import Button
from ui.widgets.layouts import STRETCH, column, fill, grow, row, scrolling, wide
from ui.widgets.map.map_view import MapView
from ui.widgets.open_campaign import OpenCampaign
from ui.widgets.refreshable import Refreshable
from ui.widgets.standings import StandingsList
from ui.widgets.text import Text


class MapScreen(QWidget):
    def __init__(self, campaign: OpenCampaign) -> None:
        super().__init__()
        self._campaign = campaign
        self.selection = Selection()
        self._won = False
        self.map_view = MapView()
        self.map_view.set_scene(Scene.of(campaign.position))
        self.map_view.describe = lambda place: map_selection.tooltip(
            campaign.position, self.selection, place
        )
        self.map_view.counter_tool = self._counter_tool
        self.map_view.chosen.connect(self._choose_tile)
        self.map_view.entered.connect(self._go_to_panel)
        self.standings = StandingsList(self._choose_empire)
        self._toolbar = Toolbar(campaign, self._update_marks, self._find)
        self._turn = Refreshable(lambda: sidebar.this_turn(campaign))
        self._panel = Refreshable(lambda: panel_for(campaign, self.selection))
        self._deadline = Refreshable(lambda: deadline.days_left(campaign))
        self._victory_page = Refreshable(self._build_victory_page)
        self._victory_page.hide()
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
        middle = column(self._toolbar, grow(self.map_view), gap=0)
        self._map = row(wide(left, 272), grow(middle), wide(right, 352), gap=0)
        fill(self, self._map, self._victory_page, gap=0)
        self.setFocusProxy(self.map_view)
        campaign.touched.connect(self._redraw)
        campaign.changed.connect(self._refresh)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def hideEvent(self, event: QHideEvent) -> None:
        """Sealed orders are not left open for whoever next comes to the map."""
        if self.selection.mode is MapMode.ORDERS and self._campaign.position.settings.sealed_orders:
            self.selection = Selection()
            self._update_scene()

    def look_at(self, wanted: Selection) -> None:
        before, self.selection = self.selection, self._still_valid(wanted)
        if self.selection.tile and self.selection.tile != before.tile:
            self.map_view.reveal(self.selection.tile)
        self.standings.show_rows(victory.standings(self._campaign.position), self.selection.empire)
        if MapMode.ORDERS in (before.mode, self.selection.mode):
            self._update_scene()
        self._update_marks()
        self._panel.refresh()
        self._map.setVisible(not self._shows_victory)
        self._victory_page.setVisible(self._shows_victory)
        self._victory_page.refresh()
        self.setFocusProxy(self._victory_page if self._shows_victory else self.map_view)

    def end_turn(self) -> None:
        """End the turn, first showing anything that would be left undone."""
        if end_turn_checks.needs_review(self._campaign.position):
            self.look_at(Selection(mode=MapMode.END_TURN))
        else:
            self._campaign.do(EndTurn())
            self.look_at(Selection.at_start_of_turn(self._campaign.position))

    @property
    def _shows_victory(self) -> bool:
        """Once the campaign is won, the victory page replaces the panel that ends a turn."""
        return (
            bool(self._campaign.position.header.victors) and self.selection.mode is MapMode.END_TURN
        )

    def _build_victory_page(self) -> QWidget | None:
        return victory_page.page(self._campaign) if self._shows_victory else None

    def _choose_empire(self, empire: int) -> None:
        """A tile that was selected first stays selected, as the one that the empire will attack."""
        if self.selection == Selection(empire):
            self.look_at(Selection())
        else:
            self.look_at(
                Selection(empire, self.selection.tile if self.selection.empire is None else None)
            )

    def _choose_tile(self, place: Hex | None) -> None:
        idle = self.selection.mode is MapMode.EVENTS and not self.map_view.marks.targets
        if self.selection.mode is MapMode.END_TURN or idle:
            self.look_at(Selection(tile=place))
        elif place or self.selection.tile:
            self.look_at(replace(self.selection, tile=place))
        else:
            self.look_at(
                Selection(None if self.selection.mode is MapMode.GROUND else self.selection.empire)
            )

    def _counter_tool(self, counter: ShownCounter) -> CounterDrag | SealedCounterDrag | None:
        """A counter is picked up while armies move, unless that would show its sealed orders."""
        position, chosen = self._campaign.position, self.selection
        if chosen.mode is MapMode.EVENTS:
            return None
        if position.settings.sealed_orders:
            if chosen.mode is not MapMode.ORDERS and counters.still_to_move(position):
                return SealedCounterDrag(self._campaign, counter, self._choose_tile)
            movable = (chosen.mode, chosen.empire) == (MapMode.ORDERS, counter.empire.id)
        else:
            movable = chosen.mode is MapMode.ORDERS or bool(counters.still_to_move(position))
        in_reach = chosen.mode is MapMode.ORDERS and counter.tile in self.map_view.marks.targets
        if not movable or (in_reach and counter.id != self.map_view.marks.counter):
            return None  # The click is for the tile beneath it.
        return CounterDrag(self._campaign, counter, self.look_at)

    def _go_to_panel(self) -> None:
        """Enter on the map moves to the panel's main button, so that a second Enter presses it."""
        for button in self._panel.findChildren(Button):
            if button.property("look") == "primary" and button.isVisible() and button.isEnabled():
                button.setFocus()
                return

    def _find(self, place: Hex) -> None:
        self._choose_tile(place)
        self.map_view.setFocus(Qt.FocusReason.TabFocusReason)

    def _still_valid(self, wanted: Selection) -> Selection:
        """An undo or an edit may have taken away what was chosen."""
        position = self._campaign.position
        tile = wanted.tile if wanted.tile in position.planet else None
        needs_empire = wanted.mode not in (MapMode.END_TURN, MapMode.EVENTS)
        if wanted.empire not in position.empires and needs_empire:
            return Selection(tile=tile)
        if wanted.empire and wanted.battle:
            owed = counter_attacks.owed(position, wanted.empire)
            if wanted.battle not in (battle.id for battle in owed):
                return Selection(wanted.empire, tile)
        return map_selection.with_fitting_attack(position, replace(wanted, tile=tile))

    def _update_marks(self) -> None:
        position = self._campaign.position
        targets, fronts = (
            map_selection.targets(position, self.selection),
            map_selection.fronts(position, self.selection),
        )
        marks = Marks(self.selection.tile, self.selection.empire, targets, fronts)
        if self.selection.mode is MapMode.ORDERS and self.selection.empire:
            army = OwnOrders.of(position, self.selection.empire).army(self.selection.counter)
            # With no empire chosen, its own tiles that are out of reach are dimmed too.
            marks = replace(marks, empire=None, counter=army.id if army else None)
        self.map_view.set_marks(self._toolbar.added_to(marks))

    def _redraw(self, changes: list[Change]) -> None:
        self.map_view.tiles_changed(changed(changes, Tile))
        if alters_scene(changes, self._campaign.position):
            self.map_view.update_scene(self._scene())

    def _scene(self) -> Scene:
        """An empire that is giving sealed orders sees its armies where they will be."""
        position, chosen = self._campaign.position, self.selection
        if chosen.mode is MapMode.ORDERS and chosen.empire and chosen.empire in position.empires:
            return Scene.of(Plan.of(position, chosen.empire).moved)
        return Scene.of(position)

    def _update_scene(self) -> None:
        if (scene := self._scene()).counters != self.map_view.scene.counters:
            self.map_view.update_scene(scene)

    def _refresh(self) -> None:
        if self.isVisible():
            was_won, self._won = self._won, bool(self._campaign.position.header.victors)
            self.look_at(
                Selection(mode=MapMode.END_TURN) if self._won and not was_won else self.selection
            )
            self._turn.refresh()
            self._deadline.refresh()
            self._deadline.setVisible(self._campaign.position.header.deadline is not None)
