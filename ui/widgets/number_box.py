"""A box for a whole number."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Self

from PySide6.QtCore import Qt
from PySide6.QtGui import (
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QStatusTipEvent,
    QValidator,
    QWheelEvent,
)
from PySide6.QtWidgets import QApplication, QLineEdit, QSpinBox

from ui.widgets import drafts


class SelectingLine(QLineEdit):
    """A click selects all of its text, so that typing replaces it. A drag selects a part.

    Give it its box as a parent from the start. Without one, Qt pads it as a field of its own, and
    the padding stays and hides most of the text.
    """

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if not self.hasSelectedText():
            self.selectAll()


class Number(QSpinBox, drafts.Draft):
    """It shows whatever is typed. What is not a number in its range is refused with a message."""

    def __init__(self, name: str, value: int, least: int, most: int, *, step: int = 1) -> None:
        super().__init__()
        self.setLineEdit(SelectingLine(self))
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setRange(least, most)
        self.setSingleStep(step)
        self.setValue(value)
        self.setKeyboardTracking(False)
        self.built_with = self._before_typing = self.value()
        self.lineEdit().textEdited.connect(self._typed)

    def confirm(self) -> bool:
        """Take what has been typed as the value. If it cannot be, say why and return False."""
        if not self.lineEdit().isModified():
            return True
        typed, blank = self.cleanText(), bool(self.specialValueText())
        number = _whole_number(typed)
        if not typed or typed == self.specialValueText():
            number = self.minimum() if blank else self._before_typing
        fits = number is not None and self.minimum() <= number <= self.maximum()
        self.lineEdit().setModified(False)
        with self._changing():
            self.setValue(number if fits and number is not None else self._before_typing)
        if not fits:
            least = max(0, self.minimum()) if blank else self.minimum()
            wanted = f"Type a whole number from {least:,} to {self.maximum():,}."
            complaint = f'{self.accessibleName()} cannot be "{typed[:20]}". {wanted}'
            QApplication.sendEvent(self.window(), QStatusTipEvent(complaint))
        return fits

    def is_continued_by(self, successor: drafts.Draft) -> bool:
        """A form may have kept this box's last number, and built the successor with it."""
        kept = self.lineEdit().isModified() and successor.built_with == self._before_typing
        return kept or super().is_continued_by(successor)

    def take_over(self, old: Self) -> None:
        typing = old.lineEdit().isModified()  # Then Qt has taken half a number for its value.
        with self._changing():
            self.setValue(old._before_typing if typing else old.value())
        if typing:
            self.lineEdit().selectAll()
            self.lineEdit().insert(old.text())

    def validate(self, text: str, position: int) -> tuple[QValidator.State, str, int]:
        """Qt would swallow each key that does not lead to a number in the range."""
        verdict = super().validate(text, position)
        if verdict[0] == QValidator.State.Invalid:
            return QValidator.State.Intermediate, text, position
        return verdict

    def stepBy(self, steps: int) -> None:  # noqa: N802
        with self._changing():
            super().stepBy(steps)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and not self.confirm():
            self.selectAll()
            return
        if not self.lineEdit().isModified():
            self._before_typing = self.value()
        with drafts.using(self):
            super().keyPressEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        if not self.signalsBlocked():
            self.confirm()
        super().focusOutEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # Scrolling the page must not change an answer on it.

    def _typed(self) -> None:
        self.unsaved = True

    @contextmanager
    def _changing(self) -> Iterator[None]:
        self.unsaved = True
        with drafts.using(self):
            yield
        self._before_typing = self.value()


def _whole_number(typed: str) -> int | None:
    """
    >>> _whole_number("1,500"), _whole_number("1,5")
    (1500, None)
    """
    plain = re.fullmatch(r"[-+]?(\d{1,12}|\d{1,3}([, ]\d{3}){1,3})", typed)
    return int(re.sub("[, ]", "", typed)) if plain else None
