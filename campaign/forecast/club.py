"""What a forecast assumes about the club and its games."""

from enum import StrEnum
from typing import Final

from msgspec import field

from campaign.rules.win_chance import Edges
from campaign.value import Value

ATTENDANCE: Final = range(1, 101)
WIN_RATES: Final = range(50, 96)
DRAWS: Final = range(51)


class PlayerKind(StrEnum):
    """How a simulated player chooses a tile to attack."""

    TONIGHT = "tonight"
    """Takes the attack that Tonight preselects."""
    BEST_GAIN = "best-gain"
    """Ignores Tonight's targets, and takes the attack with the best expected gain."""
    SUREST = "surest"
    """Takes the attack that is surest to capture, whatever bonuses it gives up."""
    MIXED = "mixed"
    """Is one of the other kinds, drawn afresh for each campaign."""


class Club(Value, frozen=True, kw_only=True):
    """Every number here is a percentage."""

    attendance: int = 65
    """The chance that a player turns up in a turn."""
    skill: int = 50
    """The decided games that the best possible player wins against an average one."""
    draws: int = 10
    players: PlayerKind = PlayerKind.MIXED
    edges: Edges = field(default_factory=Edges.standard)

    def problems(self) -> list[str]:
        figures = (
            ("Attendance", self.attendance, ATTENDANCE),
            ("The best player's share of wins", self.skill, WIN_RATES),
            ("The share of drawn games", self.draws, DRAWS),
            ("The share of wins with a tenth more points", self.edges.points, WIN_RATES),
            ("The share of wins with a power bonus", self.edges.power, WIN_RATES),
        )
        return [
            f"{title} is from {allowed[0]} to {allowed[-1]}%, not {value}%."
            for title, value, allowed in figures
            if value not in allowed
        ]
