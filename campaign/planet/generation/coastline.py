"""Where the land and the water lie."""

import heapq
import math
from collections.abc import Collection
from typing import NamedTuple

from campaign.planet.generation.hex_grid import HexGrid
from campaign.planet.generation.options import MapOptions, Shape, tuning
from campaign.planet.generation.seeded_random import AttemptFailed, Noise, SeededRandom
from campaign.planet.hexes import SPACING, Hex

_ORIGIN = Hex(0, 1)
_RAGGEDNESS = 0.34


class Coastline(NamedTuple):
    masses: list[list[Hex]]
    """The continent, or each island. Each holds exactly the land of two or more players."""
    water: list[Hex]

    @property
    def land(self) -> list[Hex]:
        return sorted(place for mass in self.masses for place in mass)


def draw_coastline(options: MapOptions, grid: HexGrid, rng: SeededRandom) -> Coastline:
    draw = {Shape.CONTINENT: _continent, Shape.ISLANDS: _islands, Shape.RECTANGLE: _rectangle}
    return draw[options.shape](options, grid, rng)


def _continent(options: MapOptions, grid: HexGrid, rng: SeededRandom) -> Coastline:
    size = options.players * options.land_each
    wet = size // tuning().land_per_lake
    ground = _grow_land(_ORIGIN, size + wet, tuning().aspect, set(), grid, rng)
    land = ground - _lakes(ground, wet, grid, rng)
    return Coastline([sorted(land)], sorted(_with_holes(ground, grid) - land))


def _rectangle(options: MapOptions, grid: HexGrid, rng: SeededRandom) -> Coastline:
    size = options.players * options.land_each
    tile_aspect = SPACING / 1.5 if options.layout.pointy else 1.5 / SPACING

    def misfit(rows: int) -> float:
        columns = math.ceil(size / rows)
        stretch = columns / rows * tile_aspect / tuning().aspect
        return max(stretch, 1 / stretch) + 3 * (columns * rows - size) / size

    rows = min(range(2, size // 2 + 1), key=misfit)
    columns = math.ceil(size / rows)
    if columns * rows == size and size >= rows * tuning().land_per_lake / 2:
        columns += 1
    ground = {Hex(column, row + 1) for column in range(columns) for row in range(rows)}
    water = _lakes(ground, len(ground) - size, grid, rng)
    return Coastline([sorted(ground - water)], sorted(water))


def _islands(options: MapOptions, grid: HexGrid, rng: SeededRandom) -> Coastline:
    masses: list[list[Hex]] = []
    land: set[Hex] = set()
    for players in _players_per_island(options.players, rng):
        size = players * options.land_each
        centre = _next_island_centre(land, size, grid, rng) if land else _ORIGIN
        aspect = rng.between(0.8, 1.4) if players < options.players else tuning().aspect
        island = _grow_land(centre, size, aspect, land.union(grid.surrounding(land)), grid, rng)
        masses.append(sorted(island))
        land |= island
    ground = _with_bays(land.union(grid.surrounding(land)), grid)
    return Coastline(masses, sorted(_with_holes(ground, grid) - land))


def _players_per_island(players: int, rng: SeededRandom) -> list[int]:
    """How many players share each island. It is at least two, so that each has an enemy."""
    count = max(min(2, players // 2), round(players / max(2.8, math.sqrt(players) * 0.75)))
    parties = [2] * count
    for _ in range(players - 2 * count):
        parties[min(rng.shuffled(range(count))[:2], key=parties.__getitem__)] += 1
    return sorted(parties, reverse=True)


def _next_island_centre(land: set[Hex], size: int, grid: HexGrid, rng: SeededRandom) -> Hex:
    """A spot with room for another island, as near to the middle of the map as possible."""
    covered, ring = set(land), sorted(land)
    for _ in range(round(math.sqrt(size / 3)) + 1):
        ring = [place for place in grid.surrounding(ring) if place not in covered]
        covered.update(ring)
    middle, aspect = grid.middle(land), tuning().aspect * 1.25
    return min(
        ring, key=lambda place: grid.distance_to_point(place, middle, aspect) * rng.between(1, 1.1)
    )


def _grow_land(
    centre: Hex,
    size: int,
    aspect: float,
    barred: Collection[Hex],
    grid: HexGrid,
    rng: SeededRandom,
) -> set[Hex]:
    """A rough oval of `size` hexes. Each new hex must touch two others, to avoid thin capes."""
    coast = Noise(rng, max(3.0, math.sqrt(size) * 0.5))
    middle = grid.centre(centre)
    land: set[Hex] = set()
    queue = [(0.0, centre)]
    while len(land) < size:
        if not queue:
            raise AttemptFailed
        _, place = heapq.heappop(queue)
        if place in land or grid.touching(place, land) < min(2, len(land)):
            continue
        land.add(place)
        for near in grid.around(place):
            if near not in land and near not in barred:
                depth = 1 + _RAGGEDNESS * coast.at(grid.centre(near))
                heapq.heappush(queue, (grid.distance_to_point(near, middle, aspect) * depth, near))
    return land


def _lakes(ground: set[Hex], size: int, grid: HexGrid, rng: SeededRandom) -> set[Hex]:
    """`size` hexes to flood, in a few lakes that are inland wherever there is room."""
    water: set[Hex] = set()
    largest = 1 + math.isqrt(size)
    spots = rng.shuffled(sorted(ground))
    inland = {place for place in spots if grid.touching(place, ground) == 6}
    for source in sorted(spots, key=lambda place: place not in inland):
        if len(water) == size:
            break
        if any(grid.distance(source, place) < 3 for place in water):
            continue
        lake = [source]
        for _ in range(min(rng.one_of(range(largest)), size - len(water) - 1)):
            shore = [
                place
                for place in grid.surrounding(lake)
                if place in inland and not grid.touching(place, water)
            ]
            if shore:
                lake.append(rng.one_of(shore))
        water.update(lake)
    if len(water) < size or not grid.connected(ground - water):
        raise AttemptFailed
    return water


def _with_bays(ground: set[Hex], grid: HexGrid) -> set[Hex]:
    """`ground` with its inlets filled in."""
    filled = set(ground)
    while bays := [place for place in grid.surrounding(filled) if grid.touching(place, filled) > 3]:
        filled.update(bays)
    return filled


def _with_holes(ground: set[Hex], grid: HexGrid) -> set[Hex]:
    """`ground` together with the hexes that it encloses."""
    columns, rows = zip(*ground, strict=True)
    box = {
        Hex(column, row)
        for column in range(min(columns) - 1, max(columns) + 2)
        for row in range(min(rows) - 1, max(rows) + 2)
    }
    return box - grid.reachable(min(box), box - ground)
