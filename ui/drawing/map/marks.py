"""The marks that are drawn afresh for every frame: fronts, the selection and the hover."""

import math
from functools import lru_cache

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath

from campaign.planet import Hex, Layout
from ui.drawing import pens, text_painter
from ui.drawing.map import hex_shapes, labels
from ui.views import colours
from ui.views.map_scene import Front, Marks, Scene

# On a map seen from afar, fronts are drawn as if tiles were this big, so that they can be found.
_LEAST_RADIUS = 18
_ARC_STEPS = 32


def paint_marks(painter: QPainter, scene: Scene, marks: Marks, radius: float, area: QRectF) -> None:
    """Draw the selection, and the fronts that show in `area`."""
    layout = scene.planet.layout
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    if marks.selected and marks.selected in scene.planet:
        _paint_selection(painter, scene, marks, marks.selected, radius)
    for front in marks.fronts:
        if front.target in scene.planet:
            _paint_front(painter, layout, front, radius, area)
    for place in {place for front in marks.fronts for place in _flown_over(layout, front)}:
        # Arrows pass under names and chances.
        middle = hex_shapes.centre(layout, place, radius)
        if place in scene.planet and hex_shapes.grown(area, radius).contains(middle):
            _relabel(painter, scene, marks, place, radius)
    painter.restore()


def paint_hover(painter: QPainter, layout: Layout, place: Hex, radius: float) -> None:
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(pens.pen(pens.faded(colours.LIGHT, 0.85), 1.5))
    painter.setBrush(pens.faded(colours.LIGHT, 0.12))
    painter.translate(hex_shapes.centre(layout, place, radius))
    painter.drawPolygon(hex_shapes.hexagon(layout, radius))
    painter.restore()


def _paint_selection(
    painter: QPainter, scene: Scene, marks: Marks, place: Hex, radius: float
) -> None:
    """An outline, and over it again the labels that it would cut through."""
    layout = scene.planet.layout
    middle = hex_shapes.centre(layout, place, radius)
    outline = QPainterPath()
    outline.addPolygon(hex_shapes.hexagon(layout, radius).translated(middle))
    outline.closeSubpath()
    _stroke(painter, outline, colours.LIGHT, 1.5 + min(radius, 80) / 26, dashed=False)
    _relabel(painter, scene, marks, place, radius)


@lru_cache(maxsize=256)
def _flown_over(layout: Layout, front: Front) -> frozenset[Hex]:
    if front.origin is None or front.origin == front.target:
        return frozenset()
    course = QLineF(*(hex_shapes.centre(layout, end, 1) for end in (front.origin, front.target)))
    arc = _arc(course, _bow(front, course), 1)
    return frozenset(layout.at(point.x(), point.y()) for point in arc)


def _bow(front: Front, course: QLineF) -> float:
    return course.length() * (0.22 if front.strike else 0.08)


def _relabel(painter: QPainter, scene: Scene, marks: Marks, place: Hex, radius: float) -> None:
    tile, middle = scene.planet[place], hex_shapes.centre(scene.planet.layout, place, radius)
    labels.paint_name(painter, tile, middle, radius)
    if cover := marks.shields.get(place):
        labels.paint_shield(painter, cover, middle, radius)
    if target := marks.targets.get(place):
        labels.paint_target(painter, tile, target, middle, radius)


def _paint_front(
    painter: QPainter, layout: Layout, front: Front, radius: float, area: QRectF
) -> None:
    size = max(radius, _LEAST_RADIUS)
    end = hex_shapes.centre(layout, front.target, radius)
    if front.origin is not None:
        start = hex_shapes.centre(layout, front.origin, radius)
    elif front.strike:
        start = end + QPointF(size * 1.1, -size * 1.3)  # From orbit.
    else:
        start = end
    course = QLineF(start, end)
    bow = _bow(front, course)
    if not hex_shapes.grown(QRectF(start, end).normalized(), size + bow).intersects(area):
        return
    middle = end - QPointF(0, radius * 0.04)
    ring = QPainterPath()
    ring.addEllipse(middle, size * 0.41, size * 0.41)
    _stroke(painter, ring, front.colour, size * 0.06, dashed=front.strike)
    if course.length() > size:
        _paint_arrow(painter, front, _arc(course, bow, size), size)
    if front.label:
        spot = middle + QPointF(-size * 0.48, -size * 0.2)
        colour = colours.legible_on(front.colour)
        letters = text_painter.sized_text(max(9, size * 0.22))
        text_painter.chip(painter, spot, letters, front.label, fill=front.colour, colour=colour)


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
    _stroke(painter, path, front.colour, size * (0.07 if front.strike else 0.11), front.strike)
    painter.setPen(pens.pen(colours.DARK, 1.3))
    painter.setBrush(QColor(front.colour))
    painter.drawPolygon([tip, tip + back + across, tip + back * 0.8, tip + back - across])


def _stroke(painter: QPainter, path: QPainterPath, colour: str, width: float, dashed: bool) -> None:
    """A line with a dark edge, which shows on any terrain."""
    for shade, thickness in ((pens.faded(colours.DARK, 0.9), width + 2.6), (QColor(colour), width)):
        line = pens.pen(shade, thickness)
        if dashed:
            line.setDashPattern([2.2 * width / thickness, 2.4 * width / thickness])
        painter.strokePath(path, line)
