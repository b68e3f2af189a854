"""The menu's commands for copies, backups and the journal, and help when a file fails."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QWidget

from campaign.document import Document
from campaign.errors import Refusal
from campaign.storage.database import FileProblem
from ui.widgets import file_dialogs
from ui.widgets.open_campaign import OpenCampaign
from ui.window import closing_warning, journal_dialogs, restore_dialog
from ui.window.busy_pointer import busy_pointer
from ui.window.toast import Toast


class FileCommands:
    def __init__(
        self,
        window: QWidget,
        toast: Toast,
        *,
        campaign: Callable[[], OpenCampaign | None],
        open_file: Callable[[Path], object],
    ) -> None:
        """`campaign` returns the campaign that is open, and `open_file` opens another."""
        self._window, self._toast = window, toast
        self._campaign, self._open_file = campaign, open_file
        self._warned: tuple[Document, list[str]] | None = None
        self._quitting = False
        self._copied: Document | None = None

    def save_copy(self) -> None:
        """Write the campaign to a new file. If its own file is no use, carry on in the copy."""
        document = self._document
        assert document
        name = document.position.header.name
        if not (path := file_dialogs.new_campaign_file(self._window, "Save a copy", name)):
            return
        try:
            with busy_pointer():
                document.save_copy(path)
                if document.usable():
                    self._toast.news(f"A copy is saved as {path.name}.")
                else:
                    self._copied = document
                    self._carry_on_in(path)
        except Refusal as refusal:
            self.show_refusal(refusal)

    def restore_backup(self, file: Path | None = None) -> None:
        file = file or (self._document.path if self._document else None)
        self._open_new_file(lambda: restore_dialog.restore(self._window, file))

    def export_journal(self) -> None:
        campaign = self._campaign()
        assert campaign
        journal_dialogs.export_journal(campaign)

    def import_journal(self) -> None:
        self._open_new_file(lambda: journal_dialogs.import_journal(self._window))

    def show_refusal(self, refusal: Refusal, opening: Path | None = None) -> None:
        """Say what was refused, and offer a backup or a copy if a file is to blame."""
        document = self._document
        offer: tuple[str, Callable[[], object]] | None = None
        if (
            opening
            and opening.suffix == file_dialogs.ENDING
            and restore_dialog.backups_for(opening)
        ):
            offer = ("Restore a backup…", lambda: self.restore_backup(opening))
        elif (
            isinstance(refusal, FileProblem) and document and (document.lost or document.read_only)
        ):
            offer = ("Save a copy", self.save_copy)
        self._toast.warn(refusal.problems, offer)

    def may_quit(self) -> bool:
        """If the file is lost or cannot be backed up, the first attempt to quit only warns."""
        if not (campaign := self._campaign()):
            return True
        if field := self._window.focusWidget():
            field.clearFocus()  # This saves what was being typed, so that the backup holds it.
        campaign.reload()
        document = campaign.document
        document.back_up_for_closing()
        lines = closing_warning.before_quitting(document)
        self._quitting = not lines or self._warned == (document, lines)
        if not self._quitting:
            self._warned = document, lines
            self._toast.warn(lines, ("Save a copy", self.save_copy))
        return self._quitting

    def close(self, document: Document) -> None:
        """Warn of a failed backup, unless a copy has just been saved to carry on in."""
        copied, self._copied = self._copied, None
        document.close()
        if document.backup_problem and not self._quitting and document is not copied:
            closing_warning.show(self._window, document)

    @property
    def _document(self) -> Document | None:
        campaign = self._campaign()
        return campaign.document if campaign else None

    def _open_new_file(self, write: Callable[[], Path | None]) -> None:
        """Open the campaign file that `write` makes, unless the organiser cancels."""
        try:
            path = write()
        except Refusal as refusal:
            self._toast.warn(refusal.problems)
        else:
            if path:
                self._carry_on_in(path)

    def _carry_on_in(self, path: Path) -> None:
        self._open_file(path)
        if self._document and self._document.path == path:
            last = self._document.timeline.entries[-1].headline
            self._toast.news(f"You are now working in {path.name}. Its last entry is: {last}")
