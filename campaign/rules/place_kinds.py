"""A campaign's kinds of place, with all that each counts as worked out once."""

from collections.abc import Mapping
from typing import NamedTuple

import networkx as nx

from campaign import names
from campaign.planet import Hex, Terrain, Tile
from campaign.planet.paints import FeaturePaint
from campaign.rules.effects import Effect, EffectKind
from campaign.rules.places import Layer, PlaceIcon, PlaceKind, TerrainRules, counts_as_graph


class ActiveEffect(NamedTuple):
    """An effect, and where it comes from."""

    effect: Effect
    source: str
    """A noun, such as ``relic shrine`` or ``forest tile``."""
    times: int = 1
    """How many such sources there are."""
    tile: Hex | None = None
    """Where the source is, if that is why the effect applies."""


class PlaceKinds:
    """A name that is no kind's has no effects, so a tile that bears one does no harm."""

    def __init__(
        self, kinds: Mapping[str, PlaceKind], terrain: Mapping[Terrain, TerrainRules]
    ) -> None:
        self._kinds = kinds
        graph = counts_as_graph(kinds)
        self._counted = {name: tuple(nx.dfs_preorder_nodes(graph, name)) for name in kinds}
        self.of_kind = {
            name: tuple(ActiveEffect(e, name) for each in counted for e in kinds[each].effects)
            for name, counted in self._counted.items()
        }
        """Each kind's own effects, and then those of the kinds that it counts as."""
        self.of_terrain = {
            name: tuple(ActiveEffect(effect, f"{name} tile") for effect in ground.effects)
            for name, ground in terrain.items()
        }
        self._with = {
            effect: tuple(
                name
                for name, found in self.of_kind.items()
                if any(each.effect.effect is effect for each in found)
            )
            for effect in EffectKind
        }
        self._whole_tile = frozenset(self.on_layer(Layer.SITE)) & {*self._with[EffectKind.FORTRESS]}

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(self._kinds)

    @property
    def buildable(self) -> tuple[str, ...]:
        return tuple(name for name, kind in self._kinds.items() if kind.buildable)

    def on_layer(self, layer: Layer) -> tuple[str, ...]:
        return tuple(name for name, kind in self._kinds.items() if kind.layer is layer)

    def layer(self, name: str) -> Layer:
        return self._kinds[name].layer

    def icon(self, name: str) -> PlaceIcon:
        return self._kinds.get(name, PlaceKind()).icon

    def find(self, typed: str, what: str = "kind of place") -> str:
        """The kind that is called `typed`, by its name or an alias. A hyphen may be a space."""
        words = {name: name for name in self._kinds}
        for name, kind in self._kinds.items():
            words |= {alias: name for alias in kind.aliases if alias not in words}
        if names.fold(typed) not in map(names.fold, words):
            typed = typed.replace("-", " ")
        return words[names.find(typed, words, what)]

    def counting_as(self, name: str) -> tuple[str, ...]:
        """A kind, and every kind that counts as it."""
        return tuple(each for each, counted in self._counted.items() if name in counted)

    def with_effect(self, effect: EffectKind) -> tuple[str, ...]:
        return self._with[effect]

    def usual_for(self, effect: EffectKind) -> str | None:
        """The first kind that has an effect as its own, as a spaceport has `launch`."""
        own = (
            n for n in self._with[effect] if effect in (e.effect for e in self._kinds[n].effects)
        )
        return next(own, None)

    def on(self, tile: Tile) -> tuple[ActiveEffect, ...]:
        """The effects of a tile's site, its building and its terrain, in that order."""
        return (
            self.of_kind.get(tile.site or "", ())
            + self.of_kind.get(tile.building or "", ())
            + self.of_terrain.get(tile.terrain, ())
        )

    def has(self, tile: Tile, effect: EffectKind) -> bool:
        return any(each.effect.effect is effect for each in self.on(tile))

    def count_on(self, tile: Tile) -> int:
        """How many places a tile holds. One that counts as several is that many."""
        return sum(max(1, len(self._counted.get(name, ())) - 1) for name in tile.features)

    def fills_tile(self, site: str | None) -> bool:
        """A site that is a fortress leaves no room for a building."""
        return site in self._whole_tile

    def paint(self, name: str) -> FeaturePaint:
        return FeaturePaint(whole_tile=self._whole_tile).but(**{self.layer(name): name})

    def flaw(self, tile: Tile) -> str | None:
        """The reason that a tile is illegal under these rules, or None if it is legal."""
        for layer, name in ((Layer.SITE, tile.site), (Layer.BUILDING, tile.building)):
            if name is not None and (name not in self._kinds or self.layer(name) is not layer):
                return f'{tile.hex} has "{name[:60]}", but the rules have no such {layer}.'
        if tile.site and tile.building and self.fills_tile(tile.site):
            site, building = names.a(tile.site), names.a(tile.building)
            return f"{tile.hex} is {site}, which cannot also hold {building}."
        return tile.flaw()
