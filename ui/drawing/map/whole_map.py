"""Drawing the whole map, fitted to a rectangle or as a thumbnail."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QImage, QPainter

from ui.drawing.map import hex_shapes
from ui.drawing.map.marks import paint_selection
from ui.drawing.map.painter import paint_map
from ui.drawing.map.viewport import Viewport
from ui.views.map_scene import NO_MARKS, Marks, Scene


def draw_fitted(painter: QPainter, rect: QRectF, scene: Scene, marks: Marks = NO_MARKS) -> None:
    """Draw the map as large as `rect` allows, over whatever is there."""
    view = Viewport.fitting(hex_shapes.bounds(scene.planet.layout, scene.planet), QRectF(rect))
    area = view.area(QRectF(rect))
    painter.save()
    painter.translate(view.origin)
    paint_map(painter, scene, marks, view.radius, area)
    paint_selection(painter, scene, marks, view.radius)
    painter.restore()


def thumbnail(scene: Scene, size: QSize) -> QImage:
    """The map alone, on a clear background that suits either theme."""
    image = QImage(size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as painter:
        draw_fitted(painter, QRectF(image.rect()), scene)
    return image
