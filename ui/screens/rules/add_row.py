"""The field and button that add a race or a skill to its list."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from ui.widgets import fields
from ui.widgets.buttons import Button
from ui.widgets.layouts import row, wide


def add_row_field(noun: str, add: Callable[[str], object]) -> QWidget:
    field = fields.line(f"New {noun}", placeholder=f"Name of a new {noun}")

    def submit() -> None:
        if field.text().strip():
            add(field.text())
        else:
            field.setFocus()

    field.returnPressed.connect(submit)
    return row(wide(field, 240), Button(f"Add {noun}", submit, icon="plus"), gap=6)
