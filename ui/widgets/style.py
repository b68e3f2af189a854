"""Applying a theme to every widget of the application."""

from string import Template

from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication

import resources
from ui.drawing.theme import font
from ui.views.theme_colours import Theme, load
from ui.widgets.buttons import Button
from ui.widgets.map.map_canvas import MapCanvas


def apply(app: QApplication, name: str) -> None:
    """Set the application's font, palette and style sheet from a theme."""
    theme = load(name)
    app.setProperty("theme", name)
    app.setStyle("Fusion")
    app.setFont(font())
    app.setPalette(_palette(theme))
    sheet = Template(resources.text("themes/widgets.qss"))
    app.setStyleSheet(sheet.substitute(theme._asdict(), icons=resources.path("themes").as_posix()))
    for widget in app.allWidgets():
        if isinstance(widget, Button):
            widget.apply_theme()
        elif isinstance(widget, MapCanvas):
            widget.redraw()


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
