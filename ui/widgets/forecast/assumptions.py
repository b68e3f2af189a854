"""The fields for what a forecast assumes."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from campaign import limits
from campaign.forecast.club import ATTENDANCE, DRAWS, WIN_RATES, Club
from campaign.forecast.forecast import USUAL_RUNS, USUAL_SEED
from campaign.rules.win_chance import Edges
from ui.views.forecast import PLAYER_KINDS
from ui.widgets import fields
from ui.widgets.layouts import fill, grow, row, section, wide
from ui.widgets.text import Prose, explain, hint

_SEEDS = range(1_000_000)


class Assumptions(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        usual = Club()
        self._attendance = self._percent("Attendance", usual.attendance, ATTENDANCE)
        self._draws = self._percent("Drawn games", usual.draws, DRAWS)
        self._skill = self._percent(
            "The best player, against an average one", usual.skill, WIN_RATES
        )
        self._points = self._percent(
            "A side with a tenth more points", usual.edges.points, WIN_RATES
        )
        self._power = self._percent("A side with +1 from power", usual.edges.power, WIN_RATES)
        self._runs = self._number("Campaigns", USUAL_RUNS, range(1, limits.FORECAST_RUNS + 1), 100)
        self._seed = self._number("Forecast seed", USUAL_SEED, _SEEDS)
        self._players = fields.Picker(
            "Kind of player", PLAYER_KINDS, usual.players, lambda _kind: self.changed.emit()
        )
        explain(self._skill, "At 50%, all players are equally good.")
        explain(self._players, "How the simulated players choose which tile to attack.")
        fill(
            self,
            section("Your club", *map(_labelled, (self._attendance, self._draws))),
            section("Choosing an attack", self._players),
            section(
                "How often they win",
                *map(_labelled, (self._skill, self._points, self._power)),
                hint("50% means no advantage."),
            ),
            section("The forecast", *map(_labelled, (self._runs, self._seed))),
            gap=14,
        )

    @property
    def club(self) -> Club:
        return Club(
            attendance=self._attendance.value(),
            skill=self._skill.value(),
            draws=self._draws.value(),
            players=self._players.value,
            edges=Edges(self._points.value(), self._power.value()),
        )

    @property
    def runs(self) -> int:
        return self._runs.value()

    @property
    def seed(self) -> int:
        return self._seed.value()

    def _percent(self, name: str, value: int, allowed: range) -> fields.Number:
        box = self._number(name, value, allowed)
        box.setSuffix("%")
        return box

    def _number(self, name: str, value: int, allowed: range, step: int = 1) -> fields.Number:
        box = fields.Number(name, value, allowed[0], allowed[-1], step=step)
        box.valueChanged.connect(self.changed)
        return box


def _labelled(box: QWidget) -> QWidget:
    return row(grow(Prose(box.accessibleName())), wide(box, 96))
