"""The campaigns that were open last, each with a picture for the welcome screen."""

import zlib
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QSize

from campaign.document import Document
from ui import user_folders
from ui.drawing.map import whole_map
from ui.views.map_scene import POLITICAL, Scene
from ui.widgets import file_dialogs
from ui.window import preferences

THUMBNAIL = QSize(225, 140)
_MOST = 4


class Recent(NamedTuple):
    path: Path
    name: str
    about: str

    @property
    def thumbnail(self) -> Path:
        return user_folders.data() / "thumbnails" / f"{zlib.crc32(bytes(self.path)):08x}.png"


def listed() -> list[Recent]:
    """The latest comes first. A campaign whose file has gone stays, since it may have a backup."""
    store = preferences.store()
    saved = (store.value(f"recent/{index}") for index in range(_MOST))
    return [Recent(Path(r[0]), r[1], r[2]) for r in saved if isinstance(r, list) and len(r) == 3]


def follow(document: Document) -> None:
    """List the campaign at once and at each new turn, in case the program is killed."""
    _remember(document)
    file_dialogs.start_beside(document.path)
    turn = document.position.turn

    def changed(_changes: object) -> None:
        nonlocal turn
        if turn != document.position.turn:
            turn = document.position.turn
            _remember(document)

    document.listeners.append(changed)


def _remember(document: Document) -> Recent:
    header, path = document.position.header, document.path.resolve()
    stage = "One-off" if header.one_off else f"Turn {header.turn}"
    latest = Recent(path, header.name, f"{stage} · {path.stem}")
    kept = [latest, *(each for each in listed() if each.path != path)]
    store = preferences.store()
    store.remove("recent")
    for index, each in enumerate(kept[:_MOST]):
        store.setValue(f"recent/{index}", [str(part) for part in each])
    for each in kept[_MOST:]:
        each.thumbnail.unlink(missing_ok=True)
    return latest


def remember_with_picture(document: Document) -> None:
    file = _remember(document).thumbnail
    with suppress(OSError):  # Without its picture, the campaign's card still opens it.
        file.parent.mkdir(parents=True, exist_ok=True)
        whole_map.thumbnail(Scene.of(document.position), THUMBNAIL * 2, POLITICAL).save(str(file))
