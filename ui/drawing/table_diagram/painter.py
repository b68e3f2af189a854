"""Draws a table diagram on any surface."""

from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPolygonF

from campaign.battle.table import FOOT
from ui.drawing import icons, theme
from ui.drawing.pens import faded, pen, square
from ui.drawing.table_diagram.layout import PIN, Frame, Label, Layout, Measure, pin_text
from ui.drawing.text_painter import sized_text
from ui.views import theme_colours
from ui.views.colours import legible_on, mixed
from ui.views.table_diagram import Diagram, Pin, Zone

_BLACK, _WHITE = "#000000", "#ffffff"
_PAPER = theme_colours.load("light")._replace(
    card=_WHITE, text=_BLACK, muted="#333333", faint="#777777", accent=_BLACK, accent_text=_BLACK
)
_FELT = "#4f7a5c"
_HATCH = 9


class DraggedPin(NamedTuple):
    """The pin that a player is dragging."""

    pin: int
    refused: bool = False
    rings: float = 0
    """The radius, in inches, to mark about each of the other pins."""


def paint_diagram(
    painter: QPainter,
    rect: QRectF,
    diagram: Diagram,
    *,
    paper: bool = False,
    grip: DraggedPin | None = None,
) -> None:
    """Draw to scale, as large as fits. `paper` saves ink, and needs no colour to be read."""
    if rect.isEmpty():
        return
    frame = Frame(rect, diagram.table, paper=paper)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(rect.topLeft())
    painter.scale(frame.zoom, frame.zoom)
    _Drawing(painter, frame, diagram, paper=paper).draw(grip)
    painter.restore()


