"""Where the table and each piece of lettering go, so that nothing covers anything else."""

from collections.abc import Iterable, Iterator
from itertools import product
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPolygonF

from campaign.battle.table import Edge, Point, Polygon, Table, inches
from ui.drawing.text_painter import TextPainter, sized_text
from ui.views.table_diagram import Diagram, Pin, Zone

PIN = 22
OUTWARDS = {
    Edge.NORTH: QPointF(0, -1),
    Edge.EAST: QPointF(1, 0),
    Edge.SOUTH: QPointF(0, 1),
    Edge.WEST: QPointF(-1, 0),
}
_MARGIN = 24
_FOOTER = 14
_LONGEST_PIN_LABEL = 70


class Frame:
    """Fits a table into a rectangle. Drawing is in units of `zoom`, from the rectangle's corner."""

    def __init__(self, rect: QRectF, table: Table, *, paper: bool = False) -> None:
        if paper:
            # A page may be measured in anything, so its lettering is a share of the whole.
            self.zoom = min(rect.width() / 400, rect.height() / 274)
        else:
            self.zoom = min(max(min(rect.width() / 500, rect.height() / 340), 0.85), 1.2)
        self.bounds = QRectF(0, 0, rect.width() / self.zoom, rect.height() / self.zoom)
        room = self.bounds.adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN - _FOOTER)
        self.inch = max(min(room.width() / table.length, room.height() / table.width), 0.01)
        self.board = QRectF(0, 0, table.length * self.inch, table.width * self.inch)
        self.board.moveCenter(room.center())
        self.foot = self.board.bottom() + _MARGIN + _FOOTER

    def at(self, point: Point) -> QPointF:
        return self.board.topLeft() + QPointF(*point) * self.inch

    def under(self, place: QPointF) -> Point:
        point = (place - self.board.topLeft()) / self.inch
        return point.x(), point.y()

    def outline(self, polygon: Polygon) -> QPolygonF:
        return QPolygonF([self.at(corner) for corner in polygon])

    def side(self, edge: Edge) -> QLineF:
        board = self.board
        start = board.topLeft() if edge in (Edge.NORTH, Edge.WEST) else board.bottomRight()
        end = board.topRight() if edge in (Edge.NORTH, Edge.EAST) else board.bottomLeft()
        return QLineF(start, end)


class Label(NamedTuple):
    text: str
    middle: QPointF
    letters: TextPainter
    upright: bool = False
    """Whether it reads from bottom to top."""

    @property
    def box(self) -> QRectF:
        box = QRectF(0, 0, self.letters.width(self.text) + 6, self.letters.pixels + 3)
        box = box.transposed() if self.upright else box
        box.moveCenter(self.middle)
        return box


class Measure(NamedTuple):
    line: QLineF
    label: Label


