"""A widget that shows a map at any position and zoom. `MapView` adds the mouse and keyboard."""

from collections.abc import Iterable
from dataclasses import replace
from functools import reduce

from PySide6.QtCore import QPoint, QPointF, QRectF, Qt, QTimer
from PySide6.QtGui import (
    QColor,
    QPainter,
    QPaintEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import QWidget

from campaign.planet import Hex, Layout, Planet
from ui.drawing import pens, theme
from ui.drawing.map import arrows, backdrop, hex_shapes
from ui.drawing.map.legend import Legend
from ui.drawing.map.map_area import REACH
from ui.drawing.map.marks import paint_selection
from ui.drawing.map.painter import paint_map
from ui.drawing.map.viewport import Viewport
from ui.views.map_scene import NO_MARKS, Marks, Scene
from ui.views.territory_names import DESKTOP_PIXELS, Name, place_names
from ui.widgets.map.camera import Camera
from ui.widgets.map.chunk_cache import ChunkCache
from ui.widgets.map.zoom_buttons import ZoomButtons

ZOOM_STEP = 1.25
_LEGEND_PIXELS = 11
_NAMES_UNTIL = 36
"""Once the smallest empire's name is this many pixels tall, the names make way for the tiles."""

# A frame spends little time drawing chunks while the map moves. It spends longer once the map has
# changed, when a patchwork of old and new would mislead.
_SECONDS_WHILE_MOVING = 0.003
_SECONDS_AFTER_CHANGE = 0.2


class MapCanvas(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._scene, self._marks = Scene(Planet(), {}), NO_MARKS
        self._names: tuple[Name, ...] = ()
        self._camera = Camera()
        self._chunks = ChunkCache(self._draw_chunk)
        self._seconds_to_draw = _SECONDS_AFTER_CHANGE
        self._idle = QTimer(self, singleShot=True, interval=0)
        self._idle.timeout.connect(self._draw_ahead)
        self._buttons = ZoomButtons(self, self.zoom, self.fit)
        self._lay_out()
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setMinimumSize(280, 240)

    @property
    def scene(self) -> Scene:
        return self._scene

    @property
    def marks(self) -> Marks:
        return self._marks

    @property
    def settled(self) -> bool:
        """Whether all that is in view has been drawn at its present size."""
        self._look()
        return self._chunks.complete

    def set_scene(self, scene: Scene) -> None:
        """Show a map, fitted until the user pans or zooms."""
        self._take(scene)
        self._chunks.clear()
        self.fit()
        self._changed()

    def update_scene(self, scene: Scene) -> None:
        """Show the same map, with another backdrop or layout, without moving the view."""
        self._take(scene)
        self.redraw()

    def set_marks(self, marks: Marks) -> None:
        old, self._marks = self._marks, marks
        if replace(old, fronts=marks.fronts).on_tiles != marks.on_tiles:
            self._chunks.expire()
            self._changed()
        elif fronts := set(old.fronts) ^ set(marks.fronts):
            self._look()
            areas = (arrows.extent(self._layout, each, self._camera.view.radius) for each in fronts)
            self._chunks.expire_part(reduce(QRectF.united, areas))
            self._changed()
        self.update()

    def tiles_changed(self, hexes: Iterable[Hex]) -> None:
        """Redraw some tiles, and the neighbours whose borders and coasts depend on them."""
        boxes = {place: hex_shapes.bounds(self._layout, [place]) for place in hexes}
        self._chunks.forget(hex_shapes.grown(box, 1 + REACH) for box in boxes.values())
        for place, box in boxes.items():
            if place in self._scene.planet:
                self._camera.extend(box)
        self._changed()

    def redraw(self) -> None:
        """Draw everything again, as after a change of theme, colours or layout."""
        self._chunks.expire()
        self._buttons.apply_theme()
        self._measure()
        self._changed()

    def fit(self) -> None:
        self._measure()
        self._camera.fit()
        self.update()

    def zoom(self, steps: float) -> None:
        """Zoom in about the middle, or out if `steps` is negative."""
        self._zoom_by(ZOOM_STEP**steps, self._camera.stage.center())

    def reveal(self, place: Hex) -> None:
        """Pan just far enough to show the whole of a hex."""
        self._camera.reveal(hex_shapes.centre(self._layout, place, 1))
        self.update()

    def point_of(self, place: Hex) -> QPoint:
        return self._camera.view.point_of(self._layout, place).toPoint()

    def hex_at(self, point: QPoint | QPointF) -> Hex:
        """The hex under a point, whether or not it holds a tile."""
        return self._camera.view.hex_at(self._layout, QPointF(point))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()

    def paintEvent(self, event: QPaintEvent) -> None:
        view, rect, colours = self._camera.view, QRectF(self.rect()), theme.current()
        self._look()
        self._chunks.prepare(self._seconds_to_draw)
        self._seconds_to_draw = _SECONDS_WHILE_MOVING
        with QPainter(self) as painter:
            painter.fillRect(rect, QColor(colours.canvas))
            painter.translate(view.origin)
            self._chunks.paint(painter)
            self._paint_over_tiles(painter, view)
            painter.translate(-view.origin)
            strip = QRectF(self._camera.stage.bottomLeft(), rect.bottomRight())
            painter.fillRect(strip, pens.faded(colours.canvas, 0.92))
            self._legend.paint(painter, strip)
        self._idle.start()

    @property
    def _layout(self) -> Layout:
        return self._scene.planet.layout

    def _look(self) -> None:
        self._chunks.look_at(self._camera.view, QRectF(self.rect()), self.devicePixelRatioF())

    def _paint_over_tiles(self, painter: QPainter, view: Viewport) -> None:
        paint_selection(painter, self._scene, self._marks, view.radius)

    def _take(self, scene: Scene) -> None:
        old, self._scene = self._scene, scene
        if old.key != scene.key:
            self._lay_out()

    def _lay_out(self) -> None:
        """The map has the room above the legend."""
        self._legend = Legend(self.width() - 16, _LEGEND_PIXELS, self._scene.key)
        stage = QRectF(0, 0, self.width(), self.height() - round(self._legend.height) - 8)
        self._camera.resize(stage)
        corner = stage.bottomRight().toPoint() - QPoint(12, 12)
        self._buttons.move(corner - self._buttons.rect().bottomRight())

    def _measure(self) -> None:
        """Tell the camera the map's size. The editor's grid adds a ring of empty hexes."""
        planet, picture = self._scene.planet, self._scene.backdrop
        bounds = hex_shapes.bounds(self._layout, planet or [Hex(0, 1)])
        if picture and self._marks.grid:
            bounds = bounds.united(backdrop.box(picture))
        self._camera.frame(bounds, 1.5 * self._marks.grid)

    def _zoom_by(self, factor: float, about: QPointF) -> None:
        self._camera.zoom(factor, about)
        self._seconds_to_draw = 0  # The first frame only scales the chunks that are there.
        self.update()

    def _changed(self) -> None:
        # Names would hide the targets that are being chosen from.
        named = self._marks.political and not self._marks.targets
        names = place_names(self._scene, self._marks, DESKTOP_PIXELS) if named else ()
        if names != self._names:
            self._names = names
            self._chunks.expire()
        self._seconds_to_draw = _SECONDS_AFTER_CHANGE
        self.update()

    def _draw_chunk(self, painter: QPainter, radius: float, area: QRectF) -> None:
        painter.fillRect(hex_shapes.grown(area, 1), QColor(theme.current().canvas))
        far = any(name.size * radius < _NAMES_UNTIL for name in self._names)
        paint_map(painter, self._scene, self._marks, radius, area, names=self._names if far else ())

    def _draw_ahead(self) -> None:
        """Between frames, finish what is in view, then what a pan would bring into it."""
        if not self.settled:
            self._chunks.prepare(4 * _SECONDS_WHILE_MOVING)
            self.update()
        elif not self._chunks.prepare(_SECONDS_WHILE_MOVING, ahead=True):
            self._idle.start()
