"""The faint hexes around the edges of the splash and the welcome screen."""

import math

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPen

from ui.views.theme_colours import Theme

_CLEAR_MIDDLE = 0.85
"""The share of the way from the middle to an edge that is left empty."""


def paint_hex_pattern(painter: QPainter, rect: QRectF, colours: Theme, radius: float) -> None:
    """Outline hexes that fade towards the middle of `rect`, a few of them in the accent colour."""
    corners = [QPointF(math.cos(a), math.sin(a)) for a in map(math.radians, range(0, 360, 60))]
    across, down = 1.5 * radius, math.sqrt(3) * radius
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for column in range(int(rect.width() / across) + 2):
        for row in range(int(rect.height() / down) + 2):
            centre = QPointF(column * across, (row + column % 2 / 2) * down)
            away = centre - rect.center()
            distance = math.hypot(away.x() / rect.width(), away.y() / rect.height()) * 2
            if distance > _CLEAR_MIDDLE:
                edge = QColor(colours.accent if (column * 7 + row * 3) % 11 == 0 else colours.faint)
                edge.setAlphaF(min(0.5, (distance - _CLEAR_MIDDLE) * 0.9))
                painter.setPen(QPen(edge, 1.2))
                painter.drawPolygon([centre + corner * (radius - 4) for corner in corners])
