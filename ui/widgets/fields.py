"""Fields to type in and lists to pick from, each with a name for screen readers."""

from collections.abc import Callable, Mapping
from typing import Generic, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QWheelEvent
from PySide6.QtWidgets import QCheckBox, QComboBox, QLineEdit, QPlainTextEdit, QSpinBox

from ui.widgets.text import literal

T = TypeVar("T")


class Picker(QComboBox, Generic[T]):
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
        if changed:
            self.activated.connect(lambda _index: changed(self.value))

    @property
    def value(self) -> T:
        return self._values[self.currentIndex()]

    def choose(self, value: T | None) -> None:
        self.setCurrentIndex(next((i for i, v in enumerate(self._values) if v == value), 0))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Keys open the list, so that the options passed on the way are not acted on."""
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down) or event.text().isalnum():
            self.showPopup()
        else:
            super().keyPressEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # Scrolling the page must not change an answer on it.


class Number(QSpinBox):
    def __init__(self, name: str, value: int, least: int, most: int, *, step: int = 1) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setRange(least, most)
        self.setSingleStep(step)
        self.setValue(value)
        self.setKeyboardTracking(False)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


def line(name: str, text: str = "", placeholder: str = "") -> QLineEdit:
    field = QLineEdit(text)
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
    field = QPlainTextEdit()
    field.setPlainText(text)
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
    box = QCheckBox(literal(text))
    box.setAccessibleName(name or text)
    box.setChecked(checked)
    box.setMinimumWidth(20)
    if changed:
        box.toggled.connect(changed)
    return box
