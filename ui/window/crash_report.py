"""What happens to an exception that nothing expected."""

import platform
import time
import traceback
from contextlib import suppress

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox, QWidget

import campaign
from ui import user_folders


def report(window: QWidget, error: BaseException) -> None:
    """Log the error and show it. Every change is saved before it is shown, so none is lost."""
    details = (
        f"Hexfront {campaign.__version__} on {platform.platform()}, {time.ctime()}\n"
        f"{''.join(traceback.format_exception(error))}"
    )
    log = user_folders.data() / "errors.log"
    with suppress(OSError):
        log.parent.mkdir(parents=True, exist_ok=True)
        with log.open("a", encoding="utf-8", errors="replace") as file:
            print(details, file=file)
    if window.findChild(QMessageBox, "crash"):  # An error in painting would repeat for ever.
        return
    box = QMessageBox(window)
    box.setObjectName("crash")
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.setIcon(QMessageBox.Icon.Warning)
    box.setWindowTitle("Hexfront")
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(
        "Something went wrong inside Hexfront. Your campaign is safe: all that the log shows has "
        f"been saved.\n\nThe details can be copied from below, and are also in {log}."
    )
    box.setDetailedText(details)
    box.open()
