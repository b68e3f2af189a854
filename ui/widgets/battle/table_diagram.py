"""A table diagram whose pins can be moved, by mouse or keyboard."""

from collections.abc import Callable

from PySide6.QtCore import QPoint, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from campaign.battle.table import Point, inches
from ui.drawing import theme
from ui.drawing.table_diagram.layout import Frame, pin_box
from ui.drawing.table_diagram.painter import DraggedPin, paint_diagram
from ui.views.table_diagram import Diagram

_SNAP = 0.5
_NOTE_HEIGHT = 32
_ARROWS: dict[int, Point] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}
_HINT = "Drag a marker to move it, or choose one with Space and use the arrow keys."
_KEYS = "Arrows move it an inch, or half with Shift. Enter puts it down; Esc puts it back."


class DiagramView(QWidget):
    """`check` says why a pin may not stand somewhere. `moved` is called after a legal drop.

    Without `moved`, it is only a picture.
    """

    def __init__(
        self,
        diagram: Diagram,
        *,
        check: Callable[[int, Point], str | None] = lambda _index, _point: None,
        moved: Callable[[int, Point], object] | None = None,
        rings: float = 0,
    ) -> None:
        super().__init__()
        self.diagram = diagram
        pins = enumerate(diagram.pins if moved else ())
        self._movable = [index for index, pin in pins if pin.movable and not pin.gone]
        self._check = check
        self._moved = moved
        self._rings = rings
        self._held: int | None = None
        self._point: Point = (0, 0)
        self._drag: QPointF | None = None
        """From the pointer to the middle of the pin, while the mouse has it."""
        self.reason = ""
        """Why the pin in hand, or the last one dropped, may not stand there."""
        self.setAccessibleName("Table diagram")
        self.setMouseTracking(True)
        self.setMinimumSize(300, 240)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus if self._movable else Qt.FocusPolicy.NoFocus)
        self._refresh()

    def point_of(self, point: Point) -> QPoint:
        """Where in the widget a place on the table is drawn."""
        frame = self._frame()
        return (frame.at(point) * frame.zoom).toPoint()

    def sizeHint(self) -> QSize:
        return QSize(560, 400)

    def paintEvent(self, _event: QPaintEvent) -> None:
        look, frame = theme.current(), self._frame()
        grip = (
            None if self._held is None else DraggedPin(self._held, bool(self.reason), self._rings)
        )
        with QPainter(self) as painter:
            paint_diagram(painter, self._picture(), self._shown(), grip=grip)
            if self._movable:
                painter.setFont(theme.font(12, bold=bool(self.reason)))
                quiet = look.text if self.hasFocus() else look.muted
                painter.setPen(QColor(look.bad if self.reason else quiet))
                painter.drawText(
                    QRectF(4, frame.foot * frame.zoom, self.width() - 8, _NOTE_HEIGHT),
                    Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap,
                    self._note(),
                )

    def mousePressEvent(self, event: QMouseEvent) -> None:
        index = self._pin_under(event.position())
        if event.button() == Qt.MouseButton.LeftButton and index is not None:
            self._pick_up(index)
            self._drag = QPointF(self.point_of(self._point)) - event.position()
            self.setCursor(Qt.CursorShape.ClosedHandCursor)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._drag is not None:
            frame = self._frame()
            self._carry(frame.under((event.position() + self._drag) / frame.zoom))
        elif self._pin_under(event.position()) is None:
            self.unsetCursor()
        else:
            self.setCursor(Qt.CursorShape.OpenHandCursor)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and self._drag is not None:
            self._put_down()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, movable, held = event.key(), self._movable, self._held
        typed = event.text().casefold()
        named = [at for at in movable if typed and self.diagram.pins[at].label.casefold() == typed]
        if named:
            self._pick_up(named[0])
        elif movable and key == Qt.Key.Key_Space:
            self._pick_up(movable[0 if held is None else (movable.index(held) + 1) % len(movable)])
        elif held is not None and key in _ARROWS:
            step = _SNAP if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else 1
            (x, y), (across, down) = self._point, _ARROWS[key]
            self._carry((x + across * step, y + down * step))
        elif held is not None and key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._put_down()
        elif held is not None and key == Qt.Key.Key_Escape:
            self._put_back()
        else:
            super().keyPressEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        if self._held is not None:
            self._put_back()
        super().focusOutEvent(event)

    def _pick_up(self, index: int) -> None:
        self._held, self._point, self._drag = index, self.diagram.pins[index].point, None
        self.reason = ""
        self._refresh()

    def _carry(self, point: Point) -> None:
        x, y = (round(each / _SNAP) * _SNAP for each in point)
        point = self.diagram.table.clamped((x, y))
        if self._held is not None and point != self._point:
            self._point = point
            self.reason = self._check(self._held, point) or ""
            self._refresh()

    def _put_down(self) -> None:
        index, before = self._held, self.diagram
        if not self.reason:
            self.diagram = self._shown()
        self._let_go()
        # This comes last, because the callback may replace this widget.
        if self._moved and index is not None and self.diagram != before:
            self._moved(index, self._point)

    def _put_back(self) -> None:
        self.reason = ""
        self._let_go()

    def _let_go(self) -> None:
        self._held = self._drag = None
        self.unsetCursor()
        self._refresh()

    def _refresh(self) -> None:
        shown = self._shown()
        sentences = [f"{shown.table}."]
        for pin in shown.pins:
            gaps = shown.table.nearest_edges(pin.point)
            distances = [f"{inches(gap)} from {edge}" for edge, gap in gaps.items()]
            sentences.append(f"{pin.label}: {'destroyed' if pin.gone else ', '.join(distances)}.")
        self.setAccessibleDescription(" ".join([*sentences, self._note()]).strip())
        self.update()

    def _note(self) -> str:
        if self.reason or not self._movable:
            return self.reason
        if self._held is None:
            return _HINT
        return _KEYS if self._drag is None else "Let go to put it down."

    def _shown(self) -> Diagram:
        if self._held is None:
            return self.diagram
        return self.diagram.with_pin_at(self._held, self._point)

    def _picture(self) -> QRectF:
        return QRectF(self.rect()).adjusted(0, 0, 0, -_NOTE_HEIGHT if self._movable else 0)

    def _frame(self) -> Frame:
        return Frame(self._picture(), self.diagram.table)

    def _pin_under(self, position: QPointF) -> int | None:
        frame = self._frame()
        place = position / frame.zoom
        boxes = {index: pin_box(frame, self.diagram.pins[index]) for index in self._movable}
        near = [at for at, box in boxes.items() if box.adjusted(-5, -5, 5, 5).contains(place)]
        return min(
            near, key=lambda at: (boxes[at].center() - place).manhattanLength(), default=None
        )
