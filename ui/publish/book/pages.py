"""The pages of a book, which are filled from the top down. Lengths are in 96ths of an inch."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPdfWriter

from ui.drawing import text_painter
from ui.publish.book.text import PAPER, SetText, line

_SIDES, _TOP, _BOTTOM = 76, 68, 84


class Block(NamedTuple):
    """Something that is never split between two pages."""

    height: float
    paint: Callable[[QPainter, QRectF], object]


class Pages:
    """With no `output` nothing is drawn, which is how the chapters' page numbers are found."""

    def __init__(
        self, size: QSizeF, title: str, output: tuple[QPdfWriter, QPainter] | None = None
    ) -> None:
        self.sheet = QRectF(QPointF(), size)
        self.width = size.width() - 2 * _SIDES
        self.starts: dict[str, int] = {}
        """The number of the page on which each chapter begins."""
        self._title, self._output = title, output
        self._number, self._chapter, self._y = 1, "", float(_TOP)

    @property
    def room(self) -> float:
        return self.sheet.height() - _BOTTOM - self._y

    def draw(self, paint: Callable[[QPainter, QRectF], object], box: QRectF) -> None:
        if self._output:
            _, painter = self._output
            painter.save()
            paint(painter, box)
            painter.restore()

    def chapter(self, name: str, kicker: str, *, shares_page: bool = False) -> None:
        """Begin a chapter on a new page or, if it `shares_page`, wherever there is room."""
        self._chapter = name
        if shares_page and self.room > self.sheet.height() / 3:
            self.skip(36)
        else:
            self._turn_page()
        self.starts[name] = self._number
        self.write(line(kicker.upper(), "kicker") + line(name, "chapter"))
        self.skip(8)
        self.place(Block(3, _underline))
        self.skip(18)

    def skip(self, height: float) -> None:
        if self._y > _TOP:
            self._y += height

    def keep_together(self, height: float) -> None:
        if height > self.room and self._y > _TOP:
            self._turn_page()

    def place(self, block: Block) -> None:
        self.keep_together(block.height)
        self.draw(block.paint, QRectF(_SIDES, self._y, self.width, block.height))
        self._y += block.height

    def write(self, html: str) -> None:
        """Text runs on over as many pages as it needs."""
        text, top = SetText(html, self.width), 0.0
        while text.height - top > self.room:
            fitting = [each for each in text.breaks() if top < each <= top + self.room]
            if fitting or self._y == _TOP:
                bottom = max(fitting, default=top + self.room)
                self.place(_lines(text, top, bottom))
                top = bottom
            self._turn_page()
        self.place(_lines(text, top, text.height))

    def _turn_page(self) -> None:
        if self._output:
            self._output[0].newPage()
        self._number, self._y = self._number + 1, _TOP
        self.draw(self._paint_foot, QRectF(_SIDES, self.sheet.height() - 58, self.width, 20))

    def _paint_foot(self, painter: QPainter, box: QRectF) -> None:
        painter.fillRect(QRectF(box.left(), box.top(), box.width(), 0.6), QColor(PAPER.line))
        title = text_painter.sized_text(12, bold=False).elided(self._title, box.width() * 0.7)
        corner, folio = box.topLeft() + QPointF(0, 8), f"{self._chapter} · {self._number}"
        SetText(line(title, "small"), box.width()).paint(painter, corner)
        SetText(line(folio, "small"), box.width(), Qt.AlignmentFlag.AlignRight).paint(
            painter, corner
        )


def _lines(text: SetText, top: float, bottom: float) -> Block:
    return Block(bottom - top, lambda painter, box: text.paint(painter, box.topLeft(), top, bottom))


def _underline(painter: QPainter, box: QRectF) -> None:
    painter.fillRect(QRectF(box.left(), box.top(), 56, box.height()), QColor(PAPER.primary))
