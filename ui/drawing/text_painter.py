"""Drawing a line of text: plain, outlined, or on a rounded label."""

from collections.abc import Iterable
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPainterPath, QPen

from ui.drawing import icons, theme
from ui.drawing.pens import faded, pen, square
from ui.views.colours import DARK
from ui.views.right_to_left import isolated


class TextPainter:
    """Draws one line of plain text at a time, in one size and weight."""

    def __init__(self, pixels: int, *, bold: bool) -> None:
        self.pixels = pixels
        self._font = theme.font(pixels, bold=bold)
        # Unhinted text takes the same room on every screen and page.
        self._font.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
        self._font.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
        self._metrics = QFontMetricsF(self._font)
        self._drop = self._metrics.capHeight() / 2

    def width(self, text: str) -> float:
        return self._metrics.horizontalAdvance(text)

    def elided(self, text: str, width: float) -> str:
        return self._metrics.elidedText(text, Qt.TextElideMode.ElideRight, width)

    def write(
        self, painter: QPainter, middle: QPointF, text: str, colour: str, *, halo: bool = False
    ) -> None:
        """Centre text on a point."""
        if halo:
            self.outline(painter, middle, text, pen(faded(DARK, 0.92), 1.5 + self.pixels * 0.2))
        self.write_all(painter, [(self._centred(middle, text), text)], colour)

    def outline(self, painter: QPainter, middle: QPointF, text: str, line: QPen) -> None:
        """Draw a line around the letters that `write` would put there."""
        outline = QPainterPath()
        outline.addText(self._centred(middle, text), self._font, isolated(text))
        painter.strokePath(outline, line)

    def start(self, left: float, level: float) -> QPointF:
        """Where a line begins if its capitals are to be centred on `level`."""
        return QPointF(left, round(level + self._drop))

    def write_all(
        self, painter: QPainter, lines: Iterable[tuple[QPointF, str]], colour: str
    ) -> None:
        """Write many lines, each from its `start`."""
        painter.setFont(self._font)
        painter.setPen(QColor(colour))
        for start, text in lines:
            painter.drawText(start, isolated(text))

    def _centred(self, middle: QPointF, text: str) -> QPointF:
        return self.start(middle.x() - self.width(text) / 2, middle.y())


def sized_text(pixels: float, *, bold: bool = True) -> TextPainter:
    return _text_painter(max(1, round(pixels)), bold)


@lru_cache(maxsize=128)
def _text_painter(pixels: int, bold: bool) -> TextPainter:
    return TextPainter(pixels, bold=bold)


def chip(
    painter: QPainter,
    middle: QPointF,
    letters: TextPainter,
    text: str,
    *,
    fill: str,
    colour: str,
    icon: str = "",
    icon_colour: str = "",
) -> None:
    """Draw a rounded label that holds text, an icon or both."""
    height = letters.pixels * 1.45
    side = letters.pixels * 1.05 if icon else 0
    gap = letters.pixels * 0.15 if icon and text else 0
    content = side + gap + letters.width(text)
    width = max(height, content + letters.pixels * 0.7) if text else height
    painter.setPen(pen(faded(DARK, 0.75), 1))
    painter.setBrush(QColor(fill))
    box = QRectF(middle.x() - width / 2, middle.y() - height / 2, width, height)
    painter.drawRoundedRect(box, height / 2, height / 2)
    if icon:
        place = square(middle + QPointF((side - content) / 2, 0), side)
        icons.paint(painter, icon, place, icon_colour or colour)
    letters.write(painter, middle + QPointF((side + gap) / 2, 0), text, colour)