class Layout:
    """Places the labels in turn, each in the best place that is still free."""

    def __init__(self, frame: Frame, diagram: Diagram) -> None:
        self._frame = frame
        self._diagram = diagram
        self._figures = sized_text(11, bold=False)
        self.pins = [pin_box(frame, pin) for pin in diagram.pins]
        self._taken = [box.adjusted(-2, -2, 2, 2) for box in self.pins]
        self._lines: list[QRectF] = []
        self._taken += [
            _around(QLineF(frame.at(pin.came_from), frame.at(pin.point)), 3)
            for pin in diagram.pins
            if pin.came_from
        ]
        self.edges = {edge: self._best([self._edge_name(edge)]) for edge in Edge}
        self.caption = self._best([self._caption()])
        self.depths = [depth for zone in diagram.zones for depth in self._depths(zone)]
        tapes = [list(self._measuring_lines(pin)) for pin in diagram.pins]
        self._lines = [_around(line, 1) for pair in tapes for _, line in pair]
        self.tapes = [
            [Measure(line, self._best(self._along(edge, line), line)) for edge, line in pair]
            for pair in tapes
        ]
        self.zones = [self._best(self._zone_names(zone)) for zone in diagram.zones]

    def _best(self, choices: Iterable[Label], tape: QLineF | None = None) -> Label:
        """The first choice that covers nothing, or else the one that covers least."""
        own = None if tape is None else _around(tape, 1)
        lines = [line for line in self._lines if own is None or line != own]
        tried = []
        for label in choices:
            box = label.box
            cost = 20 * _covered(box, self._taken) + _covered(box, lines)
            tried.append((cost, label))
            if not cost:
                break
        _, best = min(tried, key=lambda each: each[0])
        self._taken.append(best.box)
        return best

    def _edge_name(self, edge: Edge) -> Label:
        side, letters = self._frame.side(edge), sized_text(11)
        text, name = edge.name[0], self._diagram.edges.get(edge)
        if name:
            text = letters.elided(f"{text} · {_one_line(name)}", max(side.length(), 60))
        upright = bool(name and OUTWARDS[edge].x())
        return Label(text, side.center() + OUTWARDS[edge] * 15, letters, upright)

    def _caption(self) -> Label:
        board = self._frame.board
        middle = QPointF(board.center().x(), self._frame.foot - _FOOTER / 2 - 1)
        return Label(f"{self._diagram.table} · each square is a foot", middle, self._figures)

    def _depths(self, zone: Zone) -> Iterator[Measure]:
        """How far a zone runs along the table's edges, unless it runs the whole way."""
        table, frame = self._diagram.table, self._frame
        shown = set()
        for edge in Edge:
            ends = sorted(p for p in zone.polygon if abs(table.clearances(p)[edge]) < 0.01)
            if len(ends) < 2:
                continue
            line = QLineF(frame.at(ends[0]), frame.at(ends[-1]))
            text, upright = inches(line.length() / frame.inch), bool(OUTWARDS[edge].x())
            if line.length() > frame.side(edge).length() - 0.01 or (text, upright) in shown:
                continue
            shown.add((text, upright))
            places = (line.pointAt(t) + OUTWARDS[edge] * 16 for t in (0.5, 0.3, 0.7, 0.1, 0.9))
            label = self._best(Label(text, place, self._figures, upright) for place in places)
            yield Measure(line.translated(OUTWARDS[edge] * 6), label)

    def _measuring_lines(self, pin: Pin) -> Iterator[tuple[Edge, QLineF]]:
        if not pin.gone:
            start = self._frame.at(pin.point)
            for edge, distance in self._diagram.table.nearest_edges(pin.point).items():
                end = start + OUTWARDS[edge] * distance * self._frame.inch
                yield edge, QLineF(start, end)

    def _along(self, edge: Edge, line: QLineF) -> Iterator[Label]:
        """Label a measuring line. A label that does not fit on the line names its edge."""
        text = inches(line.length() / self._frame.inch)
        clear = min(PIN / 2 / max(line.length(), 1), 1)
        shares = (0.5, 0.35, 0.65, 0.2, 0.8, 0.1, 0.9)
        places = [line.pointAt(clear + (1 - clear) * share) for share in shares]
        labels = [Label(text, place, self._figures) for place in places]
        text = f"{text} {edge.name[0]}"
        wide = self._figures.width(text) / 2 + 6
        aside = QPointF(0, 9) if OUTWARDS[edge].x() else QPointF(wide, 0)
        places = [place + aside * way for way in (-1, 1) for place in places]
        near = (
            line.p1() + QPointF(x * (wide + PIN / 2), y * PIN)
            for x, y in product((0, -1, 1), (0, -1, 1, -1.7, 1.7))
        )
        places += sorted(near, key=lambda place: QLineF(place, line.p1()).length())
        labels += [Label(text, place, self._figures) for place in places]
        yield from (label for label in labels if self._frame.board.contains(label.box))
        yield from (label for label in labels if self._frame.bounds.contains(label.box))
        yield labels[0]

    def _zone_names(self, zone: Zone) -> Iterator[Label]:
        """Place a zone's name near its middle, shortened if there is no room for all of it."""
        outline = self._frame.outline(zone.polygon)
        box, corners = outline.boundingRect(), outline.toList()
        middle = sum(corners, QPointF()) / len(corners)
        steps = [step / 16 for step in range(-7, 8)]
        places = sorted(
            (middle + QPointF(x * box.width(), y * box.height()) for x, y in product(steps, steps)),
            key=lambda place: (place - middle).manhattanLength(),
        )
        for pixels, width in ((12, 220), (10, 160), (9, 120), (9, 80), (9, 56), (9, 32)):
            letters = sized_text(pixels)
            text = letters.elided(_one_line(zone.label), width)
            for upright, place in product((False, True), places):
                label = Label(text, place, letters, upright)
                if _holds(outline, label.box):
                    yield label
        yield Label(text, middle, letters, upright=box.height() > box.width())


def pin_text(pin: Pin) -> str:
    return sized_text(13).elided(_one_line(pin.label), _LONGEST_PIN_LABEL)


def pin_box(frame: Frame, pin: Pin) -> QRectF:
    width = sized_text(13).width(pin_text(pin)) + (20 if pin.icon and pin.label else 0)
    box = QRectF(0, 0, max(PIN, width + 10), PIN)
    box.moveCenter(frame.at(pin.point))
    return box


def _one_line(text: str) -> str:
    return " ".join(text.split())


def _around(line: QLineF, room: float) -> QRectF:
    return QRectF(line.p1(), line.p2()).normalized().adjusted(-room, -room, room, room)


def _covered(box: QRectF, others: Iterable[QRectF]) -> float:
    shared = (box.intersected(other) for other in others if box.intersects(other))
    return sum(part.width() * part.height() for part in shared)


def _holds(outline: QPolygonF, box: QRectF) -> bool:
    box = box.adjusted(-2, -2, 2, 2)
    corners = box.topLeft(), box.bottomRight(), box.topRight(), box.bottomLeft()
    return all(outline.containsPoint(corner, Qt.FillRule.OddEvenFill) for corner in corners)
