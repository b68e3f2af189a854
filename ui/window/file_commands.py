"""Never losing a campaign: copies, backups, the journal as text, and a way out of a bad file."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from campaign.errors import Refusal
from ui.widgets import file_dialogs

if TYPE_CHECKING:
    from campaign.document import Document
    from ui.window.main_window import MainWindow


class FileCommands:
    """It is made with the window, so the storage is imported only when it is wanted."""

    def __init__(self, window: "MainWindow") -> None:
        self._window = window
        self._warned: Document | None = None

    def save_copy(self) -> None:
        """Write the campaign to a new file. If its own file is no use, carry on in the copy."""
        window, document = self._window, self._window.document
        assert document
        if path := file_dialogs.new_campaign_file(
            window, "Save a copy", document.position.header.name
        ):
            with window.working():
                document.save_copy(path)
                if document.usable():
                    window.toast.news(f"A copy is saved as {path.name}.")
                else:
                    self._carry_on_in(path)

    def restore_backup(self, file: Path | None = None) -> None:
        from ui.window import restore_dialog

        document = self._window.document
        file = file or (document.path if document else None)
        self._open_made(lambda: restore_dialog.restore(self._window, file))

    def export_journal(self) -> None:
        from ui.window import journal_dialogs

        assert self._window.view
        journal_dialogs.export_journal(self._window.view.campaign)

    def import_journal(self) -> None:
        from ui.window import journal_dialogs

        self._open_made(lambda: journal_dialogs.import_journal(self._window))

    def complain(self, refusal: Refusal, opening: Path | None = None) -> None:
        """Say what was refused, with a backup or a copy on offer if a file is to blame."""
        from campaign.storage.database import FileProblem
        from ui.window import restore_dialog

        document = self._window.document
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
        self._window.toast.warn(refusal.problems, offer)

    def may_quit(self) -> bool:
        """Not at the first asking, if the campaign's file has been lost."""
        if not (view := self._window.view):
            return True
        view.campaign.catch_up()
        document = view.campaign.document
        if not document.lost or document is self._warned:
            return True
        self._warned = document
        lines = [
            f"{document.path.name} no longer holds this campaign.",
            "Save a copy first. If you quit again, it can only be restored from a backup.",
        ]
        self._window.toast.warn(lines, ("Save a copy", self.save_copy))
        return False

    def _open_made(self, make: Callable[[], Path | None]) -> None:
        """Carry on in the campaign file that `make` writes, unless it is called off."""
        try:
            path = make()
        except Refusal as refusal:
            self._window.toast.warn(refusal.problems)
        else:
            if path:
                self._carry_on_in(path)

    def _carry_on_in(self, path: Path) -> None:
        window = self._window
        window.open_file(path)
        if window.document and window.document.path == path:
            last = window.document.timeline.entries[-1].headline
            window.toast.news(f"You are now working in {path.name}. Its last entry is: {last}")
