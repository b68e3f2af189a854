"""A Tiled map once it is read, and the planet that one of its layers makes."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from campaign import limits
from campaign.errors import Invalid
from campaign.exchange.tiled.layer_data import Patch
from campaign.exchange.tiled.tilesets import TileKind, Tilesets
from campaign.planet import Hex, Layout, Terrain, Tile
from campaign.play.setup import Setup

_TERRAIN_LAYER = re.compile(r"[\W\d_]*(?:base.?)?terrains?(?:.?(?:layer|tiles|types?))?[\W\d_]*")
_GROUND_LAYER = re.compile(r"(?<![a-z])(?:terrain|ground|land|biome)s?(?![a-z])")


@dataclass(frozen=True, eq=False)
class TiledLayer:
    name: str
    visible: bool
    """False if it, or a group that holds it, is hidden."""
    _patches: tuple[Patch, ...] = field(repr=False)
    _tilesets: Tilesets = field(repr=False)

    @property
    def is_called_terrain(self) -> bool:
        return bool(_TERRAIN_LAYER.fullmatch(self.name.casefold()))

    @cached_property
    def cells(self) -> Mapping[tuple[int, int], int]:
        """The id of the kind of tile at each of Tiled's x and y."""
        return {(x, y): kind for patch in self._patches for x, y, kind in patch.cells()}

    @cached_property
    def kinds(self) -> tuple[TileKind, ...]:
        """The kinds of tile in use, commonest first."""
        counts = Counter(sorted(self.cells.values()))
        return tuple(self._tilesets.kind(kind, count) for kind, count in counts.most_common())

    @cached_property
    def alike(self) -> list[list[TileKind]]:
        """The kinds in groups that have one label and one guess, commonest first."""
        groups: dict[tuple[str, Terrain], list[TileKind]] = {}
        for kind in self.kinds:
            groups.setdefault((kind.label.casefold(), kind.guess), []).append(kind)
        return sorted(groups.values(), key=lambda group: -sum(kind.count for kind in group))


@dataclass(frozen=True)
class TiledMap:
    layout: Layout
    layers: tuple[TiledLayer, ...]
    """The layers that hold tiles, from the bottom up. There is at least one."""
    infinite: bool = False
    guessed_encoding: str | None = None

    @property
    def first_visible(self) -> TiledLayer:
        """The first layer that shows, or the first of all if every one is hidden."""
        return next((layer for layer in self.layers if layer.visible), self.layers[0])

    @property
    def terrain_layer(self) -> TiledLayer:
        """The layer called terrain, even if it is hidden, or else the likeliest that shows."""
        named = [each for each in self.layers if each.is_called_terrain]
        if named:
            return max(named, key=lambda each: each.visible)
        shown = (each for each in self.layers if each.visible)
        likely = (each for each in shown if _GROUND_LAYER.search(each.name.casefold()))
        return next(likely, self.first_visible)

    def setup(
        self, layer: TiledLayer, terrains: Mapping[int, Terrain | None] | None = None
    ) -> Setup:
        """A layer as an unowned planet.

        `terrains` overrules the guesses, by a kind's id. None leaves that kind out.
        """
        chosen = {kind.id: kind.guess for kind in layer.kinds} | dict(terrains or {})
        left, top = self._origin(layer)
        tiles = tuple(
            Tile(Hex(x - left, y - top + 1), terrain)
            for (x, y), kind in sorted(layer.cells.items())
            if (terrain := chosen[kind])
        )
        if not tiles:
            raise Invalid("Every kind of tile is left out. Give at least one of them a terrain.")
        if max(max(tile.hex) for tile in tiles) > limits.COORDINATE:
            raise Invalid(
                f'The layer "{layer.name}" is spread too wide: '
                f"the limit is {limits.COORDINATE:,} columns or rows."
            )
        return Setup(tiles, layout=self.layout)

    def _origin(self, layer: TiledLayer) -> tuple[int, int]:
        """The cell that becomes A1. An odd step across the stagger would change the layout."""
        if not self.infinite:
            return 0, 0
        left, top = map(min, zip(*layer.cells, strict=True))
        return (left, top - top % 2) if self.layout.pointy else (left - left % 2, top)
