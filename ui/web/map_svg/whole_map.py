"""The political map as inline SVG. It has no style or script, so a strict page can hold it.

A page that zooms may fade the group of class ``map-names``, to show the tiles beneath the names.
"""

import math
import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from functools import cache, lru_cache
from itertools import pairwise

from markupsafe import Markup, escape

import resources
from campaign.planet import Hex, Layout, Terrain, Tile
from campaign.planet.hexes import Point
from campaign.rules.empire import Empire
from ui.views import (
    colours,
    emblems,
    hex_geometry,
    map_counters,
    political_colours,
    territory_names,
)
from ui.views.colours import DARK, LIGHT
from ui.views.hex_geometry import Box
from ui.views.map_counters import ShownCounter
from ui.views.map_scene import Front, Marks, Scene
from ui.views.right_to_left import isolated
from ui.views.territory_names import Name
from ui.views.text_width import bold_width

_RADIUS = 30
"""At this size a hex's corners fall on whole numbers, which keeps the drawing short."""
_MARGIN = 0.3
_PHONE_PIXELS = 340
_MOST_DETAILED = 1_000
"""On a map with more tiles than this, only the marked ones are drawn one by one."""
_BASELINE = 0.36
"""How far below the middle of a line its letters stand, as a share of their size."""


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
    shapes = _Shapes(layout)
    lit = {place for place in lit if place in planet}
    fronts = [front for front in marks.fronts if front.target in planet]
    land = [planet[place] for place in sorted(planet) if not planet[place].is_water]
    free = ""
    if overview := len(planet) > _MOST_DETAILED:
        free = _outline(layout, [tile.hex for tile in land])
        marked = {*lit, *marks.changes, marks.selected, *(front.target for front in fronts)}
        marked |= {counter.tile for counter in scene.counters}
        land = [tile for tile in land if tile.hex in marked]

    tiles = _tiles(shapes, scene, marks, land, names, link)
    held = {each: _outline(layout, planet.territory(each.id)) for each in scene.empires.values()}
    ground = _sea(scene) + (_territories(free, held) if overview else "")
    above = (
        _frontiers(held.values(), pixel),
        _rings(shapes, scene, marks, lit),
        _details(shapes, scene, land),
        _change_labels(scene, marks),
        *(_arrow(layout, front) for front in fronts),
        f'<g class="map-names">{"".join(map(_name, names))}</g>',
        *(_counter(shapes, counter, max(1, 24 * pixel)) for counter in scene.counters),
        *(_battle(shapes, front, max(1, 15 * pixel)) for front in fronts),
    )
    return Markup(
        f'<svg class="map" viewBox="{" ".join(str(_units(each)) for each in view)}" '
        f'role="{"img" if link is None else "group"}" aria-label="{_text(_summary(scene))}" '
        'text-anchor="middle" stroke-linejoin="round">'
        f"<defs>{shapes.definitions}</defs>{ground}{tiles}"
        f'<g aria-hidden="true" pointer-events="none" font-weight="700">{"".join(above)}</g></svg>'
    )


class _Shapes:
    """The drawings that repeat. Each is defined once and then used by its id."""

    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self._ids: dict[str, str] = {}

    @property
    def definitions(self) -> str:
        return "".join(f'<g id="{name}">{drawing}</g>' for drawing, name in self._ids.items())

    def use(self, drawing: str, place: Hex) -> str:
        x, y = map(_units, self.layout.centre(place))
        return f'<use href="#{self._id(drawing)}" x="{x}" y="{y}"/>'

    def hexagon(self, attributes: str, size: float = 1) -> str:
        return f'<use href="#{self._id(_hexagon(self.layout, size))}" {attributes}/>'

    def icon(self, name: str, colour: str, side: int, x: int = 0, y: int = 0) -> str:
        placing = f"translate({x - side / 2:g} {y - side / 2:g})scale({side / 24:.2f})"
        drawing = self._id(f'<g fill="currentColor">{_icon(name)}</g>')
        return f'<use href="#{drawing}" color="{colour}" transform="{placing}"/>'

    def _id(self, drawing: str) -> str:
        return self._ids.setdefault(drawing, f"m{len(self._ids)}")


def _summary(scene: Scene) -> str:
    held = ((each.name, len(scene.planet.territory(each.id))) for each in scene.empires.values())
    counts = [f"{name} {count}" for name, count in held if count]
    armies = "".join(f" {each.title} is on {each.tile}." for each in scene.counters)
    return f"Map. Tiles held: {', '.join(counts) or 'none'}.{armies}"


def _sea(scene: Scene) -> str:
    """The whole map's shape in the colour of water, with a rim that shows on any page."""
    shape = _outline(scene.planet.layout, scene.planet)
    return f'<path d="{shape}" fill="{political_colours.SEA}" stroke="#6f819c" stroke-width="10"/>'


