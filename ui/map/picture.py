"""The whole map at once: fitted to a rectangle, as an image, or as a small still widget."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from ui.map import geometry
from ui.map.marks import paint_marks
from ui.map.painter import paint_map
from ui.map.scene import NO_MARKS, Marks, Scene
from ui.map.viewport import Viewport


def draw_fitted(painter: QPainter, rect: QRectF, scene: Scene, marks: Marks = NO_MARKS) -> None:
    """Draw the map as large as `rect` allows, over whatever is there."""
    view = Viewport.fitting(geometry.bounds(scene.planet.layout, scene.planet), QRectF(rect))
    area = view.area(QRectF(rect))
    painter.save()
    painter.translate(view.origin)
    paint_map(painter, scene, marks, view.radius, area)
    paint_marks(painter, scene, marks, view.radius, area)
    painter.restore()


def thumbnail(scene: Scene, size: QSize) -> QImage:
    """The map alone, on a clear background that suits either theme."""
    image = QImage(size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as painter:
        draw_fitted(painter, QRectF(image.rect()), scene)
    return image


class MiniMap(QWidget):
    """A few tiles to look at, on whatever lies behind them."""

    def __init__(self, scene: Scene, marks: Marks = NO_MARKS) -> None:
        super().__init__()
        self.setAccessibleName("Map extract")
        self._scene, self._marks = scene, marks

    def sizeHint(self) -> QSize:
        return QSize(200, 208)

    def minimumSizeHint(self) -> QSize:
        return QSize(120, 124)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            draw_fitted(painter, QRectF(self.rect()), self._scene, self._marks)
