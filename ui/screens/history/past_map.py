"""The map and the standings at any past moment. Nothing here can change the campaign."""

from bisect import bisect_left, bisect_right

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSlider, QWidget

from campaign.planet import Hex, Tile
from campaign.play.past_positions import Past
from campaign.play.state import changed
from campaign.play.timeline import Entry
from campaign.rules import victory
from ui.screens.history.history_card import history_cards
from ui.screens.history.territory_chart import TerritoryChart
from ui.views import map_selection
from ui.views.map_scene import Marks, Scene, alters_scene
from ui.widgets.buttons import Button
from ui.widgets.layouts import STRETCH, column, fill, grow, row, scrolling, section, wide
from ui.widgets.map.map_view import MapView
from ui.widgets.open_campaign import OpenCampaign
from ui.widgets.refreshable import Refreshable
from ui.widgets.standings import StandingsList
from ui.widgets.text import Name, Text, hint


class PastMap(QWidget):
    def __init__(self, campaign: OpenCampaign, past: Past) -> None:
        super().__init__()
        self._campaign, self._past = campaign, past
        self._empire: int | None = None
        self._tile: Hex | None = None
        self._map_view = MapView()
        self._map_view.describe = self._describe
        self._map_view.chosen.connect(self._choose_tile)
        self._standings = StandingsList(self._choose_empire)
        self._chart = TerritoryChart()
        self._history = Refreshable(self._build_history)
        self._when, self._what = Text("", "strong"), Name("", tone="muted")
        self._slider = QSlider(Qt.Orientation.Horizontal)
        self._slider.setAccessibleName("Moment")
        self._slider.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._slider.valueChanged.connect(self._go_to)
        self._earlier = Button("Earlier", lambda: self._move_by(-1), repeats=True)
        self._later = Button("Later", lambda: self._move_by(1), repeats=True)
        controls = column(
            row(self._when, grow(self._what)),
            row(self._earlier, grow(self._slider), self._later, gap=10),
            margin=(14, 10),
            surface="bar",
        )
        heading = row(
            Text("STANDINGS THEN", "section", "muted"), STRETCH, Text("TILES", "section", "muted")
        )
        left = column(heading, grow(self._standings, 99), STRETCH, margin=12, surface="panel")
        right = column(
            section("Territory over time", self._chart),
            scrolling(column(self._history, STRETCH)),
            gap=14,
            margin=12,
            surface="panel",
        )
        middle = column(grow(self._map_view), controls, gap=0)
        fill(self, wide(left, 272), grow(middle), wide(right, 372), across=True, gap=0)
        self.setFocusProxy(self._slider)
        self.show_past(past)

    def show_past(self, past: Past, *, keep_place: bool = False) -> None:
        """Show a new `Past`, starting at the present or at the earlier moment that is showing."""
        looking_back = keep_place and self._slider.value() < self._slider.maximum()
        self._past = past
        self._map_view.set_scene(Scene.of(past.position))
        self._chart.show_territory(past.territory, self._campaign.position.empires)
        last = len(past.moments) - 1
        moment = min(last, self._slider.value()) if looking_back else last
        self._slider.setRange(0, last)
        self._slider.setValue(moment)
        self._go_to(moment)
        self._history.refresh()

    def show_entry(self, entry: Entry) -> None:
        self._slider.setValue(self._past.moment_of(entry))

    def _move_by(self, moments: int) -> None:
        self._slider.setValue(self._slider.value() + moments)

    def _go_to(self, moment: int) -> None:
        position = self._past.position
        changes = self._past.go_to(moment)
        self._map_view.tiles_changed(changed(changes, Tile))
        if alters_scene(changes, position):
            self._map_view.update_scene(Scene.of(position))
        entry, present = self._past.moments[moment], moment == self._slider.maximum()
        self._when.setText("Now" if present else f"Turn {entry.turn}" if moment else "The start")
        self._what.setText(entry.title)
        self._slider.setAccessibleDescription(f"Turn {entry.turn}: {entry.title}")
        self._earlier.refuse(None if moment else "This is the start of the campaign.")
        self._later.refuse("This is the present." if present else None)
        self._mark()

    def _mark(self) -> None:
        position = self._past.position
        empire = self._empire if self._empire in position.empires else None
        tile = self._tile if self._tile in position.planet else None
        self._standings.show_rows(victory.standings(position), empire)
        self._map_view.set_marks(Marks(tile, empire, fronts=map_selection.open_fronts(position)))
        self._chart.mark(self._turns_elapsed(), self._empire)

    def _turns_elapsed(self) -> float:
        """The moment as a number of turns. Each turn's entries are spread evenly over it."""
        moments, moment = self._past.moments, self._past.moment
        if not moment:
            return 0
        turn = moments[moment].turn
        first = bisect_left(moments, turn, 1, key=lambda entry: entry.turn)
        after = bisect_right(moments, turn, 1, key=lambda entry: entry.turn)
        return turn - 1 + (moment + 1 - first) / max(1, after - first)

    def _describe(self, place: Hex) -> str:
        position = self._past.position
        tile = position.planet[place]
        return f"{tile.title}\n{map_selection.tile_facts(position, tile)}"

    def _choose_empire(self, empire: int) -> None:
        self._empire, self._tile = None if empire == self._empire else empire, None
        self._mark()
        self._history.refresh()

    def _choose_tile(self, place: Hex | None) -> None:
        self._empire, self._tile = None, place
        self._mark()
        self._history.refresh()

    def _build_history(self) -> QWidget:
        return history_cards(self._campaign.position, self._past, self._empire, self._tile) or hint(
            "Drag the slider to look back. This does not change the campaign. "
            "Choose an empire or a tile to read its story."
        )
