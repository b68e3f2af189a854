"""Choosing terrain: each kind in turn gets its share of the land, where it is best suited."""

import math
from collections import Counter
from collections.abc import Callable

from campaign.planet.generation.coastline import Coastline
from campaign.planet.generation.hex_grid import HexGrid
from campaign.planet.generation.options import tuning
from campaign.planet.generation.seeded_random import Noise, SeededRandom
from campaign.planet.hexes import Hex
from campaign.planet.tile import Terrain

_HIVE_TERRAINS = (Terrain.RUINS, Terrain.ASH_WASTES)


def lay_terrain(
    coastline: Coastline, hives: list[Hex], grid: HexGrid, rng: SeededRandom
) -> dict[Hex, Terrain]:
    land, water = coastline.land, set(coastline.water)
    heights = [grid.centre(place)[1] for place in land]
    equator, span = (max(heights) + min(heights)) / 2, (max(heights) - min(heights)) / 2
    wavelength = 3.5 + math.sqrt(len(land)) * 0.25
    frost, rain, folds = (Noise(rng, wavelength * stretch) for stretch in (0.7, 1, 1.6))

    def latitude(place: Hex) -> float:
        return abs(grid.centre(place)[1] - equator) / span

    def damp(place: Hex) -> float:
        return rain.at(grid.centre(place))

    suitability: dict[Terrain, Callable[[Hex], float]] = {
        Terrain.ICE: lambda place: latitude(place) + 0.15 * frost.at(grid.centre(place)),
        # Noise crosses zero along winding lines, which make ranges instead of lumps.
        Terrain.MOUNTAINS: lambda place: -abs(folds.at(grid.centre(place))),
        Terrain.DESERT: lambda place: -damp(place) - 1.3 * latitude(place),
        Terrain.MARSH: lambda place: damp(place) + 0.3 * min(2, grid.touching(place, water)),
        Terrain.FOREST: damp,
    }
    terrain = _hive_surroundings(hives, set(land), grid, rng)
    for kind, suits in suitability.items():
        bare = sorted((place for place in land if place not in terrain), key=suits, reverse=True)
        if kind is Terrain.ICE:
            bare = [place for place in bare if latitude(place) > 0.55]
        terrain |= dict.fromkeys(bare[: round(len(land) * tuning().cover[kind])], kind)
    terrain = {place: terrain.get(place, Terrain.PLAINS) for place in land}
    _merge_lone_tiles(terrain, grid)
    return terrain | dict.fromkeys(coastline.water, Terrain.WATER)


def _hive_surroundings(
    hives: list[Hex], land: set[Hex], grid: HexGrid, rng: SeededRandom
) -> dict[Hex, Terrain]:
    """Each hive city stands on ash wastes, with more of them to one side and ruins next to it."""
    terrain: dict[Hex, Terrain] = {}
    for hive in hives:
        ring = grid.around(hive)
        wind = rng.one_of(range(6))
        outskirts = [place for place in ring[wind:] + ring[:wind] if place in land]
        plume = outskirts[1 : 2 if len(land) < 25 * len(hives) else 4]
        terrain |= dict.fromkeys([hive, *plume], Terrain.ASH_WASTES)
        terrain[outskirts[0]] = Terrain.RUINS
    return terrain


def _merge_lone_tiles(terrain: dict[Hex, Terrain], grid: HexGrid) -> None:
    """Let a tile with none of its kind beside it join the region around it."""
    for place, kind in terrain.items():
        near = Counter(terrain[each] for each in grid.around(place) if each in terrain)
        if kind not in near and kind not in (*_HIVE_TERRAINS, Terrain.ICE):
            regions = (each for each, _ in near.most_common())
            terrain[place] = next(
                (r for r in regions if r not in (*_HIVE_TERRAINS, Terrain.ICE)), kind
            )
