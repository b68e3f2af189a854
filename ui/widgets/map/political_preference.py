"""Whether the organiser last left the Map screen in the political view."""

from PySide6.QtCore import QSettings

from ui import user_folders


def is_on() -> bool:
    return str(_store().value("map")) == "political"


def remember(on: bool) -> None:
    _store().setValue("map", "political" if on else "terrain")


def _store() -> QSettings:
    return QSettings(str(user_folders.data() / "preferences.ini"), QSettings.Format.IniFormat)
