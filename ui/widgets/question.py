"""A question that must be answered before something is done."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QWidget

from ui.widgets.buttons import Button
from ui.widgets.layouts import STRETCH, fill, row
from ui.widgets.text import Prose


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
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setWindowTitle("Hexfront")
    dialog.setAccessibleName(title)
    body = (Prose(line) if isinstance(line, str) else line for line in lines)
    decline = Button(no, dialog.reject)
    answers = row(STRETCH, decline, Button(yes, dialog.accept, "primary"))
    fill(dialog, Prose(title, "title"), *body, answers, gap=14, margin=18)
    dialog.setFixedSize(480, dialog.heightForWidth(480))
    dialog.accepted.connect(then)
    dialog.open()
    decline.setFocus()
