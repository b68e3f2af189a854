"""Opening the main window, and running it until it is closed."""

from pathlib import Path

from PySide6.QtWidgets import QApplication, QWidget

from ui.widgets import style
from ui.window import preferences
from ui.window.crash_report import CrashReport
from ui.window.macos_finder import FinderApplication
from ui.window.main_window import MainWindow
from ui.window.qt_application import application


def start(file: Path | None = None, *, demo: bool = False) -> MainWindow:
    """Show the window: on the demo, on `file`, or else on the welcome screen."""
    app = application()
    style.apply(app, preferences.theme_name())
    window = MainWindow()
    if demo:
        window.open_demo()
    elif file:
        window.open_file(file)
    else:
        window.show_welcome()
    if isinstance(app, FinderApplication):
        app.open_files_with(window.open_file)
    window.show()
    return window


def run(splash: QWidget, file: Path | None = None, *, demo: bool = False) -> int:
    """Replace the splash with the window. Returns the exit status once that is closed."""
    crash_report = CrashReport()
    crash_report.install()
    try:
        window = start(file, demo=demo)
    except Exception as error:
        crash_report.report(error)
        window = start()
    crash_report.window = window
    splash.close()
    window.activateWindow()
    return QApplication.exec()
