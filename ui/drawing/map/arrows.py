"""The arrow, the ring and the number that mark each open or planned battle."""

import math
from dataclasses import replace

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath

from campaign.planet import Layout
from ui.drawing import pens, text_painter
from ui.drawing.map import hex_shapes
from ui.drawing.pens import edged_stroke
from ui.views import colours
from ui.views.map_scene import Front, Marks, Scene

# On a map seen from afar, fronts are drawn as if tiles were this big, so that they can be found.
_LEAST_RADIUS = 18

_ARC_STEPS = 32


def extent(layout: Layout, front: Front, radius: float) -> QRectF:
    """The part of the page that a front's arrow, ring and number may touch."""
    course = _course(layout, front, radius)
    ends = QRectF(course.p1(), course.p2()).normalized()
    return hex_shapes.grown(ends, 1.5 * max(radius, _LEAST_RADIUS) + _bow(front, course))


def _course(layout: Layout, front: Front, radius: float) -> QLineF:
    end = hex_shapes.centre(layout, front.target, radius)
    if front.origin is not None:
        return QLineF(hex_shapes.centre(layout, front.origin, radius), end)
    from_orbit = QPointF(1.1, -1.3) * max(radius, _LEAST_RADIUS)
    return QLineF(end + from_orbit if front.strike else end, end)


def _bow(front: Front, course: QLineF) -> float:
    return course.length() * (0.22 if front.strike else 0.08)


def paint_arrows(
    painter: QPainter, scene: Scene, marks: Marks, radius: float, area: QRectF
) -> None:
    for front in _fronts_in(area, scene, marks, radius):
        # An arrow in the attacker's colour would be lost on a territory of that colour.
        shown = replace(front, colour=colours.LIGHT) if marks.political else front
        _paint_front(painter, scene.planet.layout, shown, radius)


def paint_battle_numbers(
    painter: QPainter, scene: Scene, marks: Marks, radius: float, area: QRectF
) -> None:
    size = max(radius, _LEAST_RADIUS)
    letters = text_painter.sized_text(max(9, size * 0.22) * (1.35 if marks.political else 1))
    for front in _fronts_in(area, scene, marks, radius):
        if front.label:
            middle = hex_shapes.centre(scene.planet.layout, front.target, radius)
            spot = middle + QPointF(-size * 0.5, -size * 0.27)
            colour = colours.legible_on(front.colour)
            text_painter.chip(painter, spot, letters, front.label, fill=front.colour, colour=colour)


def _fronts_in(area: QRectF, scene: Scene, marks: Marks, radius: float) -> list[Front]:
    planet = scene.planet
    on_map = (front for front in marks.fronts if front.target in planet)
    return [front for front in on_map if extent(planet.layout, front, radius).intersects(area)]


def _paint_front(painter: QPainter, layout: Layout, front: Front, radius: float) -> None:
    size, course = max(radius, _LEAST_RADIUS), _course(layout, front, radius)
    ring = QPainterPath()
    ring.addEllipse(course.p2() - QPointF(0, radius * 0.04), size * 0.41, size * 0.41)
    edged_stroke(painter, ring, front.colour, size * 0.06, dashed=front.strike)
    if course.length() > size:
        _paint_arrow(painter, front, _arc(course, _bow(front, course), size), size)


def _arc(course: QLineF, bow: float, size: float) -> list[QPointF]:
    """Points along an arc that bows upwards, and stops short of the buildings at its ends."""
    across = QPointF(course.dy(), -course.dx()) * math.copysign(bow / course.length(), course.dx())
    first, last = 0.38 * size / course.length(), 1 - 0.44 * size / course.length()
    shares = (first + (last - first) * step / _ARC_STEPS for step in range(_ARC_STEPS + 1))
    return [course.pointAt(share) + across * (4 * share * (1 - share)) for share in shares]


def _paint_arrow(painter: QPainter, front: Front, arc: list[QPointF], size: float) -> None:
    tip, head = arc[-1], size * 0.32
    shaft = [point for point in arc if QLineF(point, tip).length() > head] or arc[:1]
    back = (shaft[-1] - tip) * (head / QLineF(shaft[-1], tip).length())
    across = QPointF(back.y(), -back.x()) * 0.55
    path = QPainterPath()
    path.addPolygon([*shaft, tip + back * 0.8])
    edged_stroke(painter, path, front.colour, size * (0.07 if front.strike else 0.11), front.strike)
    painter.setPen(pens.pen(colours.DARK, 1.3))
    painter.setBrush(QColor(front.colour))
    painter.drawPolygon([tip, tip + back + across, tip + back * 0.8, tip + back - across])
