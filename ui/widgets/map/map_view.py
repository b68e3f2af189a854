"""The map in the window: pan, zoom, hover and choose, by mouse, touchpad or keyboard."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QFocusEvent,
    QHelpEvent,
    QInputEvent,
    QKeyEvent,
    QMouseEvent,
    QNativeGestureEvent,
    QPainter,
    QPaintEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QApplication, QToolTip

from campaign.planet import Hex
from ui.drawing import pens, theme
from ui.drawing.map import army_counters
from ui.drawing.map.marks import paint_hover
from ui.drawing.map.viewport import Viewport
from ui.views import hex_geometry
from ui.views.map_counters import ShownCounter
from ui.views.map_scene import Scene
from ui.widgets import tab_order
from ui.widgets.map.map_canvas import ZOOM_STEP, MapCanvas
from ui.widgets.map.tool import Pointer, Tool
from ui.widgets.text import as_tooltip

_WHEEL_NOTCH = 120

_ARROWS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}


class MapView(MapCanvas):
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
        """An editing tool takes over the left button and the space bar. Other buttons still pan."""
        self.counter_tool: Callable[[ShownCounter], Tool | None] = lambda _counter: None
        """Gives the tool that takes over when the left button is pressed on an army's counter."""
        self._tool_in_use: Tool | None = None
        self._hover: Hex | None = None
        self._drag_from: QPointF | None = None
        self._dragging = self._by_keyboard = False
        self.setAccessibleName("Map")
        self.setProperty("main_control", True)  # F6 jumps here, past the controls above it.
        self.setAccessibleDescription(
            "Arrow keys choose a tile. Plus and minus zoom, and 0 shows the whole map."
        )
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMouseTracking(True)

    @property
    def cursor_hex(self) -> Hex | None:
        """Where the arrow keys start from."""
        return (self._hover if self.tool else None) or self._marks.selected

    def set_scene(self, scene: Scene) -> None:
        super().set_scene(scene)
        self._set_hover(None)

    def tiles_changed(self, hexes: Iterable[Hex]) -> None:
        super().tiles_changed(hexes)
        if self._hover not in self._scene.planet and not self.tool:
            self._set_hover(None)

    def point_at(self, place: Hex) -> None:
        """Bring a hex into view, and put the keyboard's cursor on it."""
        self.reveal(place)
        self._set_hover(place)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            self._show_tooltip(event)
            return True
        pinch = Qt.NativeGestureType.ZoomNativeGesture
        if isinstance(event, QNativeGestureEvent) and event.gestureType() == pinch:
            self._zoom_by(1 + event.value(), event.position())
            return True
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self._by_keyboard and self.hasFocus():
            with QPainter(self) as painter:
                painter.setPen(pens.pen(theme.current().text, 1))
                painter.drawRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._by_keyboard = False
        if self._tool_in_use:
            return
        pointer = self._pointer(event.position(), event)
        if event.button() == Qt.MouseButton.LeftButton and (tool := self._tool_for(pointer)):
            if self._camera.stage.contains(event.position()):
                self._tool_in_use = tool
                tool.press(pointer)
                self.update()
        else:
            self._drag_from, self._dragging = event.position(), False

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._tool_in_use:
            self._tool_in_use.drag(self._pointer(event.position(), event))
            self.update()
        if self._drag_from is None or not event.buttons():
            self._set_hover(self._tile_at(event.position()))
            return
        moved = event.position() - self._drag_from
        if self._dragging or moved.manhattanLength() >= QApplication.startDragDistance():
            self._drag_from, self._dragging = event.position(), True
            self.setCursor(Qt.CursorShape.ClosedHandCursor)
            self._camera.pan(moved)
            self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._tool_in_use and event.button() == Qt.MouseButton.LeftButton:
            tool, self._tool_in_use = self._tool_in_use, None
            tool.release()
            self.update()
        clicked = self._drag_from is not None and not self._dragging
        self._drag_from, self._dragging = None, False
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
        self._zoom_by(ZOOM_STEP**notches, event.position())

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
            case Qt.Key.Key_Escape if self._tool_in_use:
                self._tool_in_use.cancel()
                self._tool_in_use = None
                self.update()
            case Qt.Key.Key_Escape:
                self.chosen.emit(None)
            case _:
                super().keyPressEvent(event)

    def _paint_over_tiles(self, painter: QPainter, view: Viewport) -> None:
        if self._hover:
            paint_hover(painter, self._scene, self._marks, self._hover, view.radius)
        super()._paint_over_tiles(painter, view)
        if tool := self._tool_in_use or self.tool:
            tool.paint(painter, view.radius)

    def _tool_for(self, pointer: Pointer) -> Tool | None:
        radius = self._camera.view.radius
        x, y, side = pointer.point.x(), pointer.point.y(), army_counters.side_at(radius) / radius
        under = [each for each in self._scene.counters if each.covers(x, y, side)]
        return self.tool or (self.counter_tool(under[-1]) if under else None)

    def _step(self, across: int, down: int) -> None:
        """Choose the next tile in a direction, or the middle one if none is chosen yet."""
        planet, start = self._scene.planet, self._marks.selected
        if start is None:
            middle = self.hex_at(self._camera.stage.center())
            place = min(planet, key=lambda each: self._layout.distance(middle, each), default=None)
        else:
            place = hex_geometry.next_tile(planet, start, across, down)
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
        """The hex of the tile under a point. With a tool, an empty hex counts too."""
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
