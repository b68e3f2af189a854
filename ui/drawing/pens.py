"""Short ways to make Qt's translucent colours, round pens and squares."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPainterPathStroker, QPen

from ui.views import colours


def faded(colour: str, opacity: float) -> QColor:
    shade = QColor(colour)
    shade.setAlphaF(opacity)
    return shade


def pen(colour: QColor | str, width: float) -> QPen:
    line = QPen(QColor(colour), width)
    line.setCapStyle(Qt.PenCapStyle.RoundCap)
    line.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    return line


def square(middle: QPointF, side: float) -> QRectF:
    return QRectF(middle.x() - side / 2, middle.y() - side / 2, side, side)


def edged_stroke(
    painter: QPainter, path: QPainterPath, colour: str, width: float, dashed: bool
) -> None:
    """A line with a dark edge, which shows on any terrain."""
    for shade, thickness in ((faded(colours.DARK, 0.9), width + 2.6), (QColor(colour), width)):
        line = pen(shade, thickness)
        if dashed:
            line.setDashPattern([2.2 * width / thickness, 2.4 * width / thickness])
            # Stroked by the painter, dashes would start afresh wherever the map's chunks meet.
            painter.fillPath(QPainterPathStroker(line).createStroke(path), shade)
        else:
            painter.strokePath(path, line)
