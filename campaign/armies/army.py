"""An army and its units."""

from collections import Counter
from collections.abc import Sequence
from enum import StrEnum

from campaign import limits, names
from campaign.armies.formation import Formation, Upgrade
from campaign.errors import Invalid
from campaign.value import Value


class Slot(StrEnum):
    """A place in a force organisation chart."""

    HQ = "HQ"
    TROOPS = "Troops"
    ELITES = "Elites"
    FAST_ATTACK = "Fast Attack"
    HEAVY_SUPPORT = "Heavy Support"
    OTHER = "Other"
    """The slot of a unit that is outside the chart, such as a transport."""


class Listing(Value, frozen=True):
    """A unit as a list gives it, before it belongs to an army."""

    name: str
    points: int | None = None
    models: int | None = None
    slot: Slot | None = None
    nickname: str = ""

    def checked(self) -> "Listing":
        name = names.checked(self.name, "A unit's name")
        if max(abs(self.points or 0), abs(self.models or 0)) > limits.POINTS:
            raise Invalid(f"{name} is too large: the limit is {limits.POINTS:,} points or models.")
        nickname = names.checked(self.nickname, "A nickname", required=False)
        return self.but(name=name, nickname=nickname)


class Skill(Value, frozen=True):
    """A veteran's special rule, and the battle that earned it (None if the organiser gave it)."""

    name: str
    battle: int | None = None
    bought: bool = False


class Unit(Value, frozen=True):
    id: int
    name: str
    points: int | None = None
    models: int | None = None
    veteran: bool = False
    skills: tuple[Skill, ...] = ()
    sitting_out: bool = False
    """Whether it is left off the army's present list, though it stays in the army."""
    slot: Slot | None = None
    nickname: str = ""
    retired: bool = False
    formation: Formation | None = None
    """What it is at Epic scale, or None if that has never been described."""

    @property
    def cost(self) -> int:
        """Its points, with its upgrades."""
        upgrades = self.formation.upgrades if self.formation else ()
        return (self.points or 0) + sum(upgrade.cost for upgrade in upgrades)

    @property
    def size(self) -> int:
        return max(1, self.models or 1)

    @property
    def honours(self) -> tuple[Upgrade, ...]:
        return self.formation.honours if self.formation else ()

    @property
    def distinctions(self) -> tuple[Skill, ...]:
        """Its skills, and then its battle honours."""
        honours = (Skill(each.name, each.battle, each.bought) for each in self.honours)
        return (*self.skills, *honours)

    @property
    def title(self) -> str:
        return f"{self.nickname} ({self.name})" if self.nickname else self.name

    @property
    def strength(self) -> tuple[str, ...]:
        """Its models and its points, as far as they are known, such as ``10 models``."""
        sizes = ((self.models, "model"), (self.cost, "point"))
        return tuple(names.counted(number, noun) for number, noun in sizes if number)

    @property
    def listing(self) -> Listing:
        return Listing(self.name, self.points, self.models, self.slot, self.nickname)

    def as_listed(self, listing: Listing) -> "Unit":
        """The unit updated from a line of a list. What the line does not say stays as it was."""
        return self.but(
            name=listing.name,
            points=self.points if listing.points is None else listing.points,
            models=listing.models or self.models,
            slot=listing.slot or self.slot,
            nickname=listing.nickname or self.nickname,
            sitting_out=False,
        )

    def with_honours(self, honours: tuple[Upgrade, ...]) -> "Unit":
        return self.but(formation=(self.formation or Formation()).but(honours=honours))

    def knows(self, skill: str) -> bool:
        return any(names.fold(known.name) == names.fold(skill) for known in self.skills)


def numbered(units: Sequence[Unit]) -> list[Unit]:
    """The units as they are shown, with a number after each name that several of them have.

    >>> [u.name for u in numbered([Unit(7, "Boyz"), Unit(8, "Nobz"), Unit(9, "Boyz")])]
    ['Boyz 1', 'Nobz', 'Boyz 2']
    """
    uses, seen = Counter(unit.title for unit in units), Counter[str]()
    shown = []
    for unit in units:
        seen[unit.title] += 1
        has_namesake = uses[unit.title] > 1
        shown.append(unit.but(name=f"{unit.name} {seen[unit.title]}") if has_namesake else unit)
    return shown


class Army(Value, frozen=True):
    id: int
    empire: int
    name: str
    units: tuple[Unit, ...] = ()

    @property
    def serving(self) -> tuple[Unit, ...]:
        return tuple(unit for unit in self.units if not unit.retired)

    @property
    def fielded(self) -> tuple[Unit, ...]:
        """The units on the army's present list."""
        return tuple(unit for unit in self.serving if not unit.sitting_out)

    @property
    def points(self) -> int:
        return sum(unit.cost for unit in self.fielded)

    def checked(self) -> "Army":
        """Return this army, or refuse it if its list has too many units."""
        if len(self.fielded) > limits.UNITS:
            raise Invalid(f"{self.name} is full: the limit is {limits.UNITS:,} units.")
        return self

    def unit(self, unit_id: int) -> Unit:
        for unit in self.units:
            if unit.id == unit_id:
                return unit
        raise Invalid(f"{self.name} has no such unit.")

    def shown(self, unit_id: int) -> Unit:
        """A unit as it is shown, and never as it is saved: numbered if it has a namesake.

        Those on the list are counted first, so that they have the numbers of the battle sheet.
        """
        title = self.unit(unit_id).title
        namesakes = [unit for unit in self.units if unit.title == title]
        namesakes.sort(key=lambda unit: (unit.retired, unit.sitting_out))
        return next(unit for unit in numbered(namesakes) if unit.id == unit_id)

    def full_title(self, unit_id: int) -> str:
        """Such as ``Nobz`` or, for a unit with a namesake, ``Boyz 2 (20 models, 180 points)``."""
        unit = self.shown(unit_id)
        if unit == self.unit(unit_id) or not unit.strength:
            return unit.title
        return f"{unit.title} ({', '.join(unit.strength)})"

    def with_unit(self, changed: Unit) -> "Army":
        return self.but(units=tuple(changed if u.id == changed.id else u for u in self.units))
