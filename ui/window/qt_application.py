"""Qt's one application object, with Hexfront's name and icon."""

import sys

from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from ui.drawing import icons
from ui.window.macos_finder import FinderApplication
from ui.window.override_guard import guard_overrides


def application() -> QApplication:
    """Return the application, making it first if there is none, with all overrides guarded."""
    guard_overrides()
    is_mac_bundle = sys.platform == "darwin" and getattr(sys, "frozen", False)
    kind = FinderApplication if is_mac_bundle else QApplication
    app = QApplication.instance() or kind(sys.argv[:1])
    assert isinstance(app, QApplication)
    app.setApplicationName("Hexfront")
    app.setWindowIcon(QIcon(icons.pixmap("hexfront", "", 128)))
    return app
