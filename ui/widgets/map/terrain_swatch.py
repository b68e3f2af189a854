"""A sample of a terrain, drawn as the map draws it."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from campaign.planet import Hex, Layout, Terrain, Tile
from ui.drawing.map import hex_shapes, terrain
from ui.views import hex_geometry


class TerrainSwatch(QWidget):
    def __init__(self, kind: Terrain, size: int) -> None:
        super().__init__()
        self._tile = Tile(Hex(0, 1), kind)
        self.setFixedSize(size, round(size * hex_geometry.APOTHEM) + 1)

    def paintEvent(self, event: QPaintEvent) -> None:
        radius = self.width() / 2
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(QRectF(self.rect()).center())
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(terrain.ground(self._tile)))
            painter.drawConvexPolygon(hex_shapes.hexagon(Layout.FLAT, radius))
            terrain.paint_motif(painter, self._tile, QPointF(), radius)
