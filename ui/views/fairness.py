"""What each empire starts with, and warnings about what any of them lacks."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from campaign import names
from campaign.rules import holdings
from campaign.rules.effects import EffectKind
from campaign.rules.empire import Empire
from campaign.rules.fairness import StartingTotals, essential_kinds, gaps, starting_totals
from campaign.rules.places import Layer
from campaign.rules.position import Position
from ui.views import number_text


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
        starts = starting_totals(position.planet, position.rules.place_kinds, position.empires)
        rows = (_row(position, each) for each in starts)
        return cls(tuple(rows), tuple(_warnings(position)))


def _row(position: Position, start: StartingTotals) -> FairnessRow:
    empire, kinds = position.empires[start.empire], position.rules.place_kinds
    held = names.listed(
        names.counted(number, feature, names.plural(feature))
        for feature, number in start.features.items()
        if number
    )
    borders = names.listed(sorted(map(position.name_of, start.neighbours)))
    return FairnessRow(
        empire,
        start.tiles,
        sum(start.features[building] for building in kinds.on_layer(Layer.BUILDING)),
        start.features.get(kinds.usual_for(EffectKind.LAUNCH) or "", 0),
        number_text.total(holdings.power(position, empire.id)),
        number_text.total(holdings.manufactorum(position, empire.id)),
        len(start.neighbours),
        f"{empire.name} has {held or 'no buildings'}, and borders {borders or 'nobody'}.",
    )


def _warnings(position: Position) -> Iterator[str]:
    planet, empires = position.planet, position.empires
    if landless := [each.name for each in empires.values() if not planet.territory(each.id)]:
        yield f"No tiles yet for {names.listed(landless)}."
    kinds = position.rules.place_kinds
    missing = gaps(planet, kinds, empires)
    for effect, feature in essential_kinds(kinds).items():
        if without := [empires[each].name for each, lacks in missing.items() if effect in lacks]:
            yield f"No {feature} for {names.listed(without)}."
