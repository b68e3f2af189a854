"""From starting Python to a painted window, against a bare PySide6 one."""

import sys

from tests.benchmarks.measure import Result, race

BARE = """
import os
from PySide6.QtWidgets import QApplication, QLabel, QMainWindow

class Bare(QLabel):
    def paintEvent(self, event):
        super().paintEvent(event)
        os._exit(0)

app = QApplication([])
window = QMainWindow()
window.setCentralWidget(Bare("Bare"))
window.resize(1366, 768)
window.show()
app.exec()
"""

LIBRARIES = """
import alembic.command, chardet, defusedxml, flask, httpx, icepool, jinja2, markdown_it, msgspec
import networkx, openpyxl, PIL.Image, segno, sqlalchemy, waitress
"""

# These run the real entry point, and leave as soon as what they wait for has been painted.
SPLASH = """
import os, ui.main
from ui.window import splash

splash.show = lambda real=splash.show: (real(), os._exit(0))
ui.main.display_check.available = lambda real=ui.main.display_check.available: real() or True
ui.main.main([])
"""
MAP = """
import builtins, os, sys, ui.main

python_import = builtins.__import__
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
builtins.__import__ = python_import  # The entry point expects to be the first to import Qt.

def check():
    (window,) = (each for each in QApplication.topLevelWidgets() if each.isVisible())
    if window.windowHandle().isExposed() and window.view.show_tab("Map").map_view.settled:
        os._exit(0)
    QTimer.singleShot(1, check)

QApplication.exec = lambda real=QApplication.exec: (check(), real())
ui.main.display_check.available = lambda real=ui.main.display_check.available: real() or True
ui.main.main(sys.argv[1:])
"""


def run():
    scripts = [BARE], [SPLASH], [MAP, "demo"], [LIBRARIES + BARE]
    bare, splash, demo, loaded = race(*([sys.executable, "-c", *s] for s in scripts), rounds=21)
    yield Result("Launch to the first window", splash, "a bare PySide6 window", bare, 2)
    yield Result("Launch to the demo's map", demo, "a bare PySide6 window", bare, 6)
    yield Result("The libraries, without Hexfront", loaded, "a bare PySide6 window", bare, 6)
