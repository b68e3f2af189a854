"""The buttons that hand out a battle's sheet. What they need loads when one is pressed."""

from PySide6.QtWidgets import QWidget

from ui.desk import Desk
from ui.widgets.buttons import Button


def sheet_buttons(desk: Desk, number: int) -> list[QWidget]:
    def print_it() -> None:
        from ui.battle.sheet.handing_out import to_printer

        to_printer(desk, [number])

    def save() -> None:
        from ui.battle.sheet.handing_out import to_pdf

        to_pdf(desk, [number])

    def copy() -> None:
        from ui.battle.sheet.handing_out import to_clipboard

        to_clipboard(desk, [number])

    buttons: list[QWidget] = []
    for label, act, advice in (
        ("Print", print_it, "Print the one-page battle sheet."),
        ("PDF", save, "Save the battle sheet as a PDF."),
        ("Copy text", copy, "Copy the battle sheet, to paste into a chat."),
    ):
        button = Button(label, act, compact=True, about=advice)
        buttons.append(button)
    return buttons
