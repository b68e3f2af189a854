"""What each empire starts with, and warnings about what any of them lacks."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from campaign import names
from campaign.planet import Building, Site
from campaign.planet.fairness import ESSENTIALS, StartingTotals, gaps, starting_totals
from campaign.rules import holdings
from campaign.rules.empire import Empire
from campaign.rules.position import Position
from ui.views import number_text

_PLURALS: dict[Site | Building, str] = {Site.HIVE_CITY: "hive cities"}


@dataclass(frozen=True)
class FairnessRow:
    empire: Empire
    tiles: int
    buildings: int
    spaceports: int
    power: str
    manufactorum: str
    neighbours: int
    sentence: str
    """This names its buildings and its neighbours."""


@dataclass(frozen=True)
class Fairness:
    rows: tuple[FairnessRow, ...]
    warnings: tuple[str, ...]

    @classmethod
    def of(cls, position: Position) -> Self:
        rows = (_row(position, each) for each in starting_totals(position.planet, position.empires))
        return cls(tuple(rows), tuple(_warnings(position)))


def _row(position: Position, start: StartingTotals) -> FairnessRow:
    empire = position.empires[start.empire]
    held = names.listed(
        names.counted(number, feature.value, _PLURALS.get(feature, ""))
        for feature, number in start.features.items()
        if number
    )
    borders = names.listed(sorted(map(position.name_of, start.neighbours)))
    return FairnessRow(
        empire,
        start.tiles,
        sum(start.features[building] for building in Building),
        start.features[Site.SPACEPORT],
        number_text.total(holdings.power(position, empire.id)),
        number_text.total(holdings.manufactorum(position, empire.id)),
        len(start.neighbours),
        f"{empire.name} has {held or 'no buildings'}, and borders {borders or 'nobody'}.",
    )


def _warnings(position: Position) -> Iterator[str]:
    planet, empires = position.planet, position.empires
    if landless := [each.name for each in empires.values() if not planet.territory(each.id)]:
        yield f"No tiles yet for {names.listed(landless)}."
    missing = gaps(planet, empires)
    for feature in ESSENTIALS:
        if without := [empires[each].name for each, lacks in missing.items() if feature in lacks]:
            yield f"No {feature} for {names.listed(without)}."
