"""The hexagons, icons and outlines of an SVG map, and the units that it is drawn in."""

import re
from collections.abc import Collection, Iterable
from functools import cache, lru_cache
from itertools import pairwise

from markupsafe import escape

import resources
from campaign.planet import Hex, Layout
from campaign.planet.hexes import Point
from campaign.rules.empire import Empire
from ui.views import (
    emblems,
    hex_geometry,
)
from ui.views.right_to_left import isolated

RADIUS = 30
"""At this size a hex's corners fall on whole numbers, which keeps the drawing short."""


class Shapes:
    """The drawings that repeat. Each is defined once and then used by its id."""

    def __init__(self, layout: Layout, id_prefix: str) -> None:
        self.layout, self._id_prefix = layout, id_prefix
        self._ids: dict[str, str] = {}

    @property
    def definitions(self) -> str:
        return "".join(f'<g id="{name}">{drawing}</g>' for drawing, name in self._ids.items())

    def use(self, drawing: str, place: Hex) -> str:
        x, y = map(units, self.layout.centre(place))
        return f'<use href="#{self._id(drawing)}" x="{x}" y="{y}"/>'

    def hexagon(self, attributes: str, size: float = 1) -> str:
        return f'<use href="#{self._id(_hexagon(self.layout, size))}" {attributes}/>'

    def icon(self, name: str, colour: str, side: int, x: int = 0, y: int = 0) -> str:
        placing = f"translate({x - side / 2:g} {y - side / 2:g})scale({side / 24:.2f})"
        drawing = self._id(f'<g fill="currentColor">{_icon(name)}</g>')
        return f'<use href="#{drawing}" color="{colour}" transform="{placing}"/>'

    def emblem(self, empire: Empire, colour: str) -> str:
        if icon := emblems.icon_of(empire):
            return self.icon(icon, colour, 20, y=-2)
        initials = escaped(empire.initials)
        return f'<text y="4" font-size="16" font-weight="700" fill="{colour}">{initials}</text>'

    def _id(self, drawing: str) -> str:
        return self._ids.setdefault(drawing, f"{self._id_prefix}{len(self._ids)}")


def units(radii: float) -> int:
    return round(radii * RADIUS)


def escaped(words: str) -> str:
    return str(escape(isolated(words)))


def outline(layout: Layout, places: Collection[Hex]) -> str:
    return _traced(layout, frozenset(places))


@lru_cache(maxsize=128)
def _traced(layout: Layout, places: frozenset[Hex]) -> str:
    return _path(hex_geometry.outlines(layout, places))


def _path(loops: Iterable[list[Point]]) -> str:
    path = ""
    for loop in loops:
        points = [(units(x), units(y)) for x, y in loop]
        steps = (f"{x - last_x} {y - last_y}" for (last_x, last_y), (x, y) in pairwise(points))
        path += f"M{points[0][0]} {points[0][1]}l{' '.join(steps)}z"
    return path.replace(" -", "-")


@cache
def _hexagon(layout: Layout, size: float) -> str:
    return f'<path d="{_path([hex_geometry.corners(layout, size)])}"/>'


@cache
def _icon(name: str) -> str:
    """What is inside an icon's file, which is 24 units square."""
    drawing = resources.text(f"icons/{name.replace(' ', '-')}.svg")
    return re.sub(r"</?svg[^>]*>|\n *", "", drawing)
