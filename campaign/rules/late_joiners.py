"""Suggesting fair starting tiles and buildings for an empire that joins late."""

import math
from collections import Counter
from collections.abc import Collection, Container, Mapping
from operator import itemgetter
from statistics import median_low
from typing import NamedTuple

from campaign.planet import Hex, Planet, Tile
from campaign.rules import absences, active_effects, holdings
from campaign.rules.effects import EffectKind
from campaign.rules.fairness import essential_kinds
from campaign.rules.places import Layer
from campaign.rules.position import Position
from campaign.rules.records import Status

_USUAL_TILES = 6
_MOST_STARTS = 60


class StartingShare(NamedTuple):
    tiles: int
    features: Counter[str]


def usual_share(position: Position) -> StartingShare:
    """The median number of tiles, spaceports and each building, among the empires with land."""
    landed = [each.id for each in absences.in_play(position) if holdings.tiles(position, each.id)]
    if not landed:
        return StartingShare(_USUAL_TILES, Counter())
    features = {
        kind: median_low(holdings.count(position, empire, effect) for empire in landed)
        for effect, kind in essential_kinds(position.rules.place_kinds).items()
    }
    tiles = median_low(holdings.tiles(position, empire) for empire in landed)
    return StartingShare(tiles, Counter(features))


def missing_features(
    position: Position, places: Collection[Hex], share: StartingShare
) -> tuple[tuple[tuple[Hex, str], ...], tuple[Hex, ...]]:
    """The buildings and the spaceports that bring some tiles up to a share, as far as they fit.

    They go on the innermost free tiles. Every kind is placed once before any is placed twice.
    """
    planet, kinds = position.planet, position.rules.place_kinds
    tiles = [planet[place] for place in sorted(places)]
    tiles.sort(key=lambda tile: -sum(each.hex in places for each in planet.neighbours(tile.hex)))
    held = Counter(
        kind
        for effect, kind in essential_kinds(kinds).items()
        for tile in tiles
        if kinds.has(tile, effect)
    )
    lacking = share.features - held
    wanted = [
        (held[kind] + copy, kind)
        for kind in kinds.on_layer(Layer.BUILDING)
        for copy in range(lacking[kind])
    ]
    wanted.sort(key=itemgetter(0))
    unbuilt = (tile.hex for tile in tiles if not (tile.building or kinds.fills_tile(tile.site)))
    buildings = tuple((place, kind) for (_, kind), place in zip(wanted, unbuilt, strict=False))
    without_site = [tile.hex for tile in tiles if not tile.site]
    port = spaceport(position)
    return buildings, tuple(without_site[: lacking[port] if port else 0])


def spaceport(position: Position) -> str | None:
    """The site that a newcomer is given to launch Planetstrikes from, if the rules have one."""
    kinds = position.rules.place_kinds
    kind = kinds.usual_for(EffectKind.LAUNCH)
    return kind if kind in kinds.on_layer(Layer.SITE) and not kinds.fills_tile(kind) else None


def suggested_spot(position: Position, size: int) -> tuple[Hex, ...]:
    """Connected tiles, which are unowned if possible and otherwise from the largest empires.

    No fortress, site, tile under attack or tile just won is taken from anyone, and nobody is
    left with fewer tiles than the newcomer, or cut in two. On a crowded map it may be smaller than
    was asked for.
    """
    starts = [
        tile for tile in position.planet.values() if _cost(position, tile, {}, size) < math.inf
    ]
    starts.sort(key=lambda tile: (_cost(position, tile, {}, size), tile.hex))
    step = max(1, len(starts) // _MOST_STARTS // 2)
    spots = (_spot_from(position, start, size) for start in starts[::step][:_MOST_STARTS])
    _, best = min(spots, key=lambda spot: (-len(spot[1]), spot[0]), default=(0, ()))
    return best


def _spot_from(position: Position, start: Tile, size: int) -> tuple[float, tuple[Hex, ...]]:
    planet = position.planet
    spot: set[Hex] = set()
    taken: Counter[int | None] = Counter()
    edge, total = {start.hex}, 0.0
    while edge and len(spot) < size:
        offers = sorted(
            (_cost(position, planet[at], taken, size), planet.layout.distance(start.hex, at), at)
            for at in edge
        )
        harmless = (
            offer for offer in offers if not _might_split_owner(planet, planet[offer[2]], spot)
        )
        cost, _, place = next(harmless, (math.inf, 0, start.hex))
        if cost == math.inf:
            break
        spot.add(place)
        taken[planet[place].owner] += 1
        total += cost
        edge = (edge | planet.beside([place])) - spot
    return total, tuple(sorted(spot))


def _might_split_owner(planet: Planet, tile: Tile, gone: Container[Hex]) -> bool:
    """Whether the tiles that the owner would keep around this one do not all touch."""
    if tile.owner is None:
        return False
    around = planet.neighbours(tile.hex)
    kept = [each.hex for each in around if each.owner == tile.owner and each.hex not in gone]
    return planet.is_split(kept)


def _cost(position: Position, tile: Tile, taken: Mapping[int | None, int], size: int) -> float:
    """How much its owner loses by giving a tile away. It is infinite if that is not allowed."""
    if (
        tile.is_water
        or active_effects.fortress(position, tile)
        or position.open_battle_at(tile.hex)
    ):
        return math.inf
    if tile.owner is None:
        return -0.01 * len(tile.features)
    battles = position.settled_this_turn(Status.PLAYED, tile.owner)
    if any(battle.captured and battle.tile == tile.hex for battle in battles):
        return math.inf
    left = holdings.tiles(position, tile.owner) - taken.get(tile.owner, 0)
    return math.inf if tile.site or left <= size else (2 if tile.building else 1) / left
