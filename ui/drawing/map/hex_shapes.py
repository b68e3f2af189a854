"""Where hexes lie on the page, and the shapes that are cut from them."""

from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from typing import Any

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QBrush, QLinearGradient, QPolygonF

from campaign.planet import Hex, Layout, Planet, Tile
from campaign.planet.hexes import SPACING
from ui.drawing.map import hex_shapes
from ui.drawing.pens import faded

APOTHEM = SPACING / 2
"""From a hex's centre to the middle of an edge, in radii."""

Edges = tuple[bool, ...]
"""A choice among a hex's six edges, in the order of `Layout.neighbours`."""

ALL_EDGES: Edges = (True,) * 6


def centre(layout: Layout, place: Hex, radius: float) -> QPointF:
    x, y = layout.centre(place)
    return QPointF(x * radius, y * radius)


def bounds(layout: Layout, places: Iterable[Hex]) -> QRectF:
    """The box around some hexes, in radii. It is null if there are none."""
    centres = [layout.centre(place) for place in places]
    if not centres:
        return QRectF()
    xs, ys = zip(*centres, strict=True)
    wide, tall = (APOTHEM, 1.0) if layout.pointy else (1.0, APOTHEM)
    return QRectF(QPointF(min(xs) - wide, min(ys) - tall), QPointF(max(xs) + wide, max(ys) + tall))


def grown(rect: QRectF, margin: float) -> QRectF:
    return rect.adjusted(-margin, -margin, margin, margin)


def span(layout: Layout, area: QRectF, radius: float) -> tuple[range, range]:
    """The columns and the rows that cover an area of the page and one step beyond it."""
    first = layout.at(area.left() / radius, area.top() / radius)
    last = layout.at(area.right() / radius, area.bottom() / radius)
    return range(first.column - 1, last.column + 2), range(first.row - 1, last.row + 2)


def tiles_about(planet: Planet, area: QRectF, radius: float) -> dict[Hex, Tile]:
    """The tiles in an area of the page and one step beyond it, found without a search."""
    columns, rows = span(planet.layout, area, radius)
    places: Iterable[Hex]
    if len(columns) * len(rows) > 2 * len(planet):
        places = (place for place in planet if place.column in columns and place.row in rows)
    else:
        places = (Hex(column, row) for column in columns for row in rows)
    return {place: planet[place] for place in places if place in planet}


def around(layout: Layout, place: Hex, tiles: Mapping[Any, Tile]) -> list[Tile | None]:
    """What lies across each edge of a hex. Plain pairs find tiles, and are quicker to make."""
    column, row = place
    steps = _steps(layout, column % 2, row % 2)
    return [tiles.get((column + across, row + down)) for across, down in steps]


@cache
def _steps(layout: Layout, column: int, row: int) -> list[tuple[int, int]]:
    return [(end.column - column, end.row - row) for end in layout.neighbours(Hex(column, row))]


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


@lru_cache(maxsize=64)
def hexagon(layout: Layout, radius: float) -> QPolygonF:
    """A hex about the origin."""
    return QPolygonF([QPointF(x * radius, y * radius) for x, y in layout.corners()])


@lru_cache(maxsize=2048)
def band(layout: Layout, radius: float, edges: Edges, depth: float) -> dict[int, QPolygonF]:
    """A strip `depth` radii deep inside each chosen edge of a hex about the origin.

    The strips are mitred to meet each other, and those of the next hex along the same outline.
    """
    corners = [QPointF(x * radius, y * radius) for x, y in layout.corners()]

    def inset(corner: int, onward: int, turns: bool) -> QPointF:
        toward = QPointF() if turns else corners[onward % 6]
        return corners[corner % 6] + (toward - corners[corner % 6]) * (depth / APOTHEM)

    return {
        edge: QPolygonF(
            [
                corners[edge],
                corners[(edge + 1) % 6],
                inset(edge + 1, edge + 2, edges[(edge + 1) % 6]),
                inset(edge, edge - 1, edges[edge - 1]),
            ]
        )
        for edge in range(6)
        if edges[edge]
    }


@lru_cache(maxsize=1024)
def glow(
    layout: Layout, radius: float, edge: int, depth: float, colour: str, opacity: float
) -> QBrush:
    """Light that fades inwards from one edge of a hex about the origin."""
    corners = hex_shapes.hexagon(layout, radius)
    middle = (corners.at(edge) + corners.at((edge + 1) % 6)) / 2
    gradient = QLinearGradient(middle, middle * (1 - depth / hex_shapes.APOTHEM))
    for stop, share in ((0, 1), (0.45, 0.36), (1, 0)):
        gradient.setColorAt(stop, faded(colour, opacity * share))
    return QBrush(gradient)
