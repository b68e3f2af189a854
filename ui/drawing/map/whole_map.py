"""Drawing the whole map, fitted to a rectangle or as a thumbnail."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QImage, QPainter

from ui.drawing.map import hex_shapes
from ui.drawing.map.marks import paint_selection
from ui.drawing.map.painter import paint_map
from ui.drawing.map.viewport import Viewport
from ui.views.map_scene import NO_MARKS, Marks, Scene
from ui.views.territory_names import place_names


def draw_fitted(
    painter: QPainter, rect: QRectF, scene: Scene, marks: Marks = NO_MARKS, *, seen_at: float = 1
) -> None:
    """Draw the map as large as `rect` allows, over whatever is there.

    A political map's names can be read when the drawing is shrunk to `seen_at` times its size.
    A drawing that picks out one tile has none, since they would hide it.
    """
    bounds = hex_shapes.bounds(scene.planet.layout, scene.planet)
    view = Viewport.fitting(bounds, QRectF(rect))
    area = view.area(QRectF(rect))
    pixels = max(bounds.width(), bounds.height()) * view.radius * seen_at
    names = place_names(scene, marks, pixels) if marks.political and not marks.selected else ()
    painter.save()
    painter.translate(view.origin)
    paint_map(painter, scene, marks, view.radius, area, names=names)
    paint_selection(painter, scene, marks, view.radius)
    painter.restore()


def thumbnail(scene: Scene, size: QSize, marks: Marks = NO_MARKS) -> QImage:
    """The map alone, on a clear background that suits either theme, to be shown at half size."""
    image = QImage(size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as painter:
        draw_fitted(painter, QRectF(image.rect()), scene, marks, seen_at=0.5)
    return image
