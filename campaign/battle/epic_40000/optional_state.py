"""What a game remembers of its flyers, its teleporters and its scenario."""

from enum import StrEnum

from campaign.battle.side import Side
from campaign.value import Value


class FlyerMission(StrEnum):
    """A flyer's mission."""

    GROUND_ATTACK = "Ground attack"
    INTERCEPTION = "Interception"
    TRANSPORT = "Transport"
    EVAC = "Evac"
    COUNTERSTRIKE = "Counterstrike"


class Sortie(Value, frozen=True):
    """A flight's last mission. Whether the flight is ready depends on how long ago that was."""

    side: Side
    key: int
    errand: FlyerMission
    turn: int
    driven_off: bool = False
    aboard: int = 0
    landed: bool = False
    """Whether these are Gargoyles that have landed to fight on the ground."""


class Airlift(Value, frozen=True):
    """The units of one detachment that Evac has taken off the table."""

    side: Side
    key: int
    units: int = 0
    turn: int = 0
    ready: bool = False
    returned: bool = False
    """Whether the whole detachment has ever been lifted off and then flown back."""


class Raid(Value, frozen=True):
    """A Counterstrike on one side's airbase."""

    side: Side
    turn: int
    caught: dict[int, int]
    """How many flyers of each flight are still on the ground to be hit."""


class TeleportResult(StrEnum):
    LANDED = "landed"
    BESIDE = "put beside a stand"
    OFF_TABLE = "lost off the table"
    SHOT = "killed by snap-fire"

    @property
    def fatal(self) -> bool:
        return self in (TeleportResult.OFF_TABLE, TeleportResult.SHOT)


class Teleport(Value, frozen=True):
    side: Side
    key: int | None
    """It is None for stands that belong to no listed detachment."""
    turn: int
    first: int
    """The number on the first stand's counter."""
    fates: tuple[TeleportResult | None, ...]

    @property
    def numbers(self) -> range:
        return range(self.first, self.first + len(self.fates))


class ScenarioName(StrEnum):
    GET_US_OUT = "Get Us Out of Here!"
    PURGATION = "The Purgation of XCV-78"

    @property
    def parts(self) -> tuple[str, str]:
        """The race that the lead side plays, and the race that the other side plays."""
        if self is ScenarioName.GET_US_OUT:
            return "Space Marines", "Tyranids"
        return "Eldar", "Imperium"


class ScenarioState(Value, frozen=True):
    """The scenario that is being played, and what has been used up in it."""

    story: ScenarioName
    lead: Side
    """The side that plays the Space Marines, or the Eldar."""
    barrages: int | None = None
    """How many orbital barrages are left, or None until they have been rolled for."""


class OptionalState(Value, frozen=True):
    sorties: tuple[Sortie, ...] = ()
    airlifts: tuple[Airlift, ...] = ()
    raids: tuple[Raid, ...] = ()
    teleports: tuple[Teleport, ...] = ()
    plot: ScenarioState | None = None

    def sortie(self, side: Side, key: int) -> Sortie | None:
        return next((each for each in self.sorties if (each.side, each.key) == (side, key)), None)

    def with_sortie(self, sortie: Sortie) -> "OptionalState":
        old = self.sortie(sortie.side, sortie.key)
        return self.but(sorties=(*(each for each in self.sorties if each != old), sortie))

    def airlift(self, side: Side, key: int) -> Airlift:
        found = (each for each in self.airlifts if (each.side, each.key) == (side, key))
        return next(found, Airlift(side, key))

    def with_airlift(self, airlift: Airlift) -> "OptionalState":
        old = self.airlift(airlift.side, airlift.key)
        return self.but(airlifts=(*(each for each in self.airlifts if each != old), airlift))

    def raid(self, side: Side, turn: int) -> Raid | None:
        return next((each for each in self.raids if (each.side, each.turn) == (side, turn)), None)

    def with_raid(self, raid: Raid) -> "OptionalState":
        return self.but(raids=(*(each for each in self.raids if each.side is not raid.side), raid))

    def leads(self, story: ScenarioName, side: Side) -> bool:
        return self.plot is not None and (self.plot.story, self.plot.lead) == (story, side)
