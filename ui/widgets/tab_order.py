"""Making Tab follow the layout. Qt follows the order of creation, which a rebuild changes."""

from collections.abc import Iterator

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QLineEdit,
    QPlainTextEdit,
    QWidget,
)

PRESSING_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)
REASONS = (Qt.FocusReason.BacktabFocusReason, Qt.FocusReason.TabFocusReason)


def move_focus(
    root: QWidget, *, forwards: bool, leap: bool = False, start: QWidget | None = None
) -> bool:
    """Go to the next control inside `root`, or the one before. False if there is none.

    With `leap`, go to the next part of the window: the top bar, a panel or the main area.
    The move is counted from `start`, or else from the control that has the keyboard. A move from
    `start` passes over that control, or Tab could never leave it.
    """
    focus = QApplication.focusWidget()
    if focus and root.isAncestorOf(focus) and not _is_usable(focus):
        return _focus_container(focus)
    resting, focus = focus if start else None, start or focus
    widgets = list(_in_reading_order(root))
    if not forwards:
        widgets.reverse()
    after = widgets.index(focus) + 1 if focus in widgets else 0
    stops = (w for w in widgets[after:] + widgets[:after] if _is_stop(w) and w is not resting)
    stop = _first_of_next_part(stops, focus) if leap and focus else next(stops, None)
    if stop:
        stop.setFocus(REASONS[forwards])
    return stop is not None


def resting_place(focus: QWidget) -> QWidget | None:
    """If the keyboard is on a mere container, the nearest control on which it can safely wait."""
    if _is_stop(focus) or not focus.isVisible() or focus.accessibleName():
        return None
    holder: QWidget | None = focus
    while holder:
        stops = filter(_is_stop, _in_reading_order(holder))
        if place := next(filter(_is_harmless, stops), None):
            return place
        holder = holder.parentWidget()
    return None


def _is_harmless(stop: QWidget) -> bool:
    """A stray Enter or Space changes nothing here, and Ctrl+Z is not taken for undoing text."""
    if stop.visibleRegion().isEmpty():
        return False
    if isinstance(stop, QAbstractButton):
        return stop.property("look") == "tab" and stop.isChecked()
    if isinstance(stop, QComboBox):
        return not stop.isEditable()
    return not isinstance(stop, QLineEdit | QPlainTextEdit | QAbstractSpinBox)


def _first_of_next_part(stops: Iterator[QWidget], focus: QWidget) -> QWidget | None:
    """The first control of the next part, or the one there marked as "main_control"."""
    beyond = [each for each in stops if _part(each) is not _part(focus)]
    main_controls = (
        each for each in beyond if each.property("main_control") and _part(each) is _part(beyond[0])
    )
    return next(main_controls, beyond[0]) if beyond else None


def _focus_container(gone: QWidget) -> bool:
    """Qt also tabs on from a control as it is hidden or disabled, where a second Enter would press
    whatever came next. So the keyboard waits on what held that control."""
    holder = gone.parentWidget()
    while holder and (holder.focusProxy() or not _is_usable(holder)):
        holder = holder.parentWidget()
    if holder:
        holder.setFocus()
    return holder is not None


def _part(widget: QWidget) -> QWidget:
    while widget.property("surface") not in ("bar", "panel") and (holder := widget.parentWidget()):
        widget = holder
    return widget


def _is_usable(widget: QWidget) -> bool:
    return widget.isVisible() and widget.isEnabled()


def _is_stop(widget: QWidget) -> bool:
    wants_tab = widget.focusPolicy().value & Qt.FocusPolicy.TabFocus.value
    return bool(wants_tab) and widget.isEnabled() and widget.focusProxy() is None


def _in_reading_order(widget: QWidget) -> Iterator[QWidget]:
    yield widget
    children = [each for each in widget.children() if isinstance(each, QWidget)]
    if (layout := widget.layout()) is not None:
        children.sort(key=layout.indexOf)
    for child in children:
        if child.isVisible() and not child.isWindow():
            yield from _in_reading_order(child)
