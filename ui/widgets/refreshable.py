"""A part of a screen that is built afresh from the campaign, so it holds no state of its own."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import (
    QApplication,
    QComboBox,
    QLabel,
    QLineEdit,
    QScrollArea,
    QScrollBar,
    QVBoxLayout,
    QWidget,
)

from ui.widgets import drafts

_following_change = ContextVar("following_change", default=False)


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


@contextmanager
def following_change() -> Iterator[None]:
    """Rebuilds in this block come of a change to the campaign, not of a move to another page."""
    token = _following_change.set(True)
    try:
        yield
    finally:
        _following_change.reset(token)


class Refreshable(QWidget):
    """Shows what `build` returns. While it is out of sight, rebuilding waits.

    What is typed and not saved outlasts a rebuild for as long as `subject` returns the same.
    With no `subject`, it outlasts a change to the campaign that leaves the first heading alone.
    """

    def __init__(
        self, build: Callable[[], QWidget | None], subject: Callable[[], object] | None = None
    ) -> None:
        super().__init__()
        self._build, self._subject = build, subject
        self._content: QWidget | None = None
        self._shown: object = None
        self._stale = True
        self._moved_on = False
        self._layout = QVBoxLayout(self)
        self._layout.setContentsMargins(0, 0, 0, 0)

    def refresh(self) -> None:
        self._moved_on |= not (self._subject or _following_change.get())
        self._rebuild()

    def _rebuild(self) -> None:
        self._stale = not self.isVisible()
        if self._stale:
            return
        old = self._content
        focus: QWidget | None = self.window().focusWidget()
        if not (old and focus and old.isAncestorOf(focus)):
            focus = None
        new = self._content = self._build()
        before, self._shown = self._shown, self._subject() if self._subject else _heading(new)
        same, self._moved_on = before == self._shown and not self._moved_on, False
        if old and same:
            drafts.silence(old)
        if focus:
            self.setFocus()  # Otherwise Qt would move the focus to any control.
        if old:
            old.hide()
            old.deleteLater()
        if not new or new is not self._content:  # Leaving a field may have rebuilt it again.
            return
        self._layout.addWidget(new)
        new.show()
        if old and same:
            drafts.carry_over(old, new)
        if old:
            _keep_scrolling(old, new, unnamed_too=same)
        if focus:
            _keep_focus(focus, new)

    def showEvent(self, event: QShowEvent) -> None:
        if self._stale:
            self._rebuild()


def _heading(content: QWidget | None) -> str:
    labels = content.findChildren(QLabel) if content else []
    return next((each.text() for each in labels if each.property("role") == "title"), "")


def _keep_focus(old: QWidget, content: QWidget) -> None:
    """Keep the keyboard on the control of the same name, with its text selected as Tab leaves it,
    unless it was being typed in."""
    name = old.accessibleName()
    twins = (w for w in (content, *content.findChildren(QWidget)) if w.accessibleName() == name)
    twin = next((each for each in twins if each.isEnabled() and each.isVisible()), None)
    if not (name and twin):
        return
    twin.setFocus(Qt.FocusReason.TabFocusReason)
    clicked = old.underMouse() and QApplication.mouseButtons() & Qt.MouseButton.LeftButton
    if clicked and isinstance(twin, QComboBox) and not twin.isEditable():
        # The click that was to open this list left a field, and so caused the rebuild.
        QTimer.singleShot(0, twin, twin.showPopup)
    was, line = (w if isinstance(w, QLineEdit) else w.findChild(QLineEdit) for w in (old, twin))
    if was and line and was.isModified() and was.text() == line.text():
        line.setCursorPosition(was.cursorPosition())


def _keep_scrolling(old: QWidget, new: QWidget, *, unnamed_too: bool) -> None:
    places = {name: bar.value() for name, bar in _scroll_bars(old).items()}
    for name, bar in _scroll_bars(new).items():
        if (place := places.get(name)) and (unnamed_too or isinstance(name, str)):
            bar.setMaximum(max(bar.maximum(), place))
            bar.setValue(place)


def _scroll_bars(content: QWidget) -> dict[str | int, QScrollBar]:
    """The scroll bars of the scrolling areas, by name, or by number for those that have none."""
    areas = [w for w in (content, *content.findChildren(QScrollArea)) if isinstance(w, QScrollArea)]
    return {area.objectName() or n: area.verticalScrollBar() for n, area in enumerate(areas)}
