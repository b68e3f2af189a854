"""What the organiser is told if a campaign is closed without its file or without a backup."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox, QWidget

from campaign.document import Document
from campaign.errors import Refusal
from ui.widgets import file_dialogs

_SAVED = "The campaign itself is saved."


def before_quitting(document: Document) -> list[str]:
    """The lines of the warning, if there is anything to warn of."""
    problem = document.backup_problem
    if not document.lost:
        return [problem, f"{_SAVED} Quit again to leave without a backup."] if problem else []
    fate = "the campaign is lost" if problem else "it can only be restored from a backup"
    return [
        f"{document.path.name} no longer holds this campaign.",
        *([problem] if problem else []),
        f"Save a copy first. If you quit again, {fate}.",
    ]


def show(window: QWidget, closed: Document, problem: str = "") -> None:
    """Say that the closing backup failed. The campaign stays in memory while this is showing."""
    fate = "Its file no longer holds it, so it is lost unless you save a copy."
    box = QMessageBox(window)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.setIcon(QMessageBox.Icon.Warning)
    box.setWindowTitle("Hexfront")
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(f"{problem or closed.backup_problem}\n\n{fate if closed.lost else _SAVED}")
    save = box.addButton("Save a copy…", QMessageBox.ButtonRole.AcceptRole)
    save.clicked.connect(lambda: _save_copy(window, closed))
    box.setEscapeButton(box.addButton("Go on without a copy", QMessageBox.ButtonRole.RejectRole))
    box.setDefaultButton(save)
    box.open()


def _save_copy(window: QWidget, closed: Document) -> None:
    try:
        name = closed.position.header.name
        if path := file_dialogs.new_campaign_file(window, "Save a copy", name):
            closed.save_copy(path)
        else:
            show(window, closed)
    except Refusal as refusal:
        show(window, closed, str(refusal))
