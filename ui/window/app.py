"""Starting the window."""

import gc
import sys
from pathlib import Path

from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from ui.drawing import icons
from ui.widgets import style
from ui.window import preferences
from ui.window.main_window import MainWindow


def start(file: Path | None = None, *, demo: bool = False) -> MainWindow:
    """Show the window: on the demo, on `file`, or else on the welcome screen."""
    app = QApplication.instance() or QApplication(sys.argv[:1])
    assert isinstance(app, QApplication)
    app.setApplicationName("Hexfront")
    app.setWindowIcon(QIcon(icons.pixmap("hexfront", "", 128)))
    style.apply(app, preferences.theme_name())
    window = MainWindow()
    if demo:
        window.open_demo()
    elif file:
        window.open_file(file)
    else:
        window.show_welcome()
    window.show()
    return window


def run(file: Path | None = None, *, demo: bool = False) -> int:
    window = start(file, demo=demo)
    gc.freeze()
    gc.enable()

    def report(_kind: object, error: BaseException, _trace: object) -> None:
        from ui.window import crash_report

        crash_report.report(window, error)

    sys.excepthook = report
    return QApplication.exec()