class _Drawing:
    def __init__(self, painter: QPainter, frame: Frame, diagram: Diagram, *, paper: bool) -> None:
        self._painter = painter
        self._frame = frame
        self._diagram = diagram
        self._paper = paper
        self._look = _PAPER if paper else theme.current()
        self._felt = _WHITE if paper else mixed(self._look.card, _FELT, 0.13)
        self._layout = Layout(frame, diagram)

    def draw(self, grip: DraggedPin | None) -> None:
        diagram, layout, look = self._diagram, self._layout, self._look
        self._painter.fillRect(self._frame.board, QColor(self._felt))
        for index, zone in enumerate(diagram.zones):
            self._zone(zone, rising=index % 2 == 0)
        self._grid()
        if grip and grip.rings:
            self._rings(grip)
        self._border()
        held = grip.pin if grip else None
        signal = look.bad if grip and grip.refused else look.accent_text
        for index, tapes in enumerate(layout.tapes):
            for tape in tapes:
                self._stroke(_dashed(signal if index == held else look.muted, 0.9), tape.line)
        for zone, label in zip(diagram.zones, layout.zones, strict=True):
            colour = _BLACK if self._paper else mixed(zone.colour, look.text, 0.55)
            self._write(label, colour, backed=self._paper)
        for index, tapes in enumerate(layout.tapes):
            for tape in tapes:
                self._write(tape.label, signal if index == held else look.text, backed=True)
        for pin in diagram.pins:
            self._scatter(pin)
        for index in sorted(range(len(diagram.pins)), key=lambda each: each == held):
            self._pin(diagram.pins[index], layout.pins[index], grip if index == held else None)

    def _zone(self, zone: Zone, *, rising: bool) -> None:
        painter, outline = self._painter, self._frame.outline(zone.polygon)
        if self._paper:
            self._hatch(
                outline, mixed(mixed(zone.colour, _BLACK, 0.3), _WHITE, 0.45), rising=rising
            )
            painter.setPen(pen(_BLACK, 0.9))
            painter.setBrush(Qt.BrushStyle.NoBrush)
        else:
            painter.setPen(pen(mixed(zone.colour, self._look.text, 0.15), 1.4))
            painter.setBrush(faded(zone.colour, 0.22))
        painter.drawPolygon(outline)

    def _hatch(self, outline: QPolygonF, colour: str, *, rising: bool) -> None:
        """Draw each line, as Qt's hatch brushes are bitmaps that print at the printer's size."""
        box, clip = outline.boundingRect(), QPainterPath()
        clip.addPolygon(outline)
        self._painter.save()
        self._painter.setClipPath(clip, Qt.ClipOperation.IntersectClip)
        start, end = (box.bottom(), box.top()) if rising else (box.top(), box.bottom())
        xs = range(round(box.left() - box.height()), round(box.right()), _HATCH)
        self._stroke(pen(colour, 0.45), *(QLineF(x, start, x + box.height(), end) for x in xs))
        self._painter.restore()

    def _grid(self) -> None:
        table, at = self._diagram.table, self._frame.at
        xs, ys = (range(FOOT, round(side), FOOT) for side in (table.length, table.width))
        self._stroke(
            pen("#999999", 0.4) if self._paper else pen(faded(self._look.text, 0.11), 1),
            *(QLineF(at((x, 0)), at((x, table.width))) for x in xs),
            *(QLineF(at((0, y)), at((table.length, y))) for y in ys),
        )

    def _rings(self, grip: DraggedPin) -> None:
        painter, radius = self._painter, grip.rings * self._frame.inch
        painter.save()
        painter.setClipRect(self._frame.board, Qt.ClipOperation.IntersectClip)
        painter.setPen(_dashed(faded(self._look.bad, 0.7), 1))
        painter.setBrush(faded(self._look.bad, 0.07))
        for index, pin in enumerate(self._diagram.pins):
            if index != grip.pin and not pin.gone:
                painter.drawEllipse(self._frame.at(pin.point), radius, radius)
        painter.restore()

    def _border(self) -> None:
        """The table's rim, and all that is written outside it."""
        painter, look = self._painter, self._look
        painter.setPen(pen(_BLACK if self._paper else look.faint, 1.6))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRect(self._frame.board)
        for edge, label in self._layout.edges.items():
            named = self._diagram.edges.get(edge)
            if named:
                self._stroke(pen(look.accent, 3.5), self._frame.side(edge))
            self._write(label, look.accent_text if named else look.muted)
        for depth in self._layout.depths:
            self._depth(depth)
        self._write(self._layout.caption, look.muted)

    def _depth(self, depth: Measure) -> None:
        line = depth.line
        tick = QPointF(0, 2.5) if line.dx() else QPointF(2.5, 0)
        ends = (QLineF(end - tick, end + tick) for end in (line.p1(), line.p2()))
        self._stroke(pen(self._look.muted, 0.8), line, *ends)
        self._write(depth.label, self._look.text)

    def _scatter(self, pin: Pin) -> None:
        if pin.came_from is None or pin.came_from == pin.point:
            return
        painter, colour = self._painter, self._look.accent_text
        path = QLineF(self._frame.at(pin.point), self._frame.at(pin.came_from))
        self._stroke(pen(colour, 1.4), path)
        if path.length() > PIN:
            tip = path.pointAt((PIN / 2 + 1) / path.length())
            barbs = (QLineF.fromPolar(6, path.angle() + turn) for turn in (-30, 30))
            self._stroke(pen(colour, 1.4), *(barb.translated(tip) for barb in barbs))
        painter.setBrush(QColor(self._felt))
        painter.drawEllipse(path.p2(), 3, 3)

    def _pin(self, pin: Pin, box: QRectF, grip: DraggedPin | None) -> None:
        painter, look = self._painter, self._look
        if grip:
            painter.setPen(pen(look.bad if grip.refused else look.accent_text, 2))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(box.adjusted(-3, -3, 3, 3), PIN / 2 + 3, PIN / 2 + 3)
        if pin.gone:
            fill, ink, rim = self._felt, look.muted, _dashed(look.muted, 1)
        elif self._paper:
            fill, ink, rim = mixed(pin.colour or _WHITE, _WHITE, 0.75), _BLACK, pen(_BLACK, 1.4)
        else:
            fill = look.bad if grip and grip.refused else pin.colour or look.text
            ink, rim = legible_on(fill), pen(mixed(fill, look.text, 0.55), 1.4)
        painter.setPen(rim)
        painter.setBrush(QColor(fill))
        painter.drawRoundedRect(box, PIN / 2, PIN / 2)
        middle = box.center()
        if pin.icon:
            place = QPointF(box.left() + 14, middle.y()) if pin.label else middle
            icons.paint(painter, pin.icon, square(place, 16), ink)
            middle += QPointF(9, 0)
        sized_text(13).write(painter, middle, pin_text(pin), ink)
        if pin.gone:
            strike = QLineF(box.bottomLeft(), box.topRight())
            self._stroke(pen(_BLACK if self._paper else look.bad, 1.6), strike)

    def _stroke(self, line_pen: QPen, *lines: QLineF) -> None:
        self._painter.setPen(line_pen)
        for line in lines:
            self._painter.drawLine(line)

    def _write(self, label: Label, colour: str, *, backed: bool = False) -> None:
        painter = self._painter
        painter.save()
        if backed and label.text:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(self._felt))
            painter.drawRoundedRect(label.box, 4, 4)
        painter.translate(label.middle)
        painter.rotate(-90 if label.upright else 0)
        label.letters.write(painter, QPointF(), label.text, colour)
        painter.restore()


def _dashed(colour: QColor | str, width: float) -> QPen:
    line = pen(colour, width)
    line.setDashPattern([3, 3.5])
    return line
