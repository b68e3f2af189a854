"""What happens to an exception that nothing expected."""

import platform
import sys
import time
import traceback

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication, QMessageBox, QWidget

import campaign
from ui import user_folders
from ui.window.override_guard import UNPROMPTED


class CrashReport:
    """Logs each different error once, and shows one message at a time."""

    def __init__(self) -> None:
        self.window: QWidget | None = None
        """The window that messages belong to, once there is one."""
        self._seen: set[object] = set()
        self._box: QMessageBox | None = None
        self._showing = False
        self._where_logged = ""

    def install(self) -> None:
        sys.excepthook = lambda _kind, error, _trace: self.report(error)

    def report(self, error: BaseException) -> None:
        """Every change is saved before it is shown, so none is lost."""
        lines = [(frame.f_code, line) for frame, line in traceback.walk_tb(error.__traceback__)]
        fault = (type(error), *lines) if lines else repr(error)
        is_new = fault not in self._seen
        self._seen.add(fault)
        if not is_new and UNPROMPTED in getattr(error, "__notes__", ()):
            return
        details = (
            f"Hexfront {campaign.__version__} on {platform.platform()}, {time.ctime()}\n"
            f"{''.join(traceback.format_exception(error))}"
        )
        if is_new:
            self._where_logged = _log(details)
        if not self._showing:
            self._showing = True
            # Qt may be in the middle of painting or laying out, when no window can be opened.
            QTimer.singleShot(0, lambda: self._show(details))

    def _show(self, details: str) -> None:
        box = self._box = QMessageBox(self.window)
        box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        box.setIcon(QMessageBox.Icon.Warning)
        box.setWindowTitle("Hexfront")
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.setText(
            "Something went wrong inside Hexfront. Your campaign is safe: all that the log shows "
            f"has been saved.\n\n{self._where_logged}"
        )
        box.setDetailedText(details)
        copy = box.addButton("Copy the details", QMessageBox.ButtonRole.ActionRole)
        copy.clicked.disconnect()  # Otherwise it would close the message, as the box's buttons do.
        copy.clicked.connect(lambda: QApplication.clipboard().setText(details))
        box.setEscapeButton(box.addButton(QMessageBox.StandardButton.Ok))
        box.setDefaultButton(QMessageBox.StandardButton.Ok)
        box.finished.connect(self._dismissed)
        box.open()

    def _dismissed(self) -> None:
        self._showing = False


def _log(details: str) -> str:
    """Add to the log, and return a sentence that says where it is or why that failed."""
    log = user_folders.data() / "errors.log"
    try:
        log.parent.mkdir(parents=True, exist_ok=True)
        with log.open("a", encoding="utf-8", errors="replace") as file:
            print(details, file=file)
    except OSError as error:
        return f"The details could not be written to {log}: {error.strerror}."
    return f"The details are in {log}."
