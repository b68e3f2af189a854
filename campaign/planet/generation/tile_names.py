"""Names for every site, and for the hearts of the largest regions."""

from collections.abc import Iterator, Mapping
from itertools import count, product

from campaign.planet.generation.hex_sets import HexGrid
from campaign.planet.generation.options import tuning
from campaign.planet.generation.seeded_random import SeededRandom
from campaign.planet.hexes import Hex
from campaign.planet.tile import Tile


def name_tiles(tiles: Mapping[Hex, Tile], lattice: HexGrid, chance: SeededRandom) -> dict[Hex, str]:
    places = [place for place, tile in tiles.items() if tile.site]
    places += _landmarks(tiles, places, lattice)
    patterns = tuning().names.patterns
    return {
        place: chance.one_of(patterns[tiles[place].site or tiles[place].terrain]).format(stem)
        for place, stem in zip(places, _stems(chance), strict=False)
    }


def _stems(chance: SeededRandom) -> Iterator[str]:
    """Words that never repeat, and that use up every beginning before one comes again."""
    parts = tuning().names
    heads, tails = chance.shuffled(parts.heads), chance.shuffled(parts.tails)
    for lap in count(1):
        for shift, (index, head) in product(range(len(tails)), enumerate(heads)):
            stem = head + tails[(index + shift) % len(tails)]
            yield stem if lap == 1 else f"{stem} {lap}"


def _landmarks(tiles: Mapping[Hex, Tile], sites: list[Hex], lattice: HexGrid) -> list[Hex]:
    """An empty tile in each of the largest regions, with no other name beside it."""
    unvisited = set(tiles)
    regions = []
    for place, tile in tiles.items():
        if place in unvisited:
            alike = (each for each in unvisited if tiles[each].terrain is tile.terrain)
            regions.append(lattice.reach(place, alike))
            unvisited -= regions[-1]
    wanted = sum(not tile.is_water for tile in tiles.values()) // tuning().land_per_landmark
    named = set(sites)
    for region in sorted(regions, key=len, reverse=True):
        spots = [
            (lattice.touching(place, region), place)
            for place in region
            if not tiles[place].features and not lattice.touching(place, named)
        ]
        if spots and len(named) < len(sites) + wanted:
            named.add(max(spots)[1])
    return sorted(named.difference(sites))
