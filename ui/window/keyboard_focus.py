"""Keeping the keyboard on a control that shows it."""

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtWidgets import QApplication, QWidget
from shiboken6 import isValid

from ui.widgets import tab_order


class KeyboardFocus(QObject):
    """When a control goes, the keyboard falls to the page that held it, which has no ring.

    It is then moved to a control on which Enter repeats nothing, and Tab goes on from the page.
    """

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._page: QWidget | None = None
        self._resting: QWidget | None = None
        self._timer = QTimer(self, singleShot=True, interval=0)
        self._timer.timeout.connect(self._rest)
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusChanged.connect(self._moved)

    def move(self, *, forwards: bool, leap: bool = False) -> bool:
        page = self._page if self._page and isValid(self._page) and self._page.isVisible() else None
        return tab_order.move_focus(self._window, forwards=forwards, leap=leap, start=page)

    def _moved(self, _old: QWidget | None, new: QWidget | None) -> None:
        if new and new is not self._resting:
            self._page = self._resting = None
            self._timer.start()

    def _rest(self) -> None:
        focus = self._window.focusWidget()
        if focus and (place := tab_order.resting_place(focus)):
            self._page, self._resting = focus, place
            place.setFocus(Qt.FocusReason.TabFocusReason)
