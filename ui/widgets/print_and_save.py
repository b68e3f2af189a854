"""Sending pages to a printer, or saving a file, from the window."""

from collections.abc import Callable, Iterable
from pathlib import Path

from PySide6.QtGui import QPageLayout
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QApplication

from campaign.errors import Invalid, Refusal
from campaign.exchange.atomic_write import atomic_write
from ui.widgets import file_dialogs
from ui.widgets.open_campaign import OpenCampaign


def to_printer(
    campaign: OpenCampaign,
    what: str,
    name: str,
    paper: QPageLayout,
    draw: Callable[[QPrinter], object],
) -> None:
    """`what` is a phrase such as "the roster", and `name` names the print job."""
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setDocName(name)
    printer.setPageLayout(paper)
    dialog = QPrintDialog(printer, QApplication.activeWindow())
    accepted = dialog.exec()
    dialog.deleteLater()
    if not accepted:
        return
    try:
        draw(printer)
        if printer.printerState() is QPrinter.PrinterState.Error:
            raise Refusal("The printer did not take the job. Check it, or save a PDF instead.")
    except Refusal as refusal:
        campaign.refused.emit(refusal)
    else:
        campaign.message.emit(
            f"Sent {what} to {printer.outputFileName() or printer.printerName()}", None
        )


def to_pdf(campaign: OpenCampaign, what: str, name: str, pdf: Callable[[], bytes]) -> None:
    to_file(campaign, what, file_dialogs.suggested(name, ".pdf"), "PDF", pdf)


def to_file(
    campaign: OpenCampaign,
    what: str,
    start: Path,
    kind: str,
    content: Callable[[], bytes | Iterable[bytes]],
) -> None:
    """Ask where to save a file with the ending of `start`, and write it whole or not at all."""
    ending = start.suffix
    typed, _ = file_dialogs.name_to_save(
        QApplication.activeWindow(), f"Save {what}", start, f"{kind} (*{ending})"
    )
    if not typed:
        return
    path = Path(typed if typed.lower().endswith(ending) else typed + ending)
    try:
        if path != Path(typed) and path.exists():  # The dialog asked only about the typed name.
            raise Invalid(f"{path.name} is already there. To replace it, choose its full name.")
        with atomic_write(path) as file:
            parts = content()
            file.writelines([parts] if isinstance(parts, bytes) else parts)
    except Refusal as refusal:
        campaign.refused.emit(refusal)
    else:
        campaign.message.emit(f"{what.capitalize()} is in {path}", None)
