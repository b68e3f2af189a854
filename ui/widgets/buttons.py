"""Buttons, and rows of them of which one is chosen."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Generic, Literal, TypeVar

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import (
    QAbstractSpinBox,
    QApplication,
    QCheckBox,
    QComboBox,
    QFrame,
    QLineEdit,
    QPlainTextEdit,
    QPushButton,
    QWidget,
)

from ui.drawing import icons, theme
from ui.widgets import drafts
from ui.widgets.layouts import fill, grow
from ui.widgets.number_box import Number
from ui.widgets.tab_order import PRESSING_KEYS
from ui.widgets.text import explain, literal

T = TypeVar("T")
Look = Literal["plain", "primary", "quiet", "link", "tab", "tile"]


class Button(QPushButton):
    """The second click of a double click does nothing, unless the button `repeats`.

    That holds even when the first click has put another button under the pointer.
    """

    def __init__(
        self,
        text: str,
        act: Callable[[], object] | None = None,
        look: Look = "plain",
        *,
        icon: str = "",
        name: str = "",
        about: str = "",
        refusal: str | None = None,
        repeats: bool = False,
        compact: bool = False,
    ) -> None:
        """`about` is its tooltip, unless a `refusal` disables it and is shown instead."""
        super().__init__(literal(f" {text}" if icon and text else text))
        self._repeats = repeats
        self.setProperty("look", look)
        self.setProperty("compact", compact)
        self.setAccessibleName(name or text)
        self.setAutoDefault(True)  # So that Enter presses it, as Space does.
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self._icon, self._on_accent = icon, look == "primary" and not refusal
        self.apply_theme()
        if act:
            self.clicked.connect(lambda: _after_typing(partial(self._press, act)))
        self.refuse(refusal, about or ("" if text else name))

    def refuse(self, refusal: str | None, otherwise: str = "") -> None:
        """Disable the button and say why, or with None enable it."""
        self.setEnabled(refusal is None)
        explain(self, refusal or otherwise)

    def apply_theme(self) -> None:
        if self._icon:
            colours = theme.current()
            ink = colours.on_accent if self._on_accent else colours.text
            self.setIcon(icons.icon(self._icon, ink))

    def _press(self, act: Callable[[], object]) -> None:
        """The fields that share a row or a column with a button are the ones that it saves."""
        holder = self.parentWidget()
        beside = holder.children() if holder else []
        typed = (each for each in beside if isinstance(each, QLineEdit | QPlainTextEdit))
        with drafts.using(*(each for each in typed if isinstance(each, drafts.Draft))):
            act()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """A key that is held down presses once."""
        if self._repeats or not (event.isAutoRepeat() and event.key() in PRESSING_KEYS):
            super().keyPressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self._repeats:
            super().mouseDoubleClickEvent(event)


def _after_typing(act: Callable[[], object]) -> None:
    """A click leaves the focus where it is, so a field must be told that typing has ended."""
    match QApplication.focusWidget():
        case Number() as whole:
            if not whole.confirm():
                return
        case QAbstractSpinBox() as number:
            number.interpretText()
        case QComboBox() as box if (line := box.lineEdit()) and line.isModified():
            line.editingFinished.emit()
        case QLineEdit() as field if field.isModified():
            field.editingFinished.emit()
    act()


class CheckBox(QCheckBox):
    """Like a button, it leaves the focus where it is. A field that lost the focus could rebuild
    the page between the press and the release, and the click would be lost."""

    def __init__(self, text: str, checked: bool) -> None:
        super().__init__(literal(text))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setChecked(checked)

    def nextCheckState(self) -> None:  # noqa: N802
        _after_typing(self._toggle)

    def _toggle(self) -> None:
        self.blockSignals(False)  # Saving what was typed may have silenced this page.
        self.toggle()


class CardButton(Button):
    """A card that is pressed as a whole. Given `chosen`, it is one that can stay pressed."""

    def __init__(
        self,
        name: str,
        content: QWidget,
        act: Callable[[], object] | None,
        *,
        chosen: bool | None = None,
    ) -> None:
        super().__init__("", act, "tile", name=name)
        self.setCheckable(chosen is not None)
        self.setChecked(bool(chosen))
        self.setToolTip("")
        content.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        fill(self, content)
        self._content = content

    def sizeHint(self) -> QSize:
        return self._content.sizeHint()

    def minimumSizeHint(self) -> QSize:
        return self._content.minimumSizeHint()


class Choice(QFrame, Generic[T]):
    """A row of buttons, one for each value.

    A QButtonGroup is not used: in one, Tab stops only once and the arrow keys press buttons.
    """

    def __init__(
        self, buttons: Mapping[T, Button], chosen: T | None, changed: Callable[[T], object]
    ) -> None:
        super().__init__()
        self.buttons, self._changed = buttons, changed
        for value, button in buttons.items():
            button.setCheckable(True)
            button.clicked.connect(lambda _checked=False, value=value: self._press(value))
        self.choose(chosen)
        fill(self, *map(grow, buttons.values()), across=True, gap=6)

    def choose(self, chosen: T | None) -> None:
        """Show a value as chosen, without acting on it."""
        self._chosen = chosen
        for value, button in self.buttons.items():
            button.setChecked(value == chosen)

    def _press(self, value: T) -> None:
        self.choose(self._chosen)  # It stays as it was if a number that was typed is refused.
        _after_typing(partial(self._change, value))

    def _change(self, value: T) -> None:
        if any(button.hasFocus() for button in self.buttons.values()):
            self.buttons[value].setFocus()  # A ring left on another would look like the choice.
        self.choose(value)
        self._changed(value)
