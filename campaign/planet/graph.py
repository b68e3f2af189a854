"""The planet as a networkx graph: a node holds its tile, and an edge is a border."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from collections.abc import Set as AbstractSet
from functools import partial

import networkx as nx

from campaign.planet.hexes import Hex, Layout
from campaign.planet.tile import Terrain, Tile

Border = tuple[Hex, Hex]
"""Two neighbouring hexes, of which the first comes first in the order A1, A2, B1."""


class Planet(Mapping[Hex, Tile]):
    """Every tile by its hex, in the order A1, A2, B1.

    Only the graph holds tiles. Each owner's hexes, places and terrain are also indexed, because
    most actions ask for them and would otherwise scan the whole map.
    """

    def __init__(self, tiles: Iterable[Tile] = (), layout: Layout = Layout.FLAT) -> None:
        self._layout = layout
        self._graph: nx.Graph[Hex] = nx.Graph()
        self._territories: defaultdict[int | None, set[Hex]] = defaultdict(set)
        self._features: Counter[tuple[int | None, str]] = Counter()
        self._terrains: Counter[tuple[int | None, Terrain]] = Counter()
        for tile in tiles:
            self.put(tile.hex, tile)

    def __getitem__(self, place: Hex) -> Tile:
        tile: Tile = self._graph.nodes[place]["tile"]
        return tile

    def __contains__(self, place: object) -> bool:
        return place in self._graph

    def __iter__(self) -> Iterator[Hex]:
        return iter(sorted(self._graph))

    def __len__(self) -> int:
        return len(self._graph)

    @property
    def layout(self) -> Layout:
        return self._layout

    def lay_out(self, layout: Layout) -> None:
        """Arrange the same references another way, which changes who neighbours whom."""
        if layout is not self._layout:
            self._layout = layout
            self._graph.clear_edges()
            for place in self:
                self._add_borders(place)

    def put(self, place: Hex, tile: Tile | None) -> Tile | None:
        """Set a tile, or remove it with None. Returns the one that was there."""
        old = self.get(place)
        if old:
            self._territories[old.owner].discard(place)
            self._terrains[old.owner, old.terrain] -= 1
            for feature in old.features:
                self._features[old.owner, feature] -= 1
        if tile:
            self._graph.add_node(place, tile=tile)
            self._territories[tile.owner].add(place)
            self._terrains[tile.owner, tile.terrain] += 1
            for feature in tile.features:
                self._features[tile.owner, feature] += 1
        if tile and not old:
            self._add_borders(place)
        if old and not tile:
            self._graph.remove_node(place)
        return old

    def neighbours(self, place: Hex) -> list[Tile]:
        """The tiles that share a border with the one at `place`."""
        return [self[neighbour] for neighbour in sorted(self._graph[place])]

    def borders(self, place: Hex, owner: int) -> bool:
        """Whether the tile at `place` neighbours one of `owner`'s."""
        return not self._territories[owner].isdisjoint(self._graph[place])

    def borders_of(self, places: Iterable[Hex]) -> list[Border]:
        """Every border of the tiles at `places`, once each. A hex with no tile has none."""
        return sorted((min(ends), max(ends)) for ends in self._graph.edges(list(places)))

    def fronts(self, places: Iterable[Hex]) -> list[Border]:
        """Those borders of the tiles at `places` that lie between two empires."""
        return [
            (one, other)
            for one, other in self.borders_of(places)
            if self[one].owner is not None and self[other].owner not in (None, self[one].owner)
        ]

    def beside(self, places: Iterable[Hex]) -> set[Hex]:
        """The hexes of the tiles that neighbour `places` without being among them."""
        return set(nx.node_boundary(self._graph, places))

    def territory(self, owner: int | None) -> AbstractSet[Hex]:
        """The hexes that an empire owns. The set changes as the map does."""
        return self._territories[owner]

    def frontier(self, owner: int) -> list[Tile]:
        """The tiles that neighbour an empire without being its own."""
        return [self[place] for place in sorted(self.beside(self._territories[owner]))]

    def neighbouring_empires(self, owner: int) -> set[int]:
        return {tile.owner for tile in self.frontier(owner) if tile.owner is not None}

    def region(self, place: Hex, likeness: Callable[[Tile], object]) -> set[Hex]:
        """The tiles that can be reached from `place` over others of the same `likeness`."""
        wanted = likeness(self[place])
        alike = nx.subgraph_view(self._graph, filter_node=lambda at: likeness(self[at]) == wanted)
        return set(nx.node_connected_component(alike, place))

    def within(
        self, start: Hex, steps: int, passable: Callable[[Tile], bool], stops: Collection[Hex] = ()
    ) -> set[Hex]:
        """The tiles within some steps over `passable` ones. A path ends at any of `stops`."""

        def length(here: Hex, there: Hex, _border: object) -> int | None:
            return 1 if passable(self[there]) and (here == start or here not in stops) else None

        return set(nx.single_source_dijkstra_path_length(self._graph, start, steps, length))

    def nearest(self, start: Hex, among: Collection[Hex]) -> Hex | None:
        """The nearest of some tiles over land or, if no land leads to any, in a straight line."""
        land = nx.subgraph_view(self._graph, filter_node=lambda at: not self[at].is_water)
        for ring in nx.bfs_layers(land, [start]) if start in land else ():
            if found := [place for place in ring if place in among]:
                return min(found)
        return min(sorted(among), key=partial(self._layout.distance, start), default=None)

    def is_split(self, places: Collection[Hex]) -> bool:
        """Whether the tiles at `places` form two or more groups that do not touch."""
        return len(places) > 1 and not nx.is_connected(self._graph.subgraph(places))

    def count(self, owner: int | None, feature: str) -> int:
        """How many of a site or building stand on an empire's tiles."""
        return self._features[owner, feature]

    def count_terrain(self, owner: int | None, terrain: Terrain) -> int:
        return self._terrains[owner, terrain]

    def around(self, place: Hex) -> "Planet":
        """A copy of one tile and its neighbours."""
        near = [place, *self._layout.neighbours(place)]
        return Planet([self[each] for each in near if each in self], self._layout)

    def _add_borders(self, place: Hex) -> None:
        near = self._layout.neighbours(place)
        self._graph.add_edges_from((place, other) for other in near if other in self._graph)
