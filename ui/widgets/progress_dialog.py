"""A progress bar with a Cancel button, for work that turns out to take a while."""

import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QDialog, QProgressBar, QWidget

from campaign.progress import Cancelled, Progress
from ui.widgets.buttons import Button
from ui.widgets.layouts import STRETCH, fill, row
from ui.widgets.text import Prose

SECONDS_BEFORE_SHOWING = 0.4
"""The seconds that pass before anything is shown."""

_working: list["ProgressDialog"] = []


class ProgressDialog(QDialog):
    def __init__(self, parent: QWidget, words: str) -> None:
        super().__init__(parent)
        self._started, self._shown = time.monotonic(), False
        self._bar = QProgressBar(maximum=100, textVisible=False)
        self._bar.setAccessibleName(words)
        self.setWindowTitle("Hexfront")
        self.setWindowModality(Qt.WindowModality.ApplicationModal)
        self.setMinimumWidth(380)
        cancel = row(STRETCH, Button("Cancel", self.reject))
        fill(self, Prose(words), self._bar, cancel, gap=14, margin=18)

    def report(self, share: float) -> None:
        if not self._shown:
            if time.monotonic() - self._started < SECONDS_BEFORE_SHOWING:
                return
            self._shown = True
            self.show()
        self._bar.setValue(round(share * 100))
        QApplication.processEvents()
        if not self.isVisible():
            raise Cancelled


def at_work() -> bool:
    """Whether work is under way that handles events, and that a change would therefore upset."""
    return bool(_working)


@contextmanager
def showing_progress(parent: QWidget, words: str) -> Iterator[Progress]:
    """Gives the work its `Progress`. Cancelling skips the rest of the block."""
    dialog = ProgressDialog(parent, words)
    _working.append(dialog)
    try:
        with suppress(Cancelled):
            yield dialog.report
    finally:
        _working.remove(dialog)
        dialog.hide()
        dialog.deleteLater()