def _territories(land: str, held: Mapping[Empire, str]) -> str:
    """The outline of all the land, and over it the outline of each empire, filled."""
    fills = [(land, political_colours.fill(Terrain.PLAINS, None))]
    fills += [(shape, political_colours.territory(empire)) for empire, shape in held.items()]
    return "".join(f'<path d="{shape}" fill="{colour}"/>' for shape, colour in fills if shape)


def _tiles(
    shapes: _Shapes,
    scene: Scene,
    marks: Marks,
    land: list[Tile],
    names: Collection[Name],
    link: str | None,
) -> str:
    """Links are grouped by owner, so that a screen reader says each empire's name once."""
    groups: defaultdict[str, str] = defaultdict(str)
    for tile in land:
        owner, middle = scene.owner(tile), shapes.layout.centre(tile.hex)
        plain = tile.hex in marks.changes or territory_names.covers(names, middle, 0.6, 0.6)
        drawn = _tile(shapes, tile, owner, plain=plain)
        if link is not None:
            drawn = (
                f'<a href="{escape(link)}{tile.hex}" aria-label="{_text(tile.title)}">{drawn}</a>'
            )
        groups[owner.name if owner else "Free land"] += drawn
    return "".join(
        f'<g role="group" aria-label="{_text(name)}">{tiles}</g>' for name, tiles in groups.items()
    )


def _tile(shapes: _Shapes, tile: Tile, owner: Empire | None, *, plain: bool) -> str:
    colour = political_colours.fill(tile.terrain, owner)
    drawing = shapes.hexagon(f'fill="{colour}" stroke="{colours.mixed(colour, DARK, 0.2)}"')
    if owner and not plain:
        drawing += _emblem(shapes, owner, political_colours.faint_on(colour))
    return shapes.use(drawing, tile.hex)


def _emblem(shapes: _Shapes, empire: Empire, colour: str) -> str:
    if icon := emblems.icon_of(empire):
        return shapes.icon(icon, colour, 20, y=-2)
    initials = _text(empire.initials)
    return f'<text y="4" font-size="16" font-weight="700" fill="{colour}">{initials}</text>'


def _frontiers(outlines: Iterable[str], pixel: float) -> str:
    width = max(6, _units(1.6 * pixel))
    return f'<path d="{"".join(outlines)}" fill="none" stroke="{DARK}" stroke-width="{width}"/>'


def _rings(shapes: _Shapes, scene: Scene, marks: Marks, lit: Collection[Hex]) -> str:
    """A broken ring marks a change and a whole one a lit tile, so they differ in grey too."""

    def ring(size: float, colour: str, width: float, more: str = "") -> str:
        edge = shapes.hexagon(f'fill="none" stroke="{DARK}" stroke-width="{width + 3}"', size)
        line = f'fill="none" stroke="{colour}" stroke-width="{width}" {more}'
        return edge + shapes.hexagon(line, size)

    selected = [marks.selected] if marks.selected else []
    return "".join(
        shapes.use(drawing, place)
        for places, drawing in (
            (marks.changes, ring(0.9, political_colours.CHANGED, 2.5, 'stroke-dasharray="6 3"')),
            (lit, ring(0.9, LIGHT, 3.5, 'class="map-lit"')),
            (selected, ring(1, LIGHT, 7)),
        )
        for place in sorted(places)
        if place in scene.planet
    )


def _details(shapes: _Shapes, scene: Scene, land: list[Tile]) -> str:
    """Each tile's reference at its top, and its site and building at its foot."""
    references: dict[str, list[str]] = {DARK: [], LIGHT: []}
    features = []
    for tile in land:
        x, y = map(_units, shapes.layout.centre(tile.hex))
        ink = colours.legible_on(political_colours.fill(tile.terrain, scene.owner(tile)))
        references[ink].append(f'<text x="{x}" y="{y - 14}">{tile.hex}</text>')
        if tile.features:
            lefts = (-7, 7) if tile.features[1:] else (0,)
            icons = zip(scene.icons(tile), lefts, strict=True)
            drawing = "".join(shapes.icon(name, ink, 12, left, 15) for name, left in icons)
            features.append(shapes.use(drawing, tile.hex))
    texts = "".join(f'<g fill="{ink}">{"".join(each)}</g>' for ink, each in references.items())
    return f'<g font-size="8" font-weight="400" opacity=".75">{texts}{"".join(features)}</g>'


