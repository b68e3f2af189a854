"""Lays out a battle sheet on one page, in black on white."""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import count

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QPainter, QTextLayout, QTextOption

from ui.drawing import theme
from ui.drawing.pens import pen
from ui.drawing.table_diagram.painter import paint_diagram
from ui.views.battle_sheet.model import Blanks, Checklist, Column, Item, Line, Section, Sheet, Track
from ui.views.right_to_left import isolated
from ui.views.table_diagram import Diagram

# Lengths are in the page's own units. A fuller sheet is laid out wider, so it prints smaller.
BODY = 12
_NARROWEST = 700
_WIDENING = 1.03
_GUTTER = 22
_ROW = 21
_TICK = 10
_BLANK = 26
_ENTRY = 150
_FEW_ENTRIES = 12
"""A checklist no longer than this takes more lines rather than shorten a name."""
_DIAGRAM = QSizeF(370, 254)
_BLACK, _GREY = "#000000", "#999999"
_LEFT, _MIDDLE, _RIGHT = 0, 0.5, 1


def fitted(sheet: Sheet, diagram: Diagram | None, paper: QSizeF) -> "Page":
    """The sheet in the largest lettering that keeps it to one page."""
    widths = (_NARROWEST * _WIDENING**step for step in count())
    pages = (Page(sheet, diagram, paper * (width / paper.width())) for width in widths)
    return next(page for page in pages if page.fits)


def _font(pixels: int = BODY, *, bold: bool = False) -> QFont:
    font = theme.font(pixels, bold=bold)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return font


