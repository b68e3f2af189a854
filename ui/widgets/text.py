"""Labels and tooltips. Whatever they are given stays plain text."""

from typing import Literal

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QWidget

from ui.drawing import icons, theme
from ui.views.right_to_left import isolated

Role = Literal["body", "hero", "title", "figure", "lead", "strong", "small", "section"]
Tone = Literal["text", "muted", "good", "bad", "accent"]

LEFT = Qt.AlignmentFlag.AlignLeft
CENTRE = Qt.AlignmentFlag.AlignHCenter
RIGHT = Qt.AlignmentFlag.AlignRight


class Text(QLabel):
    """A few words, at their natural width."""

    def __init__(
        self,
        text: str = "",
        role: Role = "body",
        tone: Tone = "text",
        align: Qt.AlignmentFlag = LEFT,
    ) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setText(text)
        self.setProperty("role", role)
        self.setProperty("tone", tone)
        self.setAlignment(align | Qt.AlignmentFlag.AlignVCenter)

    def setText(self, text: str) -> None:  # noqa: N802
        super().setText(isolated(text))


class Prose(Text):
    """Text that wraps."""

    def __init__(
        self,
        text: str = "",
        role: Role = "body",
        tone: Tone = "text",
        align: Qt.AlignmentFlag = LEFT,
    ) -> None:
        super().__init__(text, role, tone, align)
        self.setWordWrap(True)
        self.setMinimumWidth(1)  # Or one very long word would stretch the whole screen.

    def say(self, text: str) -> None:
        """Show `text`, or take no room if there is none."""
        self.setText(text)
        self.setHidden(not text)


class Name(Text):
    """One line that shortens itself to fit, for names that users choose."""

    def minimumSizeHint(self) -> QSize:
        return QSize(24, super().minimumSizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        shown = self.fontMetrics().elidedText(
            self.text(), Qt.TextElideMode.ElideRight, self.width() + 1
        )
        explain(self, "" if shown == self.text() else self.text())
        with QPainter(self) as painter:
            painter.drawText(self.rect(), self.alignment(), shown)


class Icon(QWidget):
    def __init__(self, name: str, colour: str = "", size: int = 16) -> None:
        super().__init__()
        self._name, self._colour = name, colour
        self.setFixedSize(size, size)

    def paintEvent(self, event: QPaintEvent) -> None:
        colour = theme.matching(self._colour) or theme.current().muted
        with QPainter(self) as painter:
            icons.paint(painter, self._name, QRectF(self.rect()), colour)


def hint(text: str) -> Prose:
    """A quiet line of explanation."""
    return Prose(text, "small", "muted")


def error_line() -> Prose:
    """A hidden line on which a form says what is wrong with it."""
    line = Prose("", "small", "bad")
    line.hide()
    return line


def as_tooltip(text: str) -> str:
    """Qt guesses whether a tooltip is markup, so it is always given markup."""
    escaped = isolated(text).replace("&", "&amp;").replace("<", "&lt;")
    return text and f'<p style="white-space: pre-wrap">{escaped}</p>'


def explain(widget: QWidget, text: str) -> None:
    """Give a control a tooltip, and screen readers the same words."""
    widget.setToolTip(as_tooltip(text))
    widget.setAccessibleDescription(text)


def literal(text: str) -> str:
    """Text for a button or a menu, where Qt would take ``&`` to mark a shortcut."""
    return text.replace("&", "&&")
