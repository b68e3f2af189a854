"""What generation promises, checked from the tiles' centres with none of its own code.

`python -m tests.campaign.planet.promises 40` tries 40 seeds of every size and shape.
"""

import math
import sys
from collections import Counter
from itertools import combinations, product

import networkx as nx

from campaign.planet import Layout, Terrain
from campaign.planet.generation import MapOptions, Shape, Start, generate
from tests.positions import BUILDINGS, KINDS

STEP = math.sqrt(3)


def borders(tiles, layout):
    """Tiles are joined where their centres are one hex apart."""
    centres = {tile.hex: layout.centre(tile.hex) for tile in tiles}
    graph = nx.empty_graph(centres)
    for (column, row), across, down in product(centres, (0, 1), (-1, 0, 1)):
        near = (column + across, row + down)
        if near in centres and math.isclose(math.dist(centres[column, row], centres[near]), STEP):
            graph.add_edge((column, row), near)
    return graph


def check(options):
    tiles = generate(options)
    places = [tile.hex for tile in tiles]
    assert places == sorted(set(places))
    assert min(place.column for place in places) in (0, 1)
    assert min(place.row for place in places) in (1, 2)
    assert not any(KINDS.flaw(tile) for tile in tiles)
    whole = borders(tiles, options.layout)
    assert nx.is_connected(whole)
    land = whole.subgraph(tile.hex for tile in tiles if not tile.is_water).copy()
    check_outline(options, tiles, land)
    check_sites(options, tiles, whole, land)
    check_looks(options, tiles, land)
    if options.start is Start.DEALT:
        check_deal(options, tiles, land)
    else:
        assert all(tile.owner is None for tile in tiles)


def check_outline(options, tiles, land):
    assert len(land) / options.players in (
        [options.tiles_each] if options.tiles_each else [6, 7, 8]
    )
    several = options.shape is Shape.ISLANDS and options.players >= 4
    assert nx.is_connected(land) != several
    if options.shape is Shape.RECTANGLE:
        columns, rows = zip(*(tile.hex for tile in tiles), strict=True)
        assert len(tiles) == len(set(columns)) * len(set(rows))


def check_sites(options, tiles, whole, land):
    ports = [tile.hex for tile in tiles if tile.site == "spaceport"]
    hives = [tile.hex for tile in tiles if tile.site == "hive city"]
    assert len(ports) == options.players
    assert not whole.subgraph(ports).edges
    # Two steps span two hex widths at most, and three span more.
    for pair in combinations(map(options.layout.centre, hives), 2):
        assert math.dist(*pair) > 2.01 * STEP
    assert all(island.intersection(hives) for island in nx.connected_components(land))
    stock = Counter(tile.building for tile in tiles if tile.building)
    assert all(count % options.players == 0 for count in stock.values())
    assert len(stock) == len(BUILDINGS) or (options.tiles_each or 8) < 7


def check_looks(options, tiles, land):
    names = [tile.name for tile in tiles if tile.name]
    assert len(names) == len(set(names))
    assert all(tile.name for tile in tiles if tile.site)
    assert sum(bool(tile.name) and not tile.site for tile in tiles) <= len(land) / 10
    terrain = {tile.hex: tile.terrain for tile in tiles}
    heights = {place: options.layout.centre(place)[1] for place in land}
    top, bottom = min(heights.values()), max(heights.values())
    for place in land:
        if terrain[place] is Terrain.ICE:
            assert not 0.25 < (heights[place] - top) / (bottom - top) < 0.75
    blighted = {p for p in land if terrain[p] in (Terrain.ASH_WASTES, Terrain.RUINS)}
    hives = {tile.hex for tile in tiles if tile.site == "hive city"}
    assert hives < blighted <= hives | nx.node_boundary(land, hives)
    if len(land) >= 100:
        # Scattered at random, about one border in six would have the same terrain on both sides.
        assert sum(terrain[a] is terrain[b] for a, b in land.edges) > len(land.edges) / 4


def check_deal(options, tiles, land):
    owner = {tile.hex: tile.owner for tile in tiles}
    hives = {tile.hex for tile in tiles if tile.site == "hive city"}
    assert set(owner.values()) == {None, *range(1, options.players + 1)}
    assert all(owner[hive] is None for hive in hives)
    assert any(owner[place] is None for place in set(land) - hives)
    to_hive = nx.multi_source_dijkstra_path_length(land, hives)
    holdings = []
    for empire in range(1, options.players + 1):
        own = [tile for tile in tiles if tile.owner == empire]
        realm = {tile.hex for tile in own}
        assert nx.is_connected(land.subgraph(realm))
        span = max(math.dist(*pair) for pair in combinations(map(options.layout.centre, realm), 2))
        assert span <= 2.2 * math.sqrt(len(realm)) * STEP
        beside = {owner[place] for place in nx.node_boundary(land, realm)}
        assert beside - {None}, "no enemy"
        assert None in beside, "no room"
        assert min(to_hive[place] for place in realm) <= 2, "no hive in reach"
        holdings.append((len(own), Counter(each for tile in own for each in tile.features)))
    assert all(holding == holdings[0] for holding in holdings)
    assert holdings[0][1]["spaceport"] == 1


def recipes(seeds):
    """Every size and shape, while the layout, start and tiles a player go round at other rates."""
    starts = [Start.DEALT] * 5 + [Start.DRAFT, Start.PAINT]
    sizes = [None, 4, None, 5, None, 6, None, 7, None, 9, 12]
    for seed, (_, players, shape) in enumerate(product(range(seeds), range(2, 31), Shape)):
        yield MapOptions(
            players, seed, shape, starts[seed % 7], sizes[seed % 11], [*Layout][seed % 4]
        )


if __name__ == "__main__":
    for each in recipes(int(sys.argv[1])):
        print(each)
        check(each)
