"""The geometry of `ui.views.hex_geometry`, as Qt's points, rectangles and polygons."""

from collections.abc import Iterable
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainterPath, QPolygonF

from campaign.planet import Hex, Layout, Planet, Tile
from campaign.planet.hexes import Point
from ui.views import hex_geometry
from ui.views.hex_geometry import Box, Edges


def centre(layout: Layout, place: Hex, radius: float) -> QPointF:
    return QPointF(*hex_geometry.centre(layout, place, radius))


def bounds(layout: Layout, places: Iterable[Hex]) -> QRectF:
    """The box around some hexes, in radii. It is null if there are none."""
    box = hex_geometry.bounds(layout, places)
    return QRectF(QPointF(box.left, box.top), QPointF(box.right, box.bottom)) if box else QRectF()


def grown(rect: QRectF, margin: float) -> QRectF:
    return rect.adjusted(-margin, -margin, margin, margin)


def span(layout: Layout, area: QRectF, radius: float) -> tuple[range, range]:
    return hex_geometry.span(layout, _box(area), radius)


def tiles_about(planet: Planet, area: QRectF, radius: float) -> dict[Hex, Tile]:
    return hex_geometry.tiles_about(planet, _box(area), radius)


@lru_cache(maxsize=64)
def hexagon(layout: Layout, radius: float) -> QPolygonF:
    """A hex whose centre is the origin."""
    return _polygon(hex_geometry.corners(layout, radius))


def border_strips(
    layout: Layout, radius: float, edges: Edges, depth: float
) -> dict[int, QPolygonF]:
    strips = hex_geometry.border_strips(layout, radius, edges, depth)
    return {edge: _polygon(strip) for edge, strip in strips.items()}


@lru_cache(maxsize=1024)
def border_path(layout: Layout, radius: float, edges: Edges, depth: float) -> QPainterPath:
    """All the strips of `border_strips`, as one path."""
    path = empty_path()
    for strip in border_strips(layout, radius, edges, depth).values():
        path.addPolygon(strip)
        path.closeSubpath()
    return path


def empty_path() -> QPainterPath:
    """A path in which shapes that overlap are filled as one."""
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    return path


def _box(rect: QRectF) -> Box:
    return Box(rect.left(), rect.top(), rect.right(), rect.bottom())


def _polygon(points: Iterable[Point]) -> QPolygonF:
    return QPolygonF([QPointF(x, y) for x, y in points])
