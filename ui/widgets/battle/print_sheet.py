"""Printing, saving and copying battle sheets from the window."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QApplication, QWidget

from campaign import names
from ui.drawing.battle_sheet import printing
from ui.views.battle_sheet import chat_text, content
from ui.widgets import print_and_save
from ui.widgets.buttons import Button
from ui.widgets.open_campaign import OpenCampaign


def to_printer(campaign: OpenCampaign, numbers: Sequence[int]) -> None:
    battles = [campaign.position.battles[number] for number in numbers]
    print_and_save.to_printer(
        campaign,
        names.counted(len(numbers), "battle sheet"),
        _name(campaign, numbers),
        printing.paper(QLocale()),
        lambda printer: printing.print_sheets(printer, campaign.position, battles),
    )


def to_pdf(campaign: OpenCampaign, numbers: Sequence[int]) -> None:
    battles = [campaign.position.battles[number] for number in numbers]
    print_and_save.to_pdf(
        campaign,
        "the battle sheet",
        _name(campaign, numbers),
        lambda: printing.pdf(campaign.position, battles),
    )


def to_clipboard(campaign: OpenCampaign, numbers: Sequence[int]) -> None:
    """Copies it all. If that is too long for one message, it offers the parts in turn."""
    sheets = (content.sheet(campaign.position, campaign.position.battle(n)) for n in numbers)
    parts = [part for sheet in sheets for part in chat_text.messages(sheet)]

    def offer(index: int) -> object:
        label = f"Copy part {index + 1} of {len(parts)}"
        return (label, lambda: copy(index)) if 1 < len(parts) > index else None

    def copy(index: int) -> None:
        QApplication.clipboard().setText(parts[index])
        campaign.message.emit(f"Part {index + 1} of {len(parts)} is copied.", offer(index + 1))

    QApplication.clipboard().setText("\n\n".join(parts))
    advice = " Discord needs it in parts." if parts[1:] else ""
    campaign.message.emit(f"The battle sheet is copied.{advice}", offer(0))


def _name(campaign: OpenCampaign, numbers: Sequence[int]) -> str:
    header = campaign.position.header
    return header.name if header.one_off else f"Battle {names.listed(numbers)}, {header.name}"


def sheet_buttons(campaign: OpenCampaign, number: int) -> list[QWidget]:
    return [
        Button(label, partial(send, campaign, [number]), compact=True, about=advice)
        for label, send, advice in (
            ("Print", to_printer, "Print the one-page battle sheet."),
            ("PDF", to_pdf, "Save the battle sheet as a PDF."),
            ("Copy text", to_clipboard, "Copy the battle sheet, to paste into a chat."),
        )
    ]
