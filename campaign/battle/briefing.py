"""What the players are told before a battle."""

from collections import Counter
from collections.abc import Callable
from enum import IntEnum, StrEnum
from operator import add

from msgspec.structs import astuple

from campaign.armies import Slot, Unit
from campaign.battle.rule_data.epic_40000 import EpicScenario
from campaign.battle.rule_data.forty_k import Engagement, Strike
from campaign.battle.rule_data.space_marine import SpaceMarineScenario
from campaign.battle.side import Side
from campaign.dice import Dice, Roll
from campaign.errors import Invalid
from campaign.value import Value


class GameSystem(StrEnum):
    CLASSIC = "40k Classic"
    CURRENT = "40k Current"
    SPACE_MARINE = "Space Marine"
    EPIC = "Epic 40,000"

    @property
    def epic_scale(self) -> bool:
        return self in (GameSystem.SPACE_MARINE, GameSystem.EPIC)


class Mission(StrEnum):
    ENGAGEMENT = "engagement"
    PLANETFALL = "planetfall"
    STRONGHOLD = "stronghold"
    HIVE_ASSAULT = "hive-assault"

    @property
    def label(self) -> str:
        if self is Mission.ENGAGEMENT:
            return "Rules of Engagement"
        return self.value.replace("-", " ").title()


class Advantage(IntEnum):
    """How far one building total outstrips another."""

    NONE = 0
    HIGHER = 1
    DOUBLE = 2
    TRIPLE = 3


class Total(Value, frozen=True):
    """An empire's total for one kind of building: how many it has, times what each is worth."""

    buildings: int = 0
    each: str = "0"
    roll: Roll | None = None
    extras: "tuple[Total, ...]" = ()
    """What is added by places that have an amount of their own, and not the grid's."""
    source: str = ""
    """The kind of place that an extra comes from."""

    @property
    def parts(self) -> "tuple[Total, ...]":
        """The buildings that go by the grid, and then each extra."""
        return (self.but(extras=()), *self.extras) if self.extras else (self,)

    @property
    def value(self) -> int | None:
        """The total, or None while its dice have yet to be rolled."""
        if self.extras:
            values = [part.value for part in self.parts]
            return None if None in values else sum(filter(None, values))
        if not self.buildings:
            return 0
        each = self.roll.total if self.roll else Dice.parse(self.each).fixed
        return None if each is None else self.buildings * each

    def with_each_part(self, change: "Callable[[Total], Total]") -> "Total":
        first, *extras = map(change, self.parts)
        return first.but(extras=tuple(extras))

    def __str__(self) -> str:
        """
        >>> str(Total(2, "11")), str(Total(2, "D6+5")), str(Total(0, "9"))
        ('2 × 11 = 22', '2 × (D6+5)', '0')
        >>> str(Total(2, "11", extras=(Total(1, "4"),)))
        '2 × 11 + 1 × 4 = 26'
        """
        terms = [
            f"{part.buildings} × "
            + (f"({part.each})" if part.value is None else str(part.value // part.buildings))
            for part in self.parts
            if part.buildings
        ]
        result = "" if self.value is None else f" = {self.value}"
        return " + ".join(terms) + result if terms else "0"


class Bonuses(Value, frozen=True):
    points: int = 0
    first_turn: int = 0
    deployment: int = 0
    reserves: int = 0

    def __add__(self, other: "Bonuses") -> "Bonuses":
        return Bonuses(*map(add, astuple(self), astuple(other)))


class Extra(Value, frozen=True):
    """A bonus or a note that a side has from a place or an event, whatever its totals."""

    source: str
    bonuses: Bonuses = Bonuses()
    note: str = ""


class Force(Value, frozen=True):
    """One side's half of a briefing."""

    name: str
    race: str = ""
    power: Total = Total()
    manufactorum: Total = Total()
    power_advantage: Advantage | None = Advantage.NONE
    """Both advantages are None only in a preview whose dice have yet to be rolled."""
    manufactorum_advantage: Advantage | None = Advantage.NONE
    bonuses: Bonuses = Bonuses()
    """What its totals earn."""
    underdog_points: int = 0
    barred: str = ""
    """The reason why this side earns nothing from its totals, or an empty string."""
    units: tuple[Unit, ...] = ()
    extras: tuple[Extra, ...] = ()

    @property
    def all_bonuses(self) -> Bonuses:
        return sum((extra.bonuses for extra in self.extras), self.bonuses)

    @property
    def points(self) -> int:
        return sum(unit.cost for unit in self.units)

    @property
    def titles(self) -> dict[int, str]:
        """The name to show for each unit, by its id.

        Units with the same name are numbered, and a veteran has a star.
        """
        uses, seen = Counter(unit.title for unit in self.units), Counter[str]()
        found = {}
        for unit in self.units:
            seen[unit.title] += 1
            number = f" {seen[unit.title]}" if uses[unit.title] > 1 else ""
            found[unit.id] = f"{unit.title}{number}{' ★' if unit.veteran else ''}"
        return found

    @property
    def generals(self) -> tuple[Unit, ...]:
        """The units that may be the general: the HQ units, or all if the list marks none."""
        return tuple(unit for unit in self.units if unit.slot is Slot.HQ) or self.units

    def unit(self, unit_id: int) -> Unit:
        for unit in self.units:
            if unit.id == unit_id:
                return unit
        raise Invalid(f"{self.name} fields no such unit.")


class Briefing(Value, frozen=True):
    """The terms of a battle: its mission, game system, points and both sides' bonuses."""

    mission: Mission
    system: GameSystem
    base_points: int
    attacker: Force
    defender: Force
    scenario: Engagement | Strike | SpaceMarineScenario | EpicScenario | None = None
    """It is None only in a preview, before the scenario has been drawn."""
    own_mission: bool = False
    """Whether the players bring their own mission. The scenario is kept, but is not shown."""

    @property
    def title(self) -> str:
        """The name of the kind of battle.

        At Epic scale the kind of attack sets only the bonuses and the capture.
        """
        if self.own_mission:
            return "Our own mission"
        if not self.system.epic_scale or self.mission is Mission.HIVE_ASSAULT:
            return self.mission.label
        return "Ground attack" if self.mission is Mission.ENGAGEMENT else "Planetstrike"

    @property
    def has_roll_offs(self) -> bool:
        """Whether the first-turn and deployment bonuses have anything to act on."""
        return self.own_mission or self.system.epic_scale or self.mission is Mission.ENGAGEMENT

    def force(self, side: Side) -> Force:
        return self.attacker if side is Side.ATTACKER else self.defender

    def points(self, side: Side) -> int:
        """A side's points limit, bonuses included."""
        force = self.force(side)
        return max(0, self.base_points + force.all_bonuses.points + force.underdog_points)
