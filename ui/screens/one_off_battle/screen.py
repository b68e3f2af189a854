"""Arranging a battle outside any campaign. With building counts, it is a bonus calculator."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from campaign import limits
from campaign.battle import GameSystem, Mission, Side
from campaign.errors import Refusal
from campaign.play.actions import ArrangeOneOff, OneOffSide
from campaign.rules.position import Position
from campaign.rules.ruleset import Ruleset
from ui.widgets import fields
from ui.widgets.battle import briefing
from ui.widgets.buttons import Button
from ui.widgets.dice import RollBox
from ui.widgets.layouts import STRETCH, card, column, columns, fill, grid, grow, row, section, wide
from ui.widgets.refreshable import Refreshable
from ui.widgets.text import Prose, Text, hint


class OneOffScreen(QWidget):
    def __init__(
        self,
        back: Callable[[], object],
        start: Callable[[ArrangeOneOff, list[int] | None], object],
    ) -> None:
        super().__init__()
        self._start = start
        self._races = [race.name for race in Ruleset.standard().races]
        self._battle = ArrangeOneOff(OneOffSide(self._races[0]), OneOffSide(self._races[2]))
        self._preview = Refreshable(self._build_preview, lambda: self)
        self._missions = Refreshable(self._build_missions)
        bar = row(
            Button("Back", back),
            Text("A one-off battle", "figure"),
            STRETCH,
            gap=14,
            margin=(10, 8),
            surface="bar",
        )
        sides = columns(*([self._side(side)] for side in Side), gap=12)
        form = column(sides, section("The game", self._terms()), STRETCH, gap=14)
        page = row(grow(form), wide(self._preview, 380), gap=20, margin=(0, 24))
        fill(self, bar, grow(row(STRETCH, wide(page, 980), STRETCH)), gap=0)

    def _side(self, side: Side) -> QWidget:
        def amend(field: str, value: object) -> None:
            self._amend(side.value, getattr(self._battle, side.value).but(**{field: value}))

        def count(title: str, field: str) -> list[QWidget]:
            number = fields.Number(f"{title} of the {side}", 0, 0, limits.TILES)
            number.valueChanged.connect(partial(amend, field))
            return [Text(title), wide(number, 90)]

        name = fields.line(f"Name of the {side}", placeholder="A name, if you like")
        name.setMaxLength(limits.NAME_LENGTH)
        name.textEdited.connect(lambda text: amend("name", text.strip()))
        races, race = {each: each for each in self._races}, getattr(self._battle, side.value).race
        counts = [
            count("Power stations", "power_stations"),
            count("Manufactorums", "manufactorums"),
        ]
        return section(
            side,
            card(
                fields.Picker(f"Race of the {side}", races, race, partial(amend, "race")),
                name,
                grid(counts, ruled=False),
                hint("Buildings are optional. A hive city counts as one of each."),
            ),
        )

    def _terms(self) -> QWidget:
        battle = self._battle
        points = fields.Number("Points a side", battle.base_points, 1, limits.POINTS, step=250)
        points.valueChanged.connect(partial(self._amend, "base_points"))
        systems = {each: str(each) for each in GameSystem}
        controls = {
            "Points a side": points,
            "Game system": fields.Picker(
                "Game system", systems, battle.system, self._change_system
            ),
            "Mission": self._missions,
        }
        return card(grid([Text(name), wide(each, 210)] for name, each in controls.items()))

    def _build_missions(self) -> QWidget:
        """List the missions by their names in this game system. Two may share one name."""
        battle, anyone = self._battle, OneOffSide(self._races[0])
        plain = ArrangeOneOff(anyone, anyone, system=battle.system)
        titles = {each: plain.but(mission=each).preview().title for each in Mission}
        named = {title: each for each, title in titles.items()}
        named[titles[battle.mission]] = battle.mission
        missions = {each: title for title, each in named.items()}
        return fields.Picker("Mission", missions, battle.mission, partial(self._amend, "mission"))

    def _change_system(self, system: GameSystem) -> None:
        self._amend("system", system)
        self._missions.refresh()

    def _amend(self, field: str, value: object) -> None:
        self._battle = self._battle.but(**{field: value})
        self._preview.refresh()

    def _begin(self, dice: list[int] | None) -> None:
        """Pressing the button takes a number that was being typed, so the battle is read now."""
        self._start(self._battle, dice)

    def _build_preview(self) -> QWidget:
        battle = self._battle
        try:
            table = briefing.bonus_table(
                battle.preview(), dict(zip(Side, battle.empires(), strict=True))
            )
        except Refusal as refusal:
            return column(card(Prose(str(refusal), tone="bad")), STRETCH)
        go = RollBox("Start the battle", battle.throws(Position()), self._begin)
        kept = hint("It is saved as you play, and listed on the welcome screen.")
        return column(section("Bonuses", table), go, kept, STRETCH, gap=10)
