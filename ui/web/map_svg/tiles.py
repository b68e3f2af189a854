"""The land tiles of an SVG map, which are most of the work of drawing it."""

from collections import defaultdict
from collections.abc import Collection
from functools import cache, lru_cache, partial
from typing import NamedTuple

from markupsafe import escape

from campaign.planet import Hex, Layout, Terrain, Tile
from campaign.rules.empire import Empire
from campaign.rules.place_kinds import PlaceKinds
from ui.views import colours, political_colours, territory_names
from ui.views.colours import DARK, LIGHT
from ui.views.territory_names import Name
from ui.web.map_svg.shapes import Shapes, escaped, units

Land = tuple[tuple[Tile, Empire | None], ...]
"""Each tile with its owner."""


class TileLayers(NamedTuple):
    definitions: str
    tiles: str
    details: str
    """References and icons, which go above the frontiers."""


@lru_cache(maxsize=4)
def tile_layers(
    layout: Layout,
    land: Land,
    kinds: PlaceKinds,
    changed: frozenset[Hex],
    names: tuple[Name, ...],
    link: str | None,
) -> TileLayers:
    """They are the same on every player's phone, so they are drawn once for all."""
    shapes = Shapes(layout, "t")
    named = {
        tile.hex
        for tile, _ in land
        if territory_names.covers(names, layout.centre(tile.hex), 0.6, 0.6)
    }
    tiles = _tiles(shapes, land, named | changed, link)
    details = _under_names(shapes, land, named - changed) + _details(shapes, land, kinds)
    return TileLayers(shapes.definitions, tiles, details)


def _tiles(shapes: Shapes, land: Land, plain: Collection[Hex], link: str | None) -> str:
    """Links are grouped by owner, so that a screen reader says each empire's name once."""
    groups: defaultdict[str, str] = defaultdict(str)
    drawing = cache(partial(_drawing, shapes))
    for tile, owner in land:
        drawn = shapes.use(drawing(tile.terrain, owner, plain=tile.hex in plain), tile.hex)
        if link is not None:
            drawn = (
                f'<a href="{escape(link)}{tile.hex}" aria-label="{escaped(tile.title)}">{drawn}</a>'
            )
        groups[owner.name if owner else "Free land"] += drawn
    return "".join(
        f'<g role="group" aria-label="{escaped(name)}">{tiles}</g>'
        for name, tiles in groups.items()
    )


def _drawing(shapes: Shapes, terrain: Terrain, owner: Empire | None, *, plain: bool) -> str:
    colour = political_colours.fill(terrain, owner)
    drawing = shapes.hexagon(f'fill="{colour}" stroke="{colours.mixed(colour, DARK, 0.2)}"')
    return drawing + _emblem(shapes, owner) if owner and not plain else drawing


def _under_names(shapes: Shapes, land: Land, named: Collection[Hex]) -> str:
    held = ((tile.hex, owner) for tile, owner in land if owner and tile.hex in named)
    emblems = "".join(shapes.use(_emblem(shapes, owner), place) for place, owner in held)
    return f'<g class="map-under-names" opacity="0">{emblems}</g>'


def _emblem(shapes: Shapes, owner: Empire) -> str:
    return shapes.emblem(owner, political_colours.faint_on(political_colours.territory(owner)))


def _details(shapes: Shapes, land: Land, kinds: PlaceKinds) -> str:
    """Each tile's reference at its top, and its site and building at its foot."""
    references: dict[str, list[str]] = {DARK: [], LIGHT: []}
    features = []
    for tile, owner in land:
        x, y = map(units, shapes.layout.centre(tile.hex))
        ink = colours.legible_on(political_colours.fill(tile.terrain, owner))
        references[ink].append(f'<text x="{x}" y="{y - 14}">{tile.hex}</text>')
        if tile.features:
            lefts = (-7, 7) if tile.features[1:] else (0,)
            icons = zip(map(kinds.icon, tile.features), lefts, strict=True)
            drawing = "".join(shapes.icon(name, ink, 12, left, 15) for name, left in icons)
            features.append(shapes.use(drawing, tile.hex))
    texts = "".join(f'<g fill="{ink}">{"".join(each)}</g>' for ink, each in references.items())
    return f'<g font-size="8" font-weight="400" opacity=".75">{texts}{"".join(features)}</g>'
