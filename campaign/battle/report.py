"""The report of a finished battle: its winner, its scores and each side's losses."""

from collections.abc import Container

from msgspec import field

from campaign.armies import Unit
from campaign.armies.engines import Engines
from campaign.battle.side import Side
from campaign.value import Value


class Losses(Value, frozen=True):
    """The units that a side fielded, and the ids of those that were destroyed."""

    fielded: tuple[Unit, ...] = ()
    destroyed: tuple[int, ...] = ()
    casualties: dict[int, int] = field(default_factory=dict)
    """Models lost, by the unit's id, where the game counts them."""
    engines: dict[int, Engines] = field(default_factory=dict)
    """Which war engines were lost, by the unit's id, where the players have said."""

    @classmethod
    def of(cls, fielded: tuple[Unit, ...], destroyed: Container[int]) -> "Losses":
        return cls(fielded, tuple(unit.id for unit in fielded if unit.id in destroyed))

    def includes(self, unit_id: int) -> bool:
        return any(unit.id == unit_id for unit in self.fielded)

    @property
    def survivors(self) -> tuple[Unit, ...]:
        return tuple(unit for unit in self.fielded if unit.id not in self.destroyed)

    @property
    def fallen(self) -> tuple[Unit, ...]:
        return tuple(unit for unit in self.fielded if unit.id in self.destroyed)


class Line(Value, frozen=True):
    """An objective that was met or failed, or something that scored."""

    text: str
    met: bool | None = None
    value: str = ""


class SideScore(Value, frozen=True):
    """How one side came by its result."""

    title: str
    lines: tuple[Line, ...] = ()


class Report(Value, frozen=True):
    winner: Side | None
    """The winner is None after a draw."""
    reason: str = ""
    scores: tuple[int, int] | None = None
    """The attacker's score and the defender's, if the players kept score."""
    attacker: Losses = Losses()
    defender: Losses = Losses()
    margin: str = ""
    """The size of the win, such as "major victory", where the rules grade it."""
    tallies: tuple[SideScore, SideScore] | None = None
    """How the attacker and the defender scored, or None if the result was entered directly."""

    def losses(self, side: Side) -> Losses:
        return self.attacker if side is Side.ATTACKER else self.defender

    @property
    def engines(self) -> tuple[tuple[int, Engines], ...]:
        """Which war engines both sides lost, as a result that is entered directly gives them."""
        return tuple((self.attacker.engines | self.defender.engines).items())

    def with_losses(self, side: Side, losses: Losses) -> "Report":
        return self.but(attacker=losses) if side is Side.ATTACKER else self.but(defender=losses)
