"""What an empire holds: its tiles, its totals and its buildings."""

from dataclasses import dataclass

from campaign import names
from campaign.rules import holdings
from campaign.rules.effects import EffectKind
from campaign.rules.position import Position
from ui.views.places import counted_as


@dataclass(frozen=True)
class Holdings:
    rows: tuple[tuple[str, str, str], ...]
    """Each row has an icon, a name and an amount."""
    note: str


def empire_holdings(position: Position, empire: int) -> Holdings:
    rules, planet = position.rules, position.planet
    kinds = rules.place_kinds
    rows: list[tuple[str, str, object]] = [
        ("hex", "Tiles", holdings.tiles(position, empire)),
        ("power-station", "Power", holdings.power(position, empire)),
        ("manufactorum", "Manufactorums", holdings.manufactorum(position, empire)),
    ]
    if bonus := holdings.victory_bonus(position, empire):
        rows.insert(1, ("trophy", "Extra toward victory", bonus))
    in_totals = kinds.usual_for(EffectKind.POWER), kinds.usual_for(EffectKind.MANUFACTORUM)
    for name, kind in rules.places.items():
        if name not in in_totals:
            held = sum(planet.count(empire, each) for each in kinds.counting_as(name))
            rows.append((kind.icon, names.capitalised(names.plural(name)), held))
    notes = (
        f"{names.capitalised(names.a(name))} is also counted as {counted_as(kind)}."
        for name, kind in rules.places.items()
        if kind.counts_as and planet.count(empire, name)
    )
    return Holdings(
        tuple((icon, name, str(amount)) for icon, name, amount in rows), " ".join(notes)
    )
