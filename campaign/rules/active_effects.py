"""Gathering the effects that bear on a tile, on an empire, and on an empire in a battle.

The rules ask here, and never for a kind of place by name. A new source of effects is added to
`on_tile` if it belongs to a tile, and to `of_empire` if it follows an empire about.
"""

from collections.abc import Iterator

from campaign import names
from campaign.planet import Hex, Tile
from campaign.rules import events_in_force
from campaign.rules.effects import EffectKind, Reach
from campaign.rules.place_kinds import ActiveEffect
from campaign.rules.position import Position


def on_tile(position: Position, tile: Tile) -> tuple[ActiveEffect, ...]:
    found = position.rules.place_kinds.on(tile)
    return (*found, *events_in_force.on_tile(position, tile)) if position.table_results else found


def find(position: Position, tile: Tile, kind: EffectKind) -> ActiveEffect | None:
    """The first effect of one kind on a tile."""
    for each in on_tile(position, tile):
        if each.effect.effect is kind:
            return each
    return None


def fortress(position: Position, tile: Tile) -> str | None:
    """What makes a tile a fortress, such as ``a hive city``, if anything does."""
    found = find(position, tile, EffectKind.FORTRESS)
    return names.a(found.source) if found else None


def of_empire(
    position: Position, empire: int, kind: EffectKind | None = None
) -> Iterator[ActiveEffect]:
    """The effects of all that an empire holds, or only those of one kind."""
    kinds, planet = position.rules.place_kinds, position.planet
    held = [
        (kinds.of_kind[name], planet.count(empire, name))
        for name in (kinds.with_effect(kind) if kind else kinds.names)
    ]
    held += [(found, planet.count_terrain(empire, at)) for at, found in kinds.of_terrain.items()]
    for found, times in held:
        for each in found if times else ():
            if kind is None or each.effect.effect is kind:
                yield ActiveEffect(each.effect, each.source, times)
    for each in events_in_force.of_empire(position, empire) if position.table_results else ():
        if kind is None or each.effect.effect is kind:
            yield each


def in_battle(position: Position, empire: int | None, place: Hex) -> list[ActiveEffect]:
    """The bonuses and notes that an empire has in a battle for the tile at `place`.

    A garrison, which is None, has those of the tile that it holds.
    """
    tile = position.planet[place]
    if empire is None:
        found = [each._replace(tile=place) for each in on_tile(position, tile)]
    else:
        found = [
            each for each in of_empire(position, empire) if each.effect.reach is Reach.ANYWHERE
        ]
        for near in (tile, *position.planet.neighbours(place)):
            reaches = (Reach.TILE, Reach.NEAR) if near is tile else (Reach.NEAR,)
            local = on_tile(position, near) if near.owner == empire else ()
            found += (e._replace(tile=near.hex) for e in local if e.effect.reach in reaches)
    return [each for each in found if "reach" in each.effect.effect.keys]
