"""Text that is set to a width, and can be drawn whole or a few lines at a time."""

from collections.abc import Iterator
from html import escape
from string import Template

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QAbstractTextDocumentLayout,
    QFont,
    QPainter,
    QTextBlock,
    QTextDocument,
    QTextOption,
)

import resources
from ui.drawing import theme
from ui.views import theme_colours
from ui.views.right_to_left import isolated
from ui.views.theme_colours import Theme

PAPER = theme_colours.load("light")


def line(text: object, style: str = "", above: int = 0) -> str:
    """Plain text as a paragraph in one of the styles of ``book.css``. No text makes nothing."""
    words = escape(isolated(str(text)))
    return words and f'<p class="{style}" style="margin-top: {above}px">{words}</p>'


class SetText(QTextDocument):
    def __init__(
        self,
        html: str,
        width: float,
        align: Qt.AlignmentFlag = Qt.AlignmentFlag.AlignLeft,
        colours: Theme = PAPER,
    ) -> None:
        super().__init__()
        font, option = theme.font(), QTextOption(align)
        font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        option.setUseDesignMetrics(True)
        self.setDefaultFont(font)
        self.setDefaultTextOption(option)
        self.setDocumentMargin(0)
        self.setIndentWidth(22)
        style = Template(resources.text("themes/book.css"))
        self.setDefaultStyleSheet(style.substitute(colours._asdict()))
        self.setHtml(f"<body>{html}</body>")
        self.setTextWidth(width)
        self.height = self.size().height() if html else 0

    def paint(self, painter: QPainter, corner: QPointF, top: float = 0, bottom: float = 0) -> None:
        """Draw it all, or only the lines between `top` and `bottom`, starting at `corner`."""
        painter.save()
        painter.translate(corner.x(), corner.y() - top)
        wanted = QAbstractTextDocumentLayout.PaintContext()
        first = QPointF(-4, self._clip_top(top) + 0.5)
        wanted.clip = QRectF(first, QPointF(self.textWidth() + 4, (bottom or self.height) - 0.5))
        self.documentLayout().draw(painter, wanted)
        painter.restore()

    def _clip_top(self, top: float) -> float:
        """Within a paragraph Qt also draws the line above the clip, so it starts one line lower."""
        for _, lines in self._paragraphs():
            if top in lines[1:-1]:
                return lines[lines.index(top) + 1]
        return top

    def breaks(self) -> Iterator[float]:
        """Where a page may end: not under a heading, nor one line from a paragraph's either end."""
        for block, lines in self._paragraphs():
            if block.previous().isValid() and not block.previous().blockFormat().headingLevel():
                yield lines[0]
            yield from lines[2:-1]

    def _paragraphs(self) -> Iterator[tuple[QTextBlock, list[float]]]:
        """Each comes with the tops of its lines."""
        block = self.firstBlock()
        while block.isValid():
            top, lines = self.documentLayout().blockBoundingRect(block).top(), block.layout()
            yield block, [top, *(top + lines.lineAt(n).y() for n in range(1, lines.lineCount()))]
            block = block.next()
