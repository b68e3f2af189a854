"""Climate: each terrain in turn takes its share of the land, where the land suits it best."""

import math
from collections import Counter
from collections.abc import Callable

from campaign.planet.generation.coastline import Coastline
from campaign.planet.generation.hex_sets import HexGrid
from campaign.planet.generation.options import tuning
from campaign.planet.generation.seeded_random import Noise, SeededRandom
from campaign.planet.hexes import Hex
from campaign.planet.tile import Terrain

_BLIGHT = (Terrain.RUINS, Terrain.ASH_WASTES)


def lay_terrain(
    outline: Coastline, hives: list[Hex], lattice: HexGrid, chance: SeededRandom
) -> dict[Hex, Terrain]:
    land, water = outline.land, set(outline.water)
    heights = [lattice.centre(place)[1] for place in land]
    equator, span = (max(heights) + min(heights)) / 2, (max(heights) - min(heights)) / 2
    wavelength = 3.5 + math.sqrt(len(land)) * 0.25
    frost, rain, folds = (Noise(chance, wavelength * stretch) for stretch in (0.7, 1, 1.6))

    def latitude(place: Hex) -> float:
        return abs(lattice.centre(place)[1] - equator) / span

    def damp(place: Hex) -> float:
        return rain.at(lattice.centre(place))

    suitability: dict[Terrain, Callable[[Hex], float]] = {
        Terrain.ICE: lambda place: latitude(place) + 0.15 * frost.at(lattice.centre(place)),
        # Noise crosses zero along winding lines, which make ranges instead of lumps.
        Terrain.MOUNTAINS: lambda place: -abs(folds.at(lattice.centre(place))),
        Terrain.DESERT: lambda place: -damp(place) - 1.3 * latitude(place),
        Terrain.MARSH: lambda place: damp(place) + 0.3 * min(2, lattice.touching(place, water)),
        Terrain.FOREST: damp,
    }
    terrain = _blight(hives, set(land), lattice, chance)
    for kind, suits in suitability.items():
        bare = sorted((place for place in land if place not in terrain), key=suits, reverse=True)
        if kind is Terrain.ICE:
            bare = [place for place in bare if latitude(place) > 0.55]
        terrain |= dict.fromkeys(bare[: round(len(land) * tuning().cover[kind])], kind)
    terrain = {place: terrain.get(place, Terrain.PLAINS) for place in land}
    _merge_specks(terrain, lattice)
    return terrain | dict.fromkeys(outline.water, Terrain.WATER)


def _blight(
    hives: list[Hex], land: set[Hex], lattice: HexGrid, chance: SeededRandom
) -> dict[Hex, Terrain]:
    """Each hive stands in ash, with a plume to one side and ruins beside that."""
    blighted: dict[Hex, Terrain] = {}
    for hive in hives:
        ring = lattice.around(hive)
        wind = chance.one_of(range(6))
        outskirts = [place for place in ring[wind:] + ring[:wind] if place in land]
        plume = outskirts[1 : 2 if len(land) < 25 * len(hives) else 4]
        blighted |= dict.fromkeys([hive, *plume], Terrain.ASH_WASTES)
        blighted[outskirts[0]] = Terrain.RUINS
    return blighted


def _merge_specks(terrain: dict[Hex, Terrain], lattice: HexGrid) -> None:
    """Let a tile with none of its kind beside it join the region around it."""
    for place, kind in terrain.items():
        near = Counter(terrain[each] for each in lattice.around(place) if each in terrain)
        if kind not in near and kind not in (*_BLIGHT, Terrain.ICE):
            regions = (each for each, _ in near.most_common())
            terrain[place] = next((r for r in regions if r not in (*_BLIGHT, Terrain.ICE)), kind)