class Page:
    """Each method that lays something out takes the height of its top, and returns its bottom."""

    def __init__(self, sheet: Sheet, diagram: Diagram | None, size: QSizeF) -> None:
        self.width = size.width()
        self._diagram = diagram
        self._draw_calls: list[Callable[[QPainter], object]] = []
        y = self._header(sheet)
        for section in sheet.sections:
            if section.on_paper:
                y = self._section(section, y)
        self.fits = y <= size.height()
        self._notes(y, size.height())

    def paint(self, painter: QPainter, width: float) -> None:
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(width / self.width, width / self.width)
        for draw in self._draw_calls:
            painter.setPen(pen(_BLACK, 0.9))
            draw(painter)
        painter.restore()

    def _header(self, sheet: Sheet) -> float:
        third = self.width * 0.38
        self._label(sheet.title, QRectF(0, 0, self.width - third, 36), _font(26, bold=True))
        side = QRectF(self.width - third, 2, third, 17)
        self._label(sheet.kind, side, _font(13, bold=True), _RIGHT)
        self._label(sheet.occasion or "Hexfront", side.translated(0, 16), _font(), _RIGHT)
        self._ruled_line(QLineF(0, 41, self.width, 41), _BLACK, 2)
        return 43

    def _title(self, title: str, y: float) -> float:
        font = _font(bold=True)
        end = self._label(title.upper(), QRectF(0, y + 8, self.width, 16), font)
        self._ruled_line(QLineF(end + 8, y + 16, self.width, y + 16), _BLACK, 0.7)
        return y + 27

    def _section(self, section: Section, y: float) -> float:
        y = self._title(section.title, y) if section.title else y + 6
        room, ends = self.width, []
        if section.diagram and self._diagram:
            room -= _DIAGRAM.width() + _GUTTER / 2
            box = QRectF(QPointF(self.width - _DIAGRAM.width(), y - 4), _DIAGRAM)
            self._draw_calls.append(
                partial(paint_diagram, rect=box, diagram=self._diagram, paper=True)
            )
            ends.append(box.bottom() - 4)
        stride = (room + _GUTTER) / len(section.columns)
        for index, column in enumerate(section.columns):
            ends.append(self._column(column, index * stride, y, stride - _GUTTER))
        for index in range(1, len(section.columns)):
            x = index * stride - _GUTTER / 2
            self._ruled_line(QLineF(x, y + 2, x, max(ends) - 2))
        return self._items(section.footing, 0, max(ends) + 4 * bool(section.footing), self.width)

    def _column(self, column: Column, x: float, y: float, width: float) -> float:
        if column.heading:
            font = _font(17 if column.figure else 14, bold=True)
            box = QRectF(x, y, width, font.pixelSize() + 6)
            taken = self._label(column.figure, box, font, _RIGHT)
            self._label(column.heading, box.adjusted(0, 0, -taken - 10, 0), font)
            y = box.bottom() + 1
        return self._items(column.items, x, y, width)

    def _items(self, items: Iterable[Item], x: float, y: float, width: float) -> float:
        for item in items:
            match item:
                case Line():
                    y = self._line(item, x, y, width)
                case Checklist():
                    y = self._checklist(item, x, y, width)
                case Blanks():
                    y = self._blanks(item, x, y, width)
                case Track():
                    y = self._track(item, x, y, width)
        return y

    def _line(self, line: Line, x: float, y: float, width: float) -> float:
        if line.tick:
            self._box(x, y + 2.5, _TICK)
            x, width = x + _TICK + 6, width - _TICK - 6
        layout, option = QTextLayout(isolated(str(line)), _font()), QTextOption()
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        option.setUseDesignMetrics(True)
        layout.setTextOption(option)
        layout.setFormats([_bold(isolated(line.lead))])
        layout.beginLayout()
        while (row := layout.createLine()).isValid():
            row.setLineWidth(width)
            row.setPosition(QPointF(x, y))
            y += BODY * 1.22
        layout.endLayout()
        self._draw_calls.append(lambda painter: layout.draw(painter, QPointF()))
        return y + 2

    def _checklist(self, checklist: Checklist, x: float, y: float, width: float) -> float:
        font, needed = _font(), [float(_ENTRY)]
        if len(checklist.entries) <= _FEW_ENTRIES:
            metrics = QFontMetricsF(font)
            needed += (metrics.horizontalAdvance(each) + _TICK + 10 for each in checklist.entries)
        across = max(1, int(width // max(needed)))
        stride, down = width / across, -(-len(checklist.entries) // across)
        for index, entry in enumerate(checklist.entries):
            left, top = x + index // down * stride, y + index % down * 15
            self._box(left, top + 2.5, _TICK)
            self._label(entry, QRectF(left + _TICK + 5, top, stride - _TICK - 9, 15), font)
            if not entry:
                self._ruled_line(QLineF(left + _TICK + 5, top + 13, left + stride - 9, top + 13))
        return y + down * 15 + 2

    def _blanks(self, blanks: Blanks, x: float, y: float, width: float) -> float:
        left, y, font = x, y + 4, _font(bold=True)
        for label, boxes in blanks.fields:
            needed = QFontMetricsF(font).horizontalAdvance(label) + boxes * (_BLANK + 3) + 3
            if left > x and left + needed > x + width:
                left, y = x, y + _BLANK + 4
            left += self._label(label, QRectF(left, y, width, _BLANK), font) + 6
            for _ in range(boxes):
                self._box(left, y, _BLANK)
                left += _BLANK + 3
            left += 13
        return y + _BLANK + 2

    def _track(self, track: Track, x: float, y: float, width: float) -> float:
        start = x + (135 if track.rows else 0)
        stride = (x + width - start) / len(track.turns)
        for index, turn in enumerate(track.turns):
            cell = QRectF(start + index * stride + _TICK, y, stride - _TICK, _ROW - 3)
            taken = self._label(turn, cell, _font(bold=True), _MIDDLE)
            self._box(cell.center().x() - taken / 2 - _TICK - 5, y + 4, _TICK)
        for label, *cells in track.rows:
            y += _ROW - 2
            self._ruled_line(QLineF(x, y, x + width, y))
            self._label(label, QRectF(x, y, start - x, _ROW - 2), _font(bold=True))
            for index, text in enumerate(cells):
                cell = QRectF(start + index * stride, y, stride, _ROW - 2)
                self._label(text, cell, _font(), _MIDDLE)
        return y + _ROW

    def _notes(self, y: float, foot: float) -> None:
        """Whatever room is left over is ruled for writing on."""
        if foot - y > 2.5 * _ROW:
            for level in range(round(self._title("Notes", y)) + _ROW - 5, round(foot), _ROW):
                self._ruled_line(QLineF(0, level, self.width, level))

    def _label(self, text: str, box: QRectF, font: QFont, along: float = _LEFT) -> float:
        """One line, shortened to fit its box. Returns its width."""
        metrics = QFontMetricsF(font)
        text = metrics.elidedText(text, Qt.TextElideMode.ElideMiddle, box.width())
        width = metrics.horizontalAdvance(text)
        start = QPointF(
            box.left() + (box.width() - width) * along, box.center().y() + metrics.capHeight() / 2
        )

        def write(painter: QPainter) -> None:
            painter.setFont(font)
            painter.drawText(start, isolated(text))

        self._draw_calls.append(write)
        return width

    def _box(self, x: float, y: float, side: float) -> None:
        self._draw_calls.append(lambda painter: painter.drawRect(QRectF(x, y, side, side)))

    def _ruled_line(self, line: QLineF, colour: str = _GREY, weight: float = 0.5) -> None:
        def draw(painter: QPainter) -> None:
            painter.setPen(pen(colour, weight))
            painter.drawLine(line)

        self._draw_calls.append(draw)


def _bold(lead: str) -> QTextLayout.FormatRange:
    span = QTextLayout.FormatRange()
    span.start, span.length = 0, len(lead.encode("utf-16-le")) // 2  # Qt counts in UTF-16.
    span.format.setFont(_font(bold=True))
    return span
