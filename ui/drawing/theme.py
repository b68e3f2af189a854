"""The theme that is in use, and the app's font."""

from functools import cache

from PySide6.QtGui import QFont, QFontDatabase
from PySide6.QtWidgets import QApplication

import resources
from ui.views.theme_colours import NAMES, Theme, load

FAMILY = "Inter"


def current() -> Theme:
    """The theme in use. Widgets that paint themselves ask for it each time."""
    app = QApplication.instance()
    return load((app and app.property("theme")) or NAMES[0])


def matching(colour: str) -> str:
    """The colour that does the same job in the theme in use, or itself if no theme has it."""
    for theme in map(load, NAMES):
        if colour in theme and colour not in current():
            return current()[theme.index(colour)]
    return colour


def font(pixels: int = 13, *, bold: bool = False) -> QFont:
    """The app's typeface, sized in pixels so that every platform lays out alike."""
    _load_font()
    face = QFont(FAMILY)
    face.setPixelSize(pixels)
    face.setBold(bold)
    face.setFeature(QFont.Tag("calt"), 0)  # Inter's alternate "+" is lost from a PDF's text.
    return face


@cache
def _load_font() -> None:
    """Hexfront carries its own font, so that pictures and sheets are alike on every machine."""
    for weight in ("regular", "bold"):
        QFontDatabase.addApplicationFont(str(resources.path(f"fonts/text-{weight}.otf")))
