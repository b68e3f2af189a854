"""A part of a screen that is built afresh from the campaign, so it holds no state of its own."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QApplication, QScrollArea, QScrollBar, QVBoxLayout, QWidget


@contextmanager
def reported() -> Iterator[None]:
    """Hand an unexpected error to the crash report, from a method that Qt calls.

    On Python 3.11, PySide crashes in `storePythonOverrideErrorOrPrint` if a built-in's exception
    escapes an override that runs beneath other Python code, as `showEvent` does. On 3.13, with
    which the packages are built, it does not.
    """
    try:
        yield
    except Exception as error:
        sys.excepthook(type(error), error, error.__traceback__)


class Refreshable(QWidget):
    """Shows what `build` returns. While it is out of sight, rebuilding waits."""

    def __init__(self, build: Callable[[], QWidget | None]) -> None:
        super().__init__()
        self._build = build
        self._content: QWidget | None = None
        self._stale = True
        self._layout = QVBoxLayout(self)
        self._layout.setContentsMargins(0, 0, 0, 0)

    def refresh(self) -> None:
        self._stale = not self.isVisible()
        if self._stale:
            return
        old, focus = self._content, QApplication.focusWidget()
        had_focus = bool(old and focus and old.isAncestorOf(focus))
        self._content = self._build()
        if had_focus:
            self.setFocus()  # Otherwise Qt would move the focus to any control.
        if old:
            old.hide()
            old.deleteLater()
        if self._content:
            self._layout.addWidget(self._content)
            self._content.show()
            self._carry_over(old, focus.accessibleName() if focus and had_focus else "")

    def showEvent(self, event: QShowEvent) -> None:
        if self._stale:
            with reported():
                self.refresh()

    def _carry_over(self, old: QWidget | None, focus: str) -> None:
        """Keep the keyboard on the control of the same name, and the page where it was."""
        assert self._content
        twins = (w for w in self._content.findChildren(QWidget) if w.accessibleName() == focus)
        usable = (each for each in twins if each.isEnabled() and each.isVisible())
        if focus and (twin := next(usable, None)):
            twin.setFocus(Qt.FocusReason.OtherFocusReason)
        places = {name: bar.value() for name, bar in _scroll_bars(old).items()} if old else {}
        for name, bar in _scroll_bars(self._content).items():
            if place := places.get(name):
                bar.setMaximum(max(bar.maximum(), place))
                bar.setValue(place)


def _scroll_bars(content: QWidget) -> dict[str, QScrollBar]:
    """The scroll bars of the scrolling areas that have a name."""
    areas = [
        each
        for each in (content, *content.findChildren(QScrollArea))
        if isinstance(each, QScrollArea)
    ]
    return {area.objectName(): area.verticalScrollBar() for area in areas if area.objectName()}
