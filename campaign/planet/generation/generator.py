"""The steps of generation, in order."""

from contextlib import suppress

from campaign import limits
from campaign.errors import Invalid
from campaign.planet.generation.coastline import draw_outline
from campaign.planet.generation.hex_sets import HexGrid
from campaign.planet.generation.options import MapOptions, Start, tuning
from campaign.planet.generation.provinces import divide
from campaign.planet.generation.seeded_random import DeadEnd, SeededRandom
from campaign.planet.generation.sites import build, found_hives, found_spaceports
from campaign.planet.generation.starting_empires import deal
from campaign.planet.generation.terrain import lay_terrain
from campaign.planet.generation.tile_names import name_tiles
from campaign.planet.hexes import Hex, Layout
from campaign.planet.tile import Site, Tile

_ATTEMPTS = 200


def generate(recipe: MapOptions) -> tuple[Tile, ...]:
    """The planet for a recipe, in reference order. Dealt empires are numbered from 1."""
    recipe.check()
    chance, lattice = SeededRandom(recipe.seed), HexGrid(recipe.layout)
    for _ in range(_ATTEMPTS):
        with suppress(DeadEnd):
            return _moved_to_origin(_attempt(recipe, lattice, chance), recipe.layout)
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


def _attempt(recipe: MapOptions, lattice: HexGrid, chance: SeededRandom) -> list[Tile]:
    """Empires are dealt whatever the start, because that spreads the buildings evenly."""
    outline = draw_outline(recipe, lattice, chance)
    provinces = chance.shuffled(
        province
        for mass in outline.masses
        for province in divide(mass, recipe.land_each, lattice, chance)
    )
    hives = found_hives(provinces, lattice, chance)
    if any(set(hives).isdisjoint(mass) for mass in outline.masses):
        raise DeadEnd
    realms = deal(provinces, hives, tuning().held_of(recipe.land_each), lattice, chance)
    ports = found_spaceports(realms, lattice, chance)

    terrain = lay_terrain(outline, hives, lattice, chance)
    sites = dict.fromkeys(hives, Site.HIVE_CITY) | dict.fromkeys(ports, Site.SPACEPORT)
    tiles = {place: Tile(place, terrain[place], sites.get(place)) for place in sorted(terrain)}
    for empire, (realm, port) in enumerate(zip(realms, ports, strict=True), start=1):
        buildings = build(realm, port, lattice, chance)
        owner = empire if recipe.start is Start.DEALT else None
        for place in realm:
            tiles[place] = tiles[place].but(owner=owner, building=buildings.get(place))
    names = name_tiles(tiles, lattice, chance)
    return [tile.but(name=names.get(place, "")) for place, tile in tiles.items()]


def _moved_to_origin(tiles: list[Tile], layout: Layout) -> tuple[Tile, ...]:
    """Staggered lines move in pairs, since an odd step would change who neighbours whom."""
    left = min(tile.hex.column for tile in tiles)
    top = min(tile.hex.row for tile in tiles) - 1
    if layout.pointy:
        top -= top % 2
    else:
        left -= left % 2
    return tuple(tile.but(hex=Hex(tile.hex.column - left, tile.hex.row - top)) for tile in tiles)