def _change_labels(scene: Scene, marks: Marks) -> str:
    labels = []
    for place, word in marks.changes.items():
        if word and place in scene.planet:
            x, y = map(_units, scene.planet.layout.centre(place))
            half = round(bold_width(word) * 4.5) + 4
            labels.append(
                f'<rect x="{x - half}" y="{y - 9}" width="{2 * half}" height="14" rx="7" '
                f'fill="{DARK}"/><text x="{x}" y="{y + 1}">{_text(word)}</text>'
            )
    return f'<g font-size="9" fill="{political_colours.CHANGED}">{"".join(labels)}</g>'


def _name(name: Name) -> str:
    colour, size = political_colours.territory(name.empire), name.size * _RADIUS
    lines = "".join(
        f'<text x="{_units(x)}" y="{_units(y + _BASELINE * name.size)}">{_text(text)}</text>'
        for text, (x, y) in name.lines
    )
    return (
        f'<g font-size="{size:.0f}" fill="{colours.legible_on(colour)}" stroke="{colour}" '
        f'stroke-width="{size * 0.4:.0f}" paint-order="stroke">{lines}</g>'
    )


def _arrow(layout: Layout, front: Front) -> str:
    if front.origin is None or front.origin == front.target:
        return ""
    start, end = layout.centre(front.origin), layout.centre(front.target)
    length = _units(math.dist(start, end))
    angle = math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))
    dashes = ' stroke-dasharray="10 7"' if front.strike else ""
    shaft = f'<path d="M4 0H{length - 28}"{dashes}'
    return (
        f'<g transform="translate({_units(start[0])} {_units(start[1])})rotate({angle:.0f})" '
        f'stroke="{DARK}">{shaft} stroke-width="9"/>{shaft} stroke="{LIGHT}" stroke-width="5"/>'
        f'<path d="M{length - 13} 0l-19-11v22z" fill="{LIGHT}" stroke-width="2"/></g>'
    )


def _counter(shapes: _Shapes, counter: ShownCounter, scale: float) -> str:
    """An army's counter, as the window draws it. On a large map it grows, as a battle does."""
    colour = colours.checked(counter.colour)
    ink, (x, y) = colours.legible_on(colour), map(_units, counter.middle)
    box = '<rect x="-17" y="-17" width="34" height="34" rx="6"'
    pips = "".join(f'<circle cx="{across * 40:.0f}" cy="10" r="3"/>' for across in counter.pips)
    return (
        f'<g class="map-army" transform="translate({x} {y})'
        f'scale({scale * map_counters.SIDE * _RADIUS / 40:.2f})" fill="{ink}">'
        f'{box} stroke="{DARK}" stroke-width="8"/>'
        f'{box} fill="{colour}" stroke="{LIGHT}" stroke-width="3"/>'
        f'<g transform="translate(0 -2)">{_emblem(shapes, counter.empire, ink)}</g>{pips}</g>'
    )


def _battle(shapes: _Shapes, front: Front, scale: float) -> str:
    """A disc in the attacker's colour. On a large map it grows, so that it can be found."""
    colour = colours.checked(front.colour)
    ink = colours.legible_on(colour)
    if front.label:
        size = min(18, round(22 / max(bold_width(front.label), 1)))
        sign = f'<text y="{size * _BASELINE:.0f}" font-size="{size}">{_text(front.label)}</text>'
    else:
        sign = shapes.icon("planetstrike" if front.strike else "attack", ink, 16)
    x, y = map(_units, shapes.layout.centre(front.target))
    return (
        f'<g transform="translate({x} {y})scale({scale:.2f})" fill="{ink}">'
        f'<circle r="15" fill="{DARK}"/>'
        f'<circle r="12.5" fill="{colour}" stroke="{LIGHT}" stroke-width="2"/>{sign}</g>'
    )


@cache
def _hexagon(layout: Layout, size: float) -> str:
    return f'<path d="{_path([hex_geometry.corners(layout, size)])}"/>'


@cache
def _icon(name: str) -> str:
    """What is inside an icon's file, which is 24 units square."""
    drawing = resources.text(f"icons/{name.replace(' ', '-')}.svg")
    return re.sub(r"</?svg[^>]*>|\n *", "", drawing)


def _outline(layout: Layout, places: Collection[Hex]) -> str:
    return _traced(layout, frozenset(places))


@lru_cache(maxsize=128)
def _traced(layout: Layout, places: frozenset[Hex]) -> str:
    return _path(hex_geometry.outlines(layout, places))


def _path(loops: Iterable[list[Point]]) -> str:
    path = ""
    for loop in loops:
        points = [(_units(x), _units(y)) for x, y in loop]
        steps = (f"{x - last_x} {y - last_y}" for (last_x, last_y), (x, y) in pairwise(points))
        path += f"M{points[0][0]} {points[0][1]}l{' '.join(steps)}z"
    return path.replace(" -", "-")


def _units(radii: float) -> int:
    return round(radii * _RADIUS)


def _text(words: str) -> str:
    return str(escape(isolated(words)))
