"""Generating a map step by step, and making a blank one."""

from contextlib import suppress

from campaign import limits
from campaign.errors import Invalid
from campaign.planet.generation.coastline import draw_coastline
from campaign.planet.generation.hex_grid import HexGrid
from campaign.planet.generation.options import MapOptions, Start, tuning
from campaign.planet.generation.provinces import divide
from campaign.planet.generation.seeded_random import AttemptFailed, SeededRandom
from campaign.planet.generation.sites import place_buildings, place_hives, place_spaceports
from campaign.planet.generation.starting_empires import deal
from campaign.planet.generation.terrain import lay_terrain
from campaign.planet.generation.tile_names import name_tiles
from campaign.planet.hexes import Hex, Layout
from campaign.planet.tile import Tile

_ATTEMPTS = 200


def generate(options: MapOptions) -> tuple[Tile, ...]:
    """The tiles of a new map, in reference order. Dealt empires are numbered from 1."""
    options.check()
    rng, grid = SeededRandom(options.seed), HexGrid(options.layout)
    for _ in range(_ATTEMPTS):
        with suppress(AttemptFailed):
            return _moved_to_origin(_attempt(options, grid, rng), options.layout)
    raise Invalid("No fair map came of this seed. Try another, or more tiles a player.")


def blank(columns: int, rows: int) -> tuple[Tile, ...]:
    """A rectangle of plains.

    >>> [tile.title for tile in blank(2, 2)]
    ['A1', 'A2', 'B1', 'B2']
    """
    if columns < 1 or rows < 1:
        raise Invalid("A map needs at least one column and one row.")
    if columns * rows > limits.TILES:
        raise Invalid(
            f"{columns:,} columns of {rows:,} make {columns * rows:,} tiles: "
            f"the limit is {limits.TILES:,}."
        )
    Hex(columns - 1, rows).checked()
    return tuple(Tile(Hex(column, row + 1)) for column in range(columns) for row in range(rows))


def _attempt(options: MapOptions, grid: HexGrid, rng: SeededRandom) -> list[Tile]:
    """Territories are dealt even for a map with no owners, to spread the buildings evenly."""
    coastline = draw_coastline(options, grid, rng)
    provinces = rng.shuffled(
        province
        for mass in coastline.masses
        for province in divide(mass, options.land_each, grid, rng)
    )
    hives = place_hives(provinces, grid, rng)
    if any(set(hives).isdisjoint(mass) for mass in coastline.masses):
        raise AttemptFailed
    territories = deal(provinces, hives, tuning().held_of(options.land_each), grid, rng)
    ports = place_spaceports(territories, grid, rng)

    terrain = lay_terrain(coastline, hives, grid, rng)
    sites = dict.fromkeys(hives, tuning().hive) | dict.fromkeys(ports, tuning().port)
    tiles = {place: Tile(place, terrain[place], sites.get(place)) for place in sorted(terrain)}
    for empire, (territory, port) in enumerate(zip(territories, ports, strict=True), start=1):
        buildings = place_buildings(territory, port, grid, rng)
        owner = empire if options.start is Start.DEALT else None
        for place in territory:
            tiles[place] = tiles[place].but(owner=owner, building=buildings.get(place))
    names = name_tiles(tiles, grid, rng)
    return [tile.but(name=names.get(place, "")) for place, tile in tiles.items()]


def _moved_to_origin(tiles: list[Tile], layout: Layout) -> tuple[Tile, ...]:
    """Staggered columns or rows move by an even number, so that tiles keep their neighbours."""
    left = min(tile.hex.column for tile in tiles)
    top = min(tile.hex.row for tile in tiles) - 1
    if layout.pointy:
        top -= top % 2
    else:
        left -= left % 2
    return tuple(tile.but(hex=Hex(tile.hex.column - left, tile.hex.row - top)) for tile in tiles)
