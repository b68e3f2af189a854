"""Where hexes lie on a page, as plain numbers that a Qt painter or a web page can draw.

A hex's radius runs from its centre to a corner. Where no radius is given, lengths are in radii.
"""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from campaign.planet import Hex, Layout, Planet, Tile
from campaign.planet.hexes import SPACING, Point

APOTHEM = SPACING / 2
"""The distance from a hex's centre to the middle of an edge, in radii."""

Edges = tuple[bool, ...]
"""A choice among a hex's six edges, in the order of `Layout.neighbours`."""

ALL_EDGES: Edges = (True,) * 6


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float


def centre(layout: Layout, place: Hex, radius: float) -> Point:
    x, y = layout.centre(place)
    return x * radius, y * radius


def corners(layout: Layout, radius: float) -> list[Point]:
    """The corners of a hex whose centre is the origin, clockwise."""
    return [(x * radius, y * radius) for x, y in layout.corners()]


def bounds(layout: Layout, places: Iterable[Hex]) -> Box | None:
    """The box around some hexes, in radii, or None if there are none."""
    centres = [layout.centre(place) for place in places]
    if not centres:
        return None
    xs, ys = zip(*centres, strict=True)
    wide, tall = (APOTHEM, 1.0) if layout.pointy else (1.0, APOTHEM)
    return Box(min(xs) - wide, min(ys) - tall, max(xs) + wide, max(ys) + tall)


def span(layout: Layout, area: Box, radius: float) -> tuple[range, range]:
    """The columns and the rows that cover an area of the page and one step beyond it."""
    first = layout.at(area.left / radius, area.top / radius)
    last = layout.at(area.right / radius, area.bottom / radius)
    return range(first.column - 1, last.column + 2), range(first.row - 1, last.row + 2)


def tiles_about(planet: Planet, area: Box, radius: float) -> dict[Hex, Tile]:
    """The tiles in an area of the page and one step beyond it."""
    columns, rows = span(planet.layout, area, radius)
    places: Iterable[Hex]
    # A few tiles that lie far apart can span millions of empty hexes.
    if len(columns) * len(rows) > 2 * len(planet):
        places = (place for place in planet if place.column in columns and place.row in rows)
    else:
        places = (Hex(column, row) for column in columns for row in rows)
    return {place: planet[place] for place in places if place in planet}


def border_strips(
    layout: Layout, radius: float, edges: Edges, depth: float
) -> dict[int, list[Point]]:
    """A four-cornered strip, `depth` radii deep, inside each chosen edge of a hex at the origin.

    The strips are mitred to meet each other, and those of the next hex along the same border.
    """
    outer, share = corners(layout, radius), depth / APOTHEM

    def inner(corner: int, next_corner: int, *, turns: bool) -> Point:
        x, y = outer[corner % 6]
        toward_x, toward_y = (0, 0) if turns else outer[next_corner % 6]
        return x + (toward_x - x) * share, y + (toward_y - y) * share

    return {
        edge: [
            outer[edge],
            outer[(edge + 1) % 6],
            inner(edge + 1, edge + 2, turns=edges[(edge + 1) % 6]),
            inner(edge, edge - 1, turns=edges[edge - 1]),
        ]
        for edge in range(6)
        if edges[edge]
    }


def empire_border(owner: int, neighbours: Iterable[Tile | None]) -> Edges:
    """The edges of an empire's tile that face a tile which is not its own, or no tile."""
    return tuple(other is None or other.owner != owner for other in neighbours)


def outlines(layout: Layout, places: Collection[Hex]) -> list[list[Point]]:
    """The closed lines around some hexes and around any holes among them, in radii."""
    around = {place: layout.neighbours(place) for place in sorted(places)}
    edges = dict.fromkeys(
        (place, edge) for place in around for edge in range(6) if around[place][edge] not in around
    )
    shape, loops = layout.corners(), []
    for place, edge in list(edges):
        loop = []
        while (place, edge) in edges:
            del edges[place, edge]
            x, y = layout.centre(place)
            loop.append((x + shape[edge][0], y + shape[edge][1]))
            ahead = around[place][(edge + 1) % 6]
            place, edge = (ahead, (edge - 1) % 6) if ahead in around else (place, (edge + 1) % 6)
        if loop:
            loops.append(loop)
    return loops


def next_tile(planet: Planet, start: Hex, across: int, down: int) -> Hex | None:
    """The tile that comes after `start` along its row or column, or else the nearest that way."""
    if (beside := Hex(start.column + across, start.row + down)) in planet:
        return beside

    def ahead(place: Hex) -> int:
        return (place.column - start.column) * across + (place.row - start.row) * down

    def aside(place: Hex) -> int:
        return abs((place.column - start.column) * down + (place.row - start.row) * across)

    onward = (place for place in planet if ahead(place) > 0)
    return min(onward, key=lambda place: ahead(place) + 2 * aside(place), default=None)
