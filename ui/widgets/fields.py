"""Fields to type in and lists to pick from, each with a name for screen readers."""

from collections.abc import Callable, Mapping
from typing import Generic, Self, TypeVar

from PySide6.QtCore import QMetaMethod, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QLineEdit,
    QPlainTextEdit,
    QStyle,
    QStyleOptionComboBox,
    QStylePainter,
)

from ui.widgets import drafts
from ui.widgets.buttons import CheckBox
from ui.widgets.number_box import Number as Number

T = TypeVar("T")


class Picker(QComboBox, drafts.Draft, Generic[T]):
    """A drop-down list of values, by their labels."""

    def __init__(
        self,
        name: str,
        options: Mapping[T, str],
        chosen: T | None = None,
        changed: Callable[[T], object] | None = None,
    ) -> None:
        super().__init__()
        self._values = list(options)
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizeAdjustPolicy(self.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(8)
        self.setMaxVisibleItems(16)
        self.addItems(list(options.values()))
        self.choose(chosen)
        self.built_with, self._changed = self.value if options else None, changed
        self.activated.connect(self._picked)

    @property
    def value(self) -> T:
        return self._values[self.currentIndex()]

    def choose(self, value: T | None) -> None:
        self.setCurrentIndex(next((i for i, v in enumerate(self._values) if v == value), 0))

    def take_over(self, old: Self) -> None:
        if old.value != self.value and old.value in self._values:
            self.choose(old.value)
            self._picked()

    def _picked(self) -> None:
        self.unsaved = True
        if self._changed:
            with drafts.using(self):
                self._changed(self.value)

    def paintEvent(self, event: QPaintEvent) -> None:
        """A choice that is too long ends in an ellipsis. Qt would cut it off in mid-letter."""
        option, box = QStyleOptionComboBox(), QStyle.ComplexControl.CC_ComboBox
        self.initStyleOption(option)
        field = QStyle.SubControl.SC_ComboBoxEditField
        room = self.style().subControlRect(box, option, field, self).width()
        option.currentText = self.fontMetrics().elidedText(
            self.currentText(), Qt.TextElideMode.ElideRight, room
        )
        painter = QStylePainter(self)
        with painter:
            painter.drawComplexControl(box, option)
            painter.drawControl(QStyle.ControlElement.CE_ComboBoxLabel, option)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Keys open the list, so that the options passed on the way are not acted on."""
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down) or event.text().isalnum():
            self.showPopup()
        else:
            super().keyPressEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # Scrolling the page must not change an answer on it.


class _Line(QLineEdit, drafts.Draft):
    def __init__(self, text: str) -> None:
        super().__init__(text)
        self.built_with = text

    def take_over(self, old: Self) -> None:
        """Whoever listens to each keystroke keeps the text, and may have cleared it on purpose."""
        keystrokes = map(QMetaMethod.fromSignal, (old.textChanged, old.textEdited))
        if old.isModified() and not any(map(old.isSignalConnected, keystrokes)):
            self.setText(old.text())
            self.setModified(True)
            self.unsaved = True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self.unsaved = True
        with drafts.using(self):
            super().keyPressEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.unsaved = True  # Text may also be pasted or dropped with the mouse.
        super().focusInEvent(event)


class _Lines(QPlainTextEdit, drafts.Draft):
    def __init__(self, text: str) -> None:
        super().__init__()
        self.setPlainText(text)
        self.built_with = text
        self.textChanged.connect(self._edited)

    def take_over(self, old: Self) -> None:
        self.setPlainText(old.toPlainText())
        cursor = self.textCursor()
        cursor.setPosition(old.textCursor().position())
        self.setTextCursor(cursor)

    def _edited(self) -> None:
        self.unsaved = True


class _CheckBox(CheckBox, drafts.Draft):
    def __init__(self, text: str, checked: bool, changed: Callable[[bool], object] | None) -> None:
        super().__init__(text, checked)
        self.built_with, self._changed = checked, changed
        self.toggled.connect(self._toggled)

    def take_over(self, old: Self) -> None:
        self.setChecked(old.isChecked())

    def _toggled(self, checked: bool) -> None:
        self.unsaved = True
        if self._changed:
            with drafts.using(self):
                self._changed(checked)


def line(name: str, text: str = "", placeholder: str = "") -> QLineEdit:
    field = _Line(text)
    field.setAccessibleName(name)
    field.setPlaceholderText(placeholder)
    return field


def answer(name: str, text: str, placeholder: str, given: Callable[[str], object]) -> QLineEdit:
    """A one-line field whose text is acted on when the user changes it and then leaves it."""
    field = line(name, text, placeholder)
    field.setCursorPosition(0)

    def finished() -> None:
        if field.isModified() and field.text().strip() != text:
            field.setModified(False)
            given(field.text())

    field.editingFinished.connect(finished)
    return field


def lines(name: str, text: str = "", placeholder: str = "") -> QPlainTextEdit:
    field = _Lines(text)
    field.setAccessibleName(name)
    field.setPlaceholderText(placeholder)
    field.setTabChangesFocus(True)
    return field


def check_box(
    text: str,
    checked: bool = False,
    changed: Callable[[bool], object] | None = None,
    *,
    name: str = "",
) -> QCheckBox:
    box = _CheckBox(text, checked, changed)
    box.setAccessibleName(name or text)
    box.setMinimumWidth(20)
    return box
