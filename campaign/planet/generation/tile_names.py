"""Names for every site, and for the middles of the largest regions."""

from collections.abc import Iterator, Mapping
from itertools import count, product

from campaign.planet.generation.hex_grid import HexGrid
from campaign.planet.generation.options import tuning
from campaign.planet.generation.seeded_random import SeededRandom
from campaign.planet.graph import Planet
from campaign.planet.hexes import Hex
from campaign.planet.tile import Tile


def name_tiles(tiles: Mapping[Hex, Tile], grid: HexGrid, rng: SeededRandom) -> dict[Hex, str]:
    places = [place for place, tile in tiles.items() if tile.site]
    places += _landmarks(tiles, places, grid)
    patterns = tuning().names.patterns
    return {
        place: rng.one_of(patterns[tiles[place].site or tiles[place].terrain]).format(stem)
        for place, stem in zip(places, _stems(rng), strict=False)
    }


def _stems(rng: SeededRandom) -> Iterator[str]:
    """Words that never repeat, and that use up every beginning before one comes again."""
    parts = tuning().names
    heads, tails = rng.shuffled(parts.heads), rng.shuffled(parts.tails)
    for lap in count(1):
        for shift, (index, head) in product(range(len(tails)), enumerate(heads)):
            stem = head + tails[(index + shift) % len(tails)]
            yield stem if lap == 1 else f"{stem} {lap}"


def _landmarks(tiles: Mapping[Hex, Tile], sites: list[Hex], grid: HexGrid) -> list[Hex]:
    """An empty tile in each of the largest regions, with no other name beside it."""
    planet, unvisited = Planet(tiles.values(), grid.layout), set(tiles)
    regions = []
    for place in tiles:
        if place in unvisited:
            regions.append(planet.region(place, lambda tile: tile.terrain))
            unvisited -= regions[-1]
    wanted = sum(not tile.is_water for tile in tiles.values()) // tuning().land_per_landmark
    named = set(sites)
    for region in sorted(regions, key=len, reverse=True):
        spots = [
            (grid.touching(place, region), place)
            for place in region
            if not tiles[place].features and not grid.touching(place, named)
        ]
        if spots and len(named) < len(sites) + wanted:
            named.add(max(spots)[1])
    return sorted(named.difference(sites))
