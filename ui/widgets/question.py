"""A question that must be answered before something is done, or a list that must be read."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QScrollArea, QWidget

from campaign.errors import Refusal
from ui.widgets.buttons import Button
from ui.widgets.layouts import STRETCH, column, fill, row, scrolling
from ui.widgets.text import Prose, hint

_WIDTH, _WIDTH_WITH_A_LIST, _TALLEST_LIST = 480, 680, 380
_MARGIN = 18


def ask(
    parent: QWidget,
    title: str,
    *lines: str | QWidget,
    yes: str,
    no: str,
    then: Callable[[], object],
) -> None:
    """Enter and Esc both answer no. Phones may act meanwhile, so `then` must check afresh."""
    dialog = QDialog(parent)
    dialog.accepted.connect(then)
    _open(dialog, title, lines, Button(no, dialog.reject), Button(yes, dialog.accept, "primary"))


def list_problems(parent: QWidget, file: str, refusal: Refusal) -> None:
    """Say why a file is refused, with each problem under the place where it is."""

    def entry(problem: str) -> QWidget:
        place, _, cause = problem.removeprefix(f"{file}: ").partition(": ")
        if cause and problem.startswith(f"{file}: "):
            return column(Prose(place, "strong"), hint(cause), gap=1)
        return Prose(problem)

    dialog = QDialog(parent)
    problems = long_list(map(entry, refusal.problems), gap=10)
    lines = ("Nothing has changed. Put the file right, and load it again.", problems)
    _open(dialog, f"{file} cannot be used", lines, Button("Close", dialog.reject))


def long_list(items: Iterable[QWidget], gap: int = 5) -> QScrollArea:
    """A part of a question that scrolls if it would make the question too tall."""
    return scrolling(column(*items, STRETCH, gap=gap))


def _open(dialog: QDialog, title: str, lines: Iterable[str | QWidget], *answers: Button) -> None:
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setWindowTitle("Hexfront")
    dialog.setAccessibleName(title)
    body = (Prose(line) if isinstance(line, str) else line for line in lines)
    fill(dialog, Prose(title, "title"), *body, row(STRETCH, *answers), gap=14, margin=_MARGIN)
    dialog.ensurePolished()
    width = _WIDTH
    for area in dialog.findChildren(QScrollArea, options=Qt.FindChildOption.FindDirectChildrenOnly):
        width, content = _WIDTH_WITH_A_LIST, area.widget()
        assert content
        area.setFixedHeight(min(_TALLEST_LIST, content.heightForWidth(width - 2 * _MARGIN)))
        area.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    dialog.setFixedSize(width, dialog.heightForWidth(width))
    dialog.open()
    answers[0].setFocus()
