"""The map in the window: pan, zoom, hover and choose, by mouse, touchpad or keyboard."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import (
    QColor,
    QFocusEvent,
    QHelpEvent,
    QInputEvent,
    QKeyEvent,
    QMouseEvent,
    QNativeGestureEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QApplication, QToolTip, QWidget

from campaign.planet import Hex, Layout, Planet
from ui.drawing import pens, theme
from ui.drawing.map import backdrop, hex_shapes
from ui.drawing.map.legend import Legend
from ui.drawing.map.marks import paint_hover, paint_marks
from ui.drawing.map.painter import REACH, paint_map
from ui.views.map_scene import NO_MARKS, Marks, Scene
from ui.widgets import tab_order
from ui.widgets.map.camera import Camera
from ui.widgets.map.chunk_cache import ChunkCache
from ui.widgets.map.tool import Pointer, Tool
from ui.widgets.map.zoom_buttons import ZoomButtons
from ui.widgets.text import as_tooltip

_ZOOM_STEP = 1.25
_WHEEL_NOTCH = 120
_LEGEND_PIXELS = 11

# Seconds spent drawing chunks: briefly while the map moves, and longer once it has changed,
# when a patchwork of old and new would mislead.
_MOVING = 0.003
_CHANGED = 0.2

_ARROWS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}


class MapView(QWidget):
    """Shows a scene and says what was chosen. Whoever sets its marks decides what is selected."""

    chosen = Signal(object)
    """A tile's hex, or None for nothing."""
    entered = Signal()
    """Enter or Space was pressed, and no tool wanted it."""
    hovered = Signal(object)
    """The hex of the tile under the pointer, or None."""

    def __init__(self) -> None:
        super().__init__()
        self.describe: Callable[[Hex], str] = lambda place: self._scene.planet[place].title
        """Gives a tile's tooltip, as plain text."""
        self.tool: Tool | None = None
        """Has the left button and the space bar, if there is one. The other buttons still pan."""
        self._using: Tool | None = None
        self._scene, self._marks = Scene(Planet(), {}), NO_MARKS
        self._camera = Camera()
        self._hover: Hex | None = None
        self._grip: QPointF | None = None
        self._dragging = self._by_keyboard = False
        self._chunks = ChunkCache(self._draw_chunk)
        self._patience = _CHANGED
        self._idle = QTimer(self, singleShot=True, interval=0)
        self._idle.timeout.connect(self._draw_ahead)
        self._buttons = ZoomButtons(self, self.zoom, self.fit)
        self._lay_out()
        self.setAccessibleName("Map")
        self.setProperty("heart", True)  # F6 leaps here, past the controls above it.
        self.setAccessibleDescription(
            "Arrow keys choose a tile. Plus and minus zoom, and 0 shows the whole map."
        )
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMouseTracking(True)
        self.setMinimumSize(280, 240)

    @property
    def marks(self) -> Marks:
        return self._marks

    @property
    def cursor_hex(self) -> Hex | None:
        """Where the arrow keys start from."""
        return (self._hover if self.tool else None) or self._marks.selected

    @property
    def settled(self) -> bool:
        """Whether all that is in view has been drawn at its present size."""
        self._chunks.look_at(self._camera.view, QRectF(self.rect()), self.devicePixelRatioF())
        return self._chunks.complete

    def set_scene(self, scene: Scene) -> None:
        """Show a map, fitted until the user pans or zooms."""
        self._scene = scene
        self._set_hover(None)
        self._chunks.clear()
        self.fit()
        self._changed()

    def update_scene(self, scene: Scene) -> None:
        """Show the same map, with another backdrop or layout, from where it is seen now."""
        self._scene = scene
        self.redraw()

    def set_marks(self, marks: Marks) -> None:
        old, self._marks = self._marks, marks
        if old.on_tiles != marks.on_tiles:
            self._chunks.expire()
            self._changed()
        self.update()

    def tiles_changed(self, hexes: Iterable[Hex]) -> None:
        """Redraw some tiles, and the neighbours whose borders and coasts depend on them."""
        boxes = {place: hex_shapes.bounds(self._layout, [place]) for place in hexes}
        self._chunks.forget(hex_shapes.grown(box, 1 + REACH) for box in boxes.values())
        for place, box in boxes.items():
            if place in self._scene.planet:
                self._camera.extend(box)
        if self._hover not in self._scene.planet and not self.tool:
            self._set_hover(None)
        self._changed()

    def redraw(self) -> None:
        """Draw everything again, as after a change of theme, colours or layout."""
        self._chunks.expire()
        self._buttons.dress()
        self._measure()
        self._changed()

    def fit(self) -> None:
        self._measure()
        self._camera.fit()
        self.update()

    def zoom(self, steps: float) -> None:
        """Zoom in about the middle, or out if `steps` is negative."""
        self._zoom_by(_ZOOM_STEP**steps, self._camera.stage.center())

    def reveal(self, place: Hex) -> None:
        """Pan just far enough to show the whole of a hex."""
        self._camera.reveal(hex_shapes.centre(self._layout, place, 1))
        self.update()

    def point_at(self, place: Hex) -> None:
        """Bring a hex into view, and put the keyboard's cursor on it."""
        self.reveal(place)
        self._set_hover(place)

    def point_of(self, place: Hex) -> QPoint:
        return self._camera.view.point_of(self._layout, place).toPoint()

    def hex_at(self, point: QPoint | QPointF) -> Hex:
        """The hex under a point, whether or not it holds a tile."""
        return self._camera.view.hex_at(self._layout, QPointF(point))

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            self._show_tooltip(event)
            return True
        pinch = Qt.NativeGestureType.ZoomNativeGesture
        if isinstance(event, QNativeGestureEvent) and event.gestureType() == pinch:
            self._zoom_by(1 + event.value(), event.position())
            return True
        return super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()

    def paintEvent(self, event: QPaintEvent) -> None:
        view, rect, colours = self._camera.view, QRectF(self.rect()), theme.current()
        self._chunks.look_at(view, rect, self.devicePixelRatioF())
        self._chunks.prepare(self._patience)
        self._patience = _MOVING
        with QPainter(self) as painter:
            painter.fillRect(rect, QColor(colours.canvas))
            painter.translate(view.origin)
            self._chunks.paint(painter)
            if self._hover:
                paint_hover(painter, self._layout, self._hover, view.radius)
            paint_marks(painter, self._scene, self._marks, view.radius, view.area(rect))
            if self.tool:
                self.tool.paint(painter, view.radius)
            painter.translate(-view.origin)
            strip = QRectF(self._camera.stage.bottomLeft(), rect.bottomRight())
            painter.fillRect(strip, pens.faded(colours.canvas, 0.92))
            self._legend.paint(painter, strip)
            if self._by_keyboard and self.hasFocus():
                painter.setPen(pens.pen(colours.text, 1))
                painter.drawRect(rect.adjusted(0.5, 0.5, -0.5, -0.5))
        self._idle.start()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._by_keyboard = False
        if self._using:
            return
        if self.tool and event.button() == Qt.MouseButton.LeftButton:
            if self._camera.stage.contains(event.position()):
                self._using = self.tool
                self.tool.press(self._pointer(event.position(), event))
                self.update()
        else:
            self._grip, self._dragging = event.position(), False

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._using:
            self._using.drag(self._pointer(event.position(), event))
            self.update()
        if self._grip is None or not event.buttons():
            self._set_hover(self._tile_at(event.position()))
            return
        moved = event.position() - self._grip
        if self._dragging or moved.manhattanLength() >= QApplication.startDragDistance():
            self._grip, self._dragging = event.position(), True
            self.setCursor(Qt.CursorShape.ClosedHandCursor)
            self._camera.pan(moved)
            self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._using and event.button() == Qt.MouseButton.LeftButton:
            tool, self._using = self._using, None
            tool.release()
            self.update()
        clicked = self._grip is not None and not self._dragging
        self._grip, self._dragging = None, False
        self.unsetCursor()
        if clicked and event.button() == Qt.MouseButton.LeftButton:
            self.chosen.emit(self._tile_at(event.position()))

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._by_keyboard = event.reason() in tab_order.REASONS
        self.update()

    def leaveEvent(self, event: QEvent) -> None:
        self._set_hover(None)

    def wheelEvent(self, event: QWheelEvent) -> None:
        notches = event.angleDelta().y() / _WHEEL_NOTCH
        self._zoom_by(_ZOOM_STEP**notches, event.position())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self._by_keyboard = True
        match event.key():
            case key if key in _ARROWS and self.tool:
                self._step_cursor(*_ARROWS[key])
            case key if key in _ARROWS:
                self._step(*_ARROWS[key])
            case Qt.Key.Key_Plus | Qt.Key.Key_Equal:
                self.zoom(1)
            case Qt.Key.Key_Minus:
                self.zoom(-1)
            case Qt.Key.Key_0:
                self.fit()
            case key if key in tab_order.PRESSING_KEYS and self.tool and self._hover:
                self.tool.press(self._pointer(QPointF(self.point_of(self._hover)), event))
                self.tool.release()
                self.update()
            case key if key in tab_order.PRESSING_KEYS:
                self.entered.emit()
            case Qt.Key.Key_Escape if self._using:
                self._using.cancel()
                self._using = None
                self.update()
            case Qt.Key.Key_Escape:
                self.chosen.emit(None)
            case _:
                super().keyPressEvent(event)

    @property
    def _layout(self) -> Layout:
        return self._scene.planet.layout

    def _lay_out(self) -> None:
        """The map has the room above the legend."""
        self._legend = Legend(self.width() - 16, _LEGEND_PIXELS)
        stage = QRectF(0, 0, self.width(), self.height() - round(self._legend.height) - 8)
        self._camera.resize(stage)
        corner = stage.bottomRight().toPoint() - QPoint(12, 12)
        self._buttons.move(corner - self._buttons.rect().bottomRight())

    def _measure(self) -> None:
        """On a grid, a ring of empty hexes is left to build on."""
        planet, picture = self._scene.planet, self._scene.backdrop
        bounds = hex_shapes.bounds(self._layout, planet or [Hex(0, 1)])
        if picture and self._marks.grid:
            bounds = bounds.united(backdrop.box(picture))
        self._camera.frame(bounds, 1.5 * self._marks.grid)

    def _zoom_by(self, factor: float, about: QPointF) -> None:
        self._camera.zoom(factor, about)
        self.update()

    def _step(self, across: int, down: int) -> None:
        """Choose the next tile in a direction, or the middle one if none is chosen yet."""
        planet, start = self._scene.planet, self._marks.selected
        if start is None:
            middle = self.hex_at(self._camera.stage.center())
            place = min(planet, key=lambda each: self._layout.distance(middle, each), default=None)
        else:
            place = hex_shapes.next_tile(planet, start, across, down)
        if place:
            self.reveal(place)
            self.chosen.emit(place)

    def _step_cursor(self, across: int, down: int) -> None:
        """With a tool, the arrows move over empty hexes too."""
        start = self.cursor_hex or self.hex_at(self._camera.stage.center())
        self.point_at(Hex(start.column + across, start.row + down))

    def _pointer(self, point: QPointF, event: QInputEvent) -> Pointer:
        keys = Qt.KeyboardModifier.ShiftModifier | Qt.KeyboardModifier.ControlModifier
        spot = (point - self._camera.view.origin) / self._camera.view.radius
        return Pointer(spot, self.hex_at(point), bool(event.modifiers() & keys))

    def _tile_at(self, point: QPointF) -> Hex | None:
        """With a tool, an empty hex will do."""
        place = self.hex_at(point)
        wanted = self.tool or place in self._scene.planet
        return place if wanted and self._camera.stage.contains(point) else None

    def _set_hover(self, place: Hex | None) -> None:
        if place != self._hover:
            self._hover = place
            QToolTip.hideText()
            self.update()
            self.hovered.emit(place)

    def _show_tooltip(self, event: QHelpEvent) -> None:
        place = self._tile_at(QPointF(event.pos()))
        text = self.describe(place) if place and place in self._scene.planet else ""
        QToolTip.showText(event.globalPos(), as_tooltip(text), self)

    def _changed(self) -> None:
        self._patience = _CHANGED
        self.update()

    def _draw_chunk(self, painter: QPainter, radius: float, area: QRectF) -> None:
        painter.fillRect(hex_shapes.grown(area, 1), QColor(theme.current().canvas))
        paint_map(painter, self._scene, self._marks, radius, area)

    def _draw_ahead(self) -> None:
        """Between frames, finish what is in view, then what a pan would bring into it."""
        if not self.settled:
            self._chunks.prepare(4 * _MOVING)
            self.update()
        elif not self._chunks.prepare(_MOVING, ahead=True):
            self._idle.start()
