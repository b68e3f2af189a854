"""Backups in the window: saying when one fails, and choosing one to restore."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QDialog, QWidget

from campaign.errors import Invalid
from campaign.storage import backups
from campaign.storage.backups import Backup, Backups, Occasion
from ui import user_folders
from ui.widgets import file_dialogs
from ui.widgets.buttons import Button
from ui.widgets.layouts import STRETCH, fill, grow, row
from ui.widgets.open_campaign import OpenCampaign
from ui.widgets.table import Column, Table
from ui.widgets.text import Prose, Text

TITLE = "Restore a backup"
_MOMENTS = {
    Occasion.TURN_END: "End of turn {}",
    Occasion.CORRECTION: "Turn {}, before a correction",
    Occasion.CLOSING: "Turn {}, as it was closed",
    Occasion.UPGRADE: "Turn {}, before its upgrade",
}


def keep_backups(campaign: OpenCampaign) -> None:
    document = campaign.document
    document.keep_backups(user_folders.backups())

    def report_failure() -> None:
        if document.backup_problem:
            campaign.warning.emit([document.backup_problem], None)

    campaign.recorded.connect(report_failure)


def backups_for(file: Path | None) -> list[Backup]:
    """The backups of `file`. If it has none, as after a move, those of every campaign."""
    return _backups_of(file) or backups.of_every_campaign(user_folders.backups())


def _backups_of(file: Path | None) -> list[Backup]:
    return Backups(user_folders.backups(), file).listed() if file else []


def restore(parent: QWidget, file: Path | None) -> Path | None:
    """Ask for a backup and a new file, and return that file once it is written."""
    offered, unreadable = backups_for(file), backups.unreadable(user_folders.backups())
    if unreadable and not offered:
        raise Invalid(*unreadable)
    if not offered:
        raise Invalid("There are no backups yet. One is made at each turn's end, and on closing.")
    others = (
        file and not _backups_of(file) and f"{file.name} has no backups. These are of other files."
    )
    chooser = BackupChooser(parent, offered, " ".join(unreadable) or others or "")
    backup = chooser.chosen if chooser.exec() else None
    chooser.deleteLater()
    if not backup:
        return None
    path = file_dialogs.new_campaign_file(parent, "Restore as", f"{backup.campaign} restored")
    if path:
        backup.restore(path)
    return path


class BackupChooser(QDialog):
    def __init__(self, parent: QWidget, offered: Sequence[Backup], caution: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(TITLE)
        self._offered = offered
        columns: list[Column[Backup]] = [
            Column("File", lambda backup: backup.campaign),
            Column("Moment", lambda backup: _MOMENTS[backup.occasion].format(backup.turn), 240),
            Column("Made", lambda backup: f"{backup.time.astimezone():%a %d %b %Y, %H:%M}", 190),
        ]
        self._table = Table("Backups", columns, offered)
        self._table.setCurrentIndex(self._table.rows.index(0, 0))
        self._table.doubleClicked.connect(self.accept)
        for key in ("Return", "Enter"):  # The table would keep these keys to itself.
            shortcut = QShortcut(QKeySequence(key), self._table, self.accept)
            shortcut.setContext(Qt.ShortcutContext.WidgetShortcut)
        restore_as = Button("Restore as…", self.accept, "primary")
        fill(
            self,
            Text(TITLE, "title"),
            Prose(caution, "strong", "accent") if caution else None,
            Prose("It is saved as a new file, and nothing is overwritten.", tone="muted"),
            grow(self._table),
            row(STRETCH, Button("Cancel", self.reject), restore_as),
            gap=10,
            margin=18,
        )
        restore_as.setDefault(True)
        self.resize(700, 460)

    @property
    def chosen(self) -> Backup:
        return self._offered[self._table.currentIndex().row()]
