"""The whole map, put together from its layers."""

from collections.abc import Collection, Iterable, Mapping

from markupsafe import Markup

from campaign.planet import Hex, Terrain
from campaign.rules.empire import Empire
from ui.views import (
    hex_geometry,
    political_colours,
    territory_names,
)
from ui.views.colours import DARK
from ui.views.hex_geometry import Box
from ui.views.map_scene import Marks, Scene
from ui.web.map_svg.marks import army_counter, arrow, battle, change_labels, empire_name, rings
from ui.web.map_svg.shapes import Shapes, escaped, outline, units
from ui.web.map_svg.tiles import tile_layers

_MARGIN = 0.3
_PHONE_PIXELS = 340
_MOST_DETAILED = 1_000
"""On a map with more tiles than this, only the marked ones are drawn one by one."""


def svg(
    scene: Scene, marks: Marks, *, lit: Collection[Hex] = (), link: str | None = None
) -> Markup:
    """The whole map. With `link`, each land tile leads to that address plus its reference.

    A very large map shows whole territories, and only its lit and marked tiles are links.
    """
    planet, layout = scene.planet, scene.planet.layout
    box = hex_geometry.bounds(layout, planet) or Box(0, 0, 1, 1)
    width, height = box.right - box.left + 2 * _MARGIN, box.bottom - box.top + 2 * _MARGIN
    view = (box.left - _MARGIN, box.top - _MARGIN, width, height)
    pixel = width / _PHONE_PIXELS  # In radii.
    names = territory_names.place_names(scene, marks, max(width, height) / pixel)
    shapes = Shapes(layout, "m")
    lit = {place for place in lit if place in planet}
    fronts = [front for front in marks.fronts if front.target in planet]
    land = [tile for tile in planet.values() if not tile.is_water]
    free = ""
    if overview := len(planet) > _MOST_DETAILED:
        free = outline(layout, [tile.hex for tile in land])
        marked = {*lit, *marks.changes, marks.selected, *(front.target for front in fronts)}
        marked |= {counter.tile for counter in scene.counters}
        land = [tile for tile in land if tile.hex in marked]

    owned = tuple((tile, scene.owner(tile)) for tile in land)
    layers = tile_layers(layout, owned, scene.kinds, frozenset(marks.changes), names, link)
    held = {each: outline(layout, planet.territory(each.id)) for each in scene.empires.values()}
    ground = _sea(scene) + (_territories(free, held) if overview else "")
    above = (
        _frontiers(held.values(), pixel),
        rings(shapes, scene, marks, lit),
        layers.details,
        *(arrow(layout, front) for front in fronts),
        change_labels(scene, marks),
        f'<g class="map-names">{"".join(map(empire_name, names))}</g>',
        *(army_counter(shapes, counter, max(1, 24 * pixel)) for counter in scene.counters),
        *(battle(shapes, front, max(1, 15 * pixel)) for front in fronts),
    )
    return Markup(
        f'<svg class="map" viewBox="{" ".join(str(units(each)) for each in view)}" '
        f'role="{"img" if link is None else "group"}" aria-label="{escaped(_summary(scene))}" '
        'text-anchor="middle" stroke-linejoin="round">'
        f"<defs>{layers.definitions}{shapes.definitions}</defs>{ground}{layers.tiles}"
        f'<g aria-hidden="true" pointer-events="none" font-weight="700">{"".join(above)}</g></svg>'
    )


def _summary(scene: Scene) -> str:
    held = ((each.name, len(scene.planet.territory(each.id))) for each in scene.empires.values())
    counts = [f"{name} {count}" for name, count in held if count]
    armies = "".join(f" {each.title} is on {each.tile}." for each in scene.counters)
    return f"Map. Tiles held: {', '.join(counts) or 'none'}.{armies}"


def _sea(scene: Scene) -> str:
    """The whole map's shape in the colour of water, with a rim that shows on any page."""
    shape = outline(scene.planet.layout, scene.planet)
    return f'<path d="{shape}" fill="{political_colours.SEA}" stroke="#6f819c" stroke-width="10"/>'


def _territories(land: str, held: Mapping[Empire, str]) -> str:
    """The outline of all the land, and over it the outline of each empire, filled."""
    fills = [(land, political_colours.fill(Terrain.PLAINS, None))]
    fills += [(shape, political_colours.territory(empire)) for empire, shape in held.items()]
    return "".join(f'<path d="{shape}" fill="{colour}"/>' for shape, colour in fills if shape)


def _frontiers(outlines: Iterable[str], pixel: float) -> str:
    width = max(6, units(1.6 * pixel))
    return f'<path d="{"".join(outlines)}" fill="none" stroke="{DARK}" stroke-width="{width}"/>'
