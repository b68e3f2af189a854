"""Opening a campaign from macOS's Finder, which sends an event where others pass an argument."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QEvent
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication


class FinderApplication(QApplication):
    """A file that arrives while the splash is showing waits until there is a window."""

    def __init__(self, arguments: list[str]) -> None:
        self._waiting: list[Path] = []
        self._open_file: Callable[[Path], object] = self._waiting.append
        super().__init__(arguments)

    def open_files_with(self, open_file: Callable[[Path], object]) -> None:
        self._open_file = open_file
        while self._waiting:
            open_file(self._waiting.pop(0))

    def event(self, event: QEvent) -> bool:
        if not isinstance(event, QFileOpenEvent):
            return super().event(event)
        # A dialog that is waiting for an answer belongs to the campaign that is already open.
        if self.activeModalWidget() is None:
            self._open_file(Path(event.file()))
        return True
