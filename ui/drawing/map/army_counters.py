"""The counters of marching armies: a square with its empire's emblem, and its number in dots."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from ui.drawing import icons, pens, text_painter
from ui.drawing.map import hex_shapes
from ui.views import colours, emblems
from ui.views.map_counters import SIDE, ShownCounter
from ui.views.map_scene import Scene

_LEAST_PIXELS = 13
"""On a map seen from afar a counter stays this big, so that it can be found."""


def side_at(radius: float) -> float:
    return max(SIDE * radius, _LEAST_PIXELS)


def paint_counters(painter: QPainter, scene: Scene, radius: float, area: QRectF) -> None:
    near = hex_shapes.grown(area, side_at(radius))
    for counter in scene.counters:
        if near.contains(QPointF(*counter.middle) * radius):
            paint_in_place(painter, counter, radius)


def paint_in_place(painter: QPainter, counter: ShownCounter, radius: float) -> None:
    paint_counter(painter, counter, QPointF(*counter.middle) * radius, side_at(radius))


def paint_counter(painter: QPainter, counter: ShownCounter, middle: QPointF, side: float) -> None:
    """A light rim inside a dark one sets it off from its own empire's land."""
    fill, corner = counter.colour, side * 0.16
    ink, box = colours.legible_on(fill), pens.square(middle, side * 0.86)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setBrush(QColor(fill))
    for colour, width in ((colours.DARK, 0.2), (colours.LIGHT, 0.08)):
        painter.setPen(pens.pen(colour, side * width))
        painter.drawRoundedRect(box, corner, corner)
    above = middle - QPointF(0, side * 0.11)
    if emblem := emblems.icon_of(counter.empire):
        icons.paint(painter, emblem, pens.square(above, side * 0.52), ink)
    else:
        text_painter.sized_text(side * 0.42).write(painter, above, counter.empire.initials, ink)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(ink))
    for across in counter.pips:
        painter.drawEllipse(middle + QPointF(across, 0.26) * side, side * 0.075, side * 0.075)
    painter.restore()


def paint_chosen(painter: QPainter, counter: ShownCounter, radius: float) -> None:
    """The army that is being moved is drawn larger than the rest."""
    paint_counter(painter, counter, QPointF(*counter.middle) * radius, side_at(radius) * 1.3)
