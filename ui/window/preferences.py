"""What the window remembers between runs: the theme and its own size."""

from PySide6.QtCore import QByteArray, QSettings

from ui import user_folders
from ui.views import theme_colours


def theme_name() -> str:
    name = store().value("theme")
    return str(name) if name in theme_colours.NAMES else theme_colours.NAMES[0]


def set_theme_name(name: str) -> None:
    store().setValue("theme", name)


def geometry() -> QByteArray:
    saved = store().value("geometry")
    return saved if isinstance(saved, QByteArray) else QByteArray()


def set_geometry(saved: QByteArray) -> None:
    store().setValue("geometry", saved)


def store() -> QSettings:
    return QSettings(str(user_folders.data() / "preferences.ini"), QSettings.Format.IniFormat)
