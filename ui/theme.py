"""The dark and light looks, from ``resources/themes``."""

from functools import cache
from string import Template
from typing import NamedTuple

from PySide6.QtCore import QSettings
from PySide6.QtGui import QColor, QFont, QFontDatabase, QPalette
from PySide6.QtWidgets import QApplication

import resources

NAMES = ("dark", "light")
_FAMILIES = ("Inter", "Segoe UI")


class Theme(NamedTuple):
    """Colours by their job, as ``#rrggbb``."""

    name: str
    canvas: str
    panel: str
    card: str
    field: str
    chosen: str
    control: str
    hover: str
    line: str
    text: str
    muted: str
    faint: str
    accent: str
    primary: str
    """The accent as a fill, under `on_accent`."""
    primary_hover: str
    on_accent: str
    accent_text: str
    good: str
    bad: str


@cache
def load(name: str) -> Theme:
    """Qt reads the file, because loading a TOML parser would slow the first window."""
    colours = QSettings(str(resources.path(f"themes/{name}.ini")), QSettings.Format.IniFormat)
    return Theme(name, **{job: str(colours.value(job)) for job in colours.allKeys()})


def current() -> Theme:
    """The theme in use. Widgets that paint themselves ask for it each time."""
    app = QApplication.instance()
    return load((app and app.property("theme")) or NAMES[0])


def font(pixels: int = 13, *, bold: bool = False) -> QFont:
    """The app's typeface, sized in pixels so that every platform lays out alike."""
    face = QFont(_family())
    face.setPixelSize(pixels)
    face.setBold(bold)
    face.setFeature(QFont.Tag("calt"), 0)  # Inter's alternate "+" is lost from a PDF's text.
    return face


def apply(app: QApplication, name: str) -> None:
    """Dress the whole application in a theme."""
    theme = load(name)
    app.setProperty("theme", name)
    app.setStyle("Fusion")
    app.setFont(font())
    app.setPalette(_palette(theme))
    sheet = Template(resources.text("themes/widgets.qss"))
    app.setStyleSheet(sheet.substitute(theme._asdict(), icons=resources.path("themes").as_posix()))


@cache
def _family() -> str:
    """Chosen once, because Qt would search for each missing family at every new size."""
    usual = QFontDatabase.systemFont(QFontDatabase.SystemFont.GeneralFont).family()
    return next(filter(QFontDatabase.hasFamily, _FAMILIES), usual)


def _palette(theme: Theme) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(theme.control), QColor(theme.panel))
    for colour, roles in (
        (theme.text, (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)),
        (theme.card, (role.Base, role.ToolTipBase)),
        (theme.panel, (role.AlternateBase,)),
        (theme.faint, (role.PlaceholderText,)),
        (theme.primary, (role.Highlight,)),
        (theme.on_accent, (role.HighlightedText,)),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    return palette
