"""Opening a campaign from macOS's Finder, which sends an event where others pass an argument."""

from pathlib import Path

from PySide6.QtCore import QEvent
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from ui.window.main_window import MainWindow


class FinderApplication(QApplication):
    def event(self, event: QEvent) -> bool:
        if not isinstance(event, QFileOpenEvent):
            return super().event(event)
        # A dialog that is waiting for an answer belongs to the campaign that is open now.
        if self.activeModalWidget() is None:
            for window in self.topLevelWidgets():
                if isinstance(window, MainWindow):
                    window.open_file(Path(event.file()))
        return True
