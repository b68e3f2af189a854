"""A grid of small buttons that counts as one stop for the Tab key."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame

from ui.widgets.buttons import Button
from ui.widgets.layouts import STRETCH, fill, row


class ButtonGrid(QFrame):
    """The arrow keys move among the buttons. Tab stops at the one that was last visited."""

    def __init__(self, buttons: Sequence[Button], across: int) -> None:
        super().__init__()
        self._buttons = list(buttons)
        key = Qt.Key
        self._steps: dict[int, int] = {
            key.Key_Left: -1,
            key.Key_Right: 1,
            key.Key_Up: -across,
            key.Key_Down: across,
        }
        starts = range(0, len(buttons), across)
        fill(self, *(row(*buttons[at : at + across], STRETCH, gap=3) for at in starts), gap=6)
        for button in buttons:
            button.installEventFilter(self)
        self._stop_at(next((each for each in buttons if each.isChecked()), buttons[0]))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not (isinstance(event, QKeyEvent) and isinstance(watched, Button)):
            return False
        if event.type() != QEvent.Type.KeyPress or event.key() not in self._steps:
            return False
        index = self._buttons.index(watched) + self._steps[event.key()]
        button = self._buttons[index % len(self._buttons)]
        self._stop_at(button)
        button.setFocus(Qt.FocusReason.TabFocusReason)
        return True

    def _stop_at(self, stop: Button) -> None:
        policy = Qt.FocusPolicy
        for button in self._buttons:
            button.setFocusPolicy(policy.TabFocus if button is stop else policy.NoFocus)
