"""Epic 40,000's abilities and battle honours as data, from ``resources/rules/honours.toml``."""

from enum import StrEnum
from fractions import Fraction
from functools import cache
from typing import Annotated, NamedTuple

from msgspec import Meta, field

from campaign import limits, names, shipped_tables
from campaign.armies.formation import Faction, FormationKind, God, HonourKind, Stat, Use
from campaign.errors import Invalid
from campaign.value import Value

Cost = Annotated[int, Meta(ge=0, le=limits.POINTS)]
Name = Annotated[str, Meta(min_length=1, max_length=limits.NAME_LENGTH)]


class Copies(StrEnum):
    ONE = "one"
    """One copy covers the whole detachment."""
    ONE_AN_ENGINE = "one an engine"
    ANY = "any number"


class Ability(Value, frozen=True, forbid_unknown_fields=True):
    key: Name
    name: Name
    effect: str = ""
    cost: Cost = 0
    """What it costs for each unit of the detachment. An observer is paid for only once."""
    cost_by_kind: dict[FormationKind, Cost] = field(default_factory=dict)
    kinds: tuple[FormationKind, ...] = ()
    """The kinds of formation that may take it. If there are none, any kind may."""
    observer: bool = False


class Title(Value, frozen=True, forbid_unknown_fields=True):
    name: Name
    sort: HonourKind


class HonourRule(Value, frozen=True, forbid_unknown_fields=True):
    """The effect of a battle honour, and its name on each list that has it."""

    key: Name
    titles: dict[Faction, Title]
    effect: str = ""
    use: Use = Use.ALWAYS
    copies: Copies = Copies.ONE
    titans_only: bool = False
    no_scouts: bool = False
    god: God | None = None
    barred_god: God | None = None
    modifiers: dict[Stat, int] = field(default_factory=dict)
    modifiers_by_kind: dict[FormationKind, dict[Stat, int]] = field(default_factory=dict)
    saves: tuple[HonourKind, ...] = ()
    """The kinds of honour that its escape roll can save, if it has such a roll."""
    cost: Cost | None = None
    """What it costs for each unit, or None for the usual price."""


class Honour(NamedTuple):
    """A battle honour as it appears on one faction's list."""

    rule: HonourRule
    faction: Faction

    @property
    def name(self) -> str:
        return self.rule.titles[self.faction].name

    @property
    def sort(self) -> HonourKind:
        return self.rule.titles[self.faction].sort


class Price(Value, frozen=True, forbid_unknown_fields=True):
    cost: Cost
    up_to: Cost | None = None


class HonourBook(Value, frozen=True, forbid_unknown_fields=True):
    escape_on: Annotated[int, Meta(ge=1, le=6)]
    prices: tuple[Price, ...]
    lists: dict[str, Faction]
    """The list of honours that each race uses, by the name of the race."""
    abilities: tuple[Ability, ...]
    honours: tuple[HonourRule, ...]

    def __post_init__(self) -> None:
        bounds = [price.up_to for price in self.prices]
        stated = sorted({bound for bound in bounds if bound is not None})
        if bounds != [*stated, None]:
            raise ValueError("The prices must rise by `up_to`, and end with one that has none")
        _require_distinct([(each.key, each.name) for each in self.abilities], "abilities")
        for faction in Faction:
            listed = [(each.rule.key, each.name) for each in self.list_of(faction)]
            _require_distinct(listed, f"{faction} honours")

    @staticmethod
    @cache
    def standard() -> "HonourBook":
        return shipped_tables.read("rules/honours.toml", HonourBook)

    def list_of(self, faction: Faction) -> list[Honour]:
        return [Honour(rule, faction) for rule in self.honours if faction in rule.titles]

    def honour(self, faction: Faction | None, key: str) -> Honour | None:
        listed = self.list_of(faction) if faction else ()
        return next((each for each in listed if each.rule.key == key), None)

    def ability(self, key: str) -> Ability | None:
        return next((each for each in self.abilities if each.key == key), None)

    def price(self, unit_points: int | Fraction) -> int:
        """The usual price of one honour, for each unit of a detachment."""
        return next(p.cost for p in self.prices if p.up_to is None or unit_points <= p.up_to)


def honour_cost(unit_points: int, units: int = 1) -> int:
    """What one honour costs a detachment in a one-off game.

    >>> honour_cost(unit_points=250, units=2)
    80
    """
    if unit_points < 0 or units < 1:
        raise Invalid("An honour is bought for one unit or more, each of 0 points or more.")
    return HonourBook.standard().price(unit_points) * units


def _require_distinct(entries: list[tuple[str, str]], what: str) -> None:
    seen: set[tuple[str, str]] = set()
    for key, name in entries:
        marks = {("key", key), ("name", names.fold(name))}
        if marks & seen:
            raise ValueError(f'Two {what} share the name "{name}" or the key "{key}"')
        seen |= marks
