"""The line on which a list gains a row."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from ui.widgets import fields
from ui.widgets.buttons import Button
from ui.widgets.layouts import row, wide


def adder(noun: str, add: Callable[[str], object]) -> QWidget:
    field = fields.line(f"New {noun}", placeholder=f"Name of a new {noun}")

    def submit() -> None:
        if field.text().strip():
            add(field.text())
        else:
            field.setFocus()

    field.returnPressed.connect(submit)
    return row(wide(field, 240), Button(f"Add {noun}", submit, icon="plus"), gap=6)
