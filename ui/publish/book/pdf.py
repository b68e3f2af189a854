"""Making the book's file, and the button that asks for it."""

from collections.abc import Callable
from contextlib import suppress

from PySide6.QtCore import QBuffer, QLocale, QMarginsF
from PySide6.QtGui import QPageSize, QPainter, QPdfWriter
from PySide6.QtWidgets import QWidget

from campaign.play.timeline import Timeline
from campaign.progress import Cancelled, Progress, ignore_progress
from ui.drawing.battle_sheet.printing import paper
from ui.publish.book.chapters import Book
from ui.publish.book.pages import Pages
from ui.widgets import print_and_save
from ui.widgets.buttons import Button
from ui.widgets.open_campaign import OpenCampaign
from ui.widgets.progress_dialog import showing_progress

_UNITS_TO_AN_INCH = 96
_COUNTING_SHARE = 0.2
"""How much of the progress bar is for finding the page numbers."""


def pdf(
    timeline: Timeline, jpeg: Callable[[str], bytes | None], progress: Progress = ignore_progress
) -> bytes:
    title, sheet = timeline.state.header.name, paper(QLocale()).pageSize()
    size = sheet.size(QPageSize.Unit.Inch) * _UNITS_TO_AN_INCH
    counted = Pages(size, title)
    Book(counted, timeline, jpeg).write({}, lambda share: progress(share * _COUNTING_SHARE))
    file = QBuffer()
    file.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(file)
    writer.setTitle(title)
    writer.setCreator("Hexfront")
    writer.setPageSize(sheet)
    writer.setPageMargins(QMarginsF())
    with QPainter(writer) as painter:
        scale = writer.resolution() / _UNITS_TO_AN_INCH
        painter.scale(scale, scale)
        Book(Pages(size, title, (writer, painter)), timeline, jpeg).write(
            counted.starts, lambda share: progress(_COUNTING_SHARE + share * (1 - _COUNTING_SHARE))
        )
    return bytes(file.data().data())


def book_button(campaign: OpenCampaign, save_drafts: Callable[[], bool] = lambda: True) -> Button:
    """No book is made if `save_drafts` fails, because it would lack what has been written."""

    def make(window: QWidget) -> bytes:
        with showing_progress(window, "Making the book") as progress:
            return pdf(campaign.document.timeline, campaign.document.photos.get, progress)
        raise Cancelled

    def save() -> None:
        if not save_drafts():
            return
        window, name = button.window(), campaign.position.header.name
        with suppress(Cancelled):
            print_and_save.to_pdf(campaign, "the book", name, lambda: make(window))

    about = "Save the story, the maps, the battles, the veterans and the honours as a PDF."
    button = Button("Make the book", save, icon="book", about=about)
    return button
