"""Where the land and the water lie."""

import heapq
import math
from collections.abc import Collection
from typing import NamedTuple

from campaign.planet.generation.hex_sets import HexGrid
from campaign.planet.generation.options import MapOptions, Shape, tuning
from campaign.planet.generation.seeded_random import DeadEnd, Noise, SeededRandom
from campaign.planet.hexes import SPACING, Hex

_ORIGIN = Hex(0, 1)
_RAGGEDNESS = 0.34


class Coastline(NamedTuple):
    masses: list[list[Hex]]
    """Each is connected, and is exactly the land of two or more players."""
    water: list[Hex]

    @property
    def land(self) -> list[Hex]:
        return sorted(place for mass in self.masses for place in mass)


def draw_outline(recipe: MapOptions, lattice: HexGrid, chance: SeededRandom) -> Coastline:
    draw = {Shape.CONTINENT: _continent, Shape.ISLANDS: _islands, Shape.RECTANGLE: _rectangle}
    return draw[recipe.shape](recipe, lattice, chance)


def _continent(recipe: MapOptions, lattice: HexGrid, chance: SeededRandom) -> Coastline:
    size = recipe.players * recipe.land_each
    wet = size // tuning().land_per_lake
    ground = _raise_land(_ORIGIN, size + wet, tuning().aspect, set(), lattice, chance)
    land = ground - _lakes(ground, wet, lattice, chance)
    return Coastline([sorted(land)], sorted(_with_holes(ground, lattice) - land))


def _rectangle(recipe: MapOptions, lattice: HexGrid, chance: SeededRandom) -> Coastline:
    size = recipe.players * recipe.land_each
    tile_aspect = SPACING / 1.5 if recipe.layout.pointy else 1.5 / SPACING

    def misfit(rows: int) -> float:
        columns = math.ceil(size / rows)
        stretch = columns / rows * tile_aspect / tuning().aspect
        return max(stretch, 1 / stretch) + 3 * (columns * rows - size) / size

    rows = min(range(2, size // 2 + 1), key=misfit)
    columns = math.ceil(size / rows)
    if columns * rows == size and size >= rows * tuning().land_per_lake / 2:
        columns += 1
    ground = {Hex(column, row + 1) for column in range(columns) for row in range(rows)}
    water = _lakes(ground, len(ground) - size, lattice, chance)
    return Coastline([sorted(ground - water)], sorted(water))


def _islands(recipe: MapOptions, lattice: HexGrid, chance: SeededRandom) -> Coastline:
    masses: list[list[Hex]] = []
    land: set[Hex] = set()
    for players in _parties(recipe.players, chance):
        size = players * recipe.land_each
        heart = _offshore(land, size, lattice, chance) if land else _ORIGIN
        aspect = chance.between(0.8, 1.4) if players < recipe.players else tuning().aspect
        island = _raise_land(heart, size, aspect, land.union(lattice.rim(land)), lattice, chance)
        masses.append(sorted(island))
        land |= island
    charted = _with_bays(land.union(lattice.rim(land)), lattice)
    return Coastline(masses, sorted(_with_holes(charted, lattice) - land))


def _parties(players: int, chance: SeededRandom) -> list[int]:
    """How many share each island. Nobody is alone, for they would have no enemy on their border."""
    count = max(min(2, players // 2), round(players / max(2.8, math.sqrt(players) * 0.75)))
    parties = [2] * count
    for _ in range(players - 2 * count):
        parties[min(chance.shuffled(range(count))[:2], key=parties.__getitem__)] += 1
    return sorted(parties, reverse=True)


def _offshore(land: set[Hex], size: int, lattice: HexGrid, chance: SeededRandom) -> Hex:
    """A spot with room for another island, as near to the middle of the view as may be."""
    covered, ring = set(land), sorted(land)
    for _ in range(round(math.sqrt(size / 3)) + 1):
        ring = [place for place in lattice.rim(ring) if place not in covered]
        covered.update(ring)
    middle, aspect = lattice.middle(land), tuning().aspect * 1.25
    return min(
        ring, key=lambda place: lattice.remoteness(place, middle, aspect) * chance.between(1, 1.1)
    )


def _raise_land(
    heart: Hex,
    size: int,
    aspect: float,
    barred: Collection[Hex],
    lattice: HexGrid,
    chance: SeededRandom,
) -> set[Hex]:
    """A rough oval of `size` hexes. Each joins on two sides, so no cape hangs by a thread."""
    coast = Noise(chance, max(3.0, math.sqrt(size) * 0.5))
    middle = lattice.centre(heart)
    land: set[Hex] = set()
    queue = [(0.0, heart)]
    while len(land) < size:
        if not queue:
            raise DeadEnd
        _, place = heapq.heappop(queue)
        if place in land or lattice.touching(place, land) < min(2, len(land)):
            continue
        land.add(place)
        for near in lattice.around(place):
            if near not in land and near not in barred:
                depth = 1 + _RAGGEDNESS * coast.at(lattice.centre(near))
                heapq.heappush(queue, (lattice.remoteness(near, middle, aspect) * depth, near))
    return land


def _lakes(ground: set[Hex], size: int, lattice: HexGrid, chance: SeededRandom) -> set[Hex]:
    """`size` hexes to flood, in a few lakes that are inland wherever there is room."""
    water: set[Hex] = set()
    largest = 1 + math.isqrt(size)
    spots = chance.shuffled(sorted(ground))
    inland = {place for place in spots if lattice.touching(place, ground) == 6}
    for source in sorted(spots, key=lambda place: place not in inland):
        if len(water) == size:
            break
        if any(lattice.distance(source, place) < 3 for place in water):
            continue
        lake = [source]
        for _ in range(min(chance.one_of(range(largest)), size - len(water) - 1)):
            shore = [
                place
                for place in lattice.rim(lake)
                if place in inland and not lattice.touching(place, water)
            ]
            if shore:
                lake.append(chance.one_of(shore))
        water.update(lake)
    if len(water) < size or not lattice.connected(ground - water):
        raise DeadEnd
    return water


def _with_bays(ground: set[Hex], lattice: HexGrid) -> set[Hex]:
    """`ground` with its inlets filled in."""
    filled = set(ground)
    while bays := [place for place in lattice.rim(filled) if lattice.touching(place, filled) > 3]:
        filled.update(bays)
    return filled


def _with_holes(ground: set[Hex], lattice: HexGrid) -> set[Hex]:
    """`ground` and all that it surrounds."""
    columns, rows = zip(*ground, strict=True)
    box = {
        Hex(column, row)
        for column in range(min(columns) - 1, max(columns) + 2)
        for row in range(min(rows) - 1, max(rows) + 2)
    }
    return box - lattice.reach(min(box), box - ground)
