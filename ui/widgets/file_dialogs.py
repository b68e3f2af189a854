"""Asking for a file. A dialog starts in the folder of the last file that was opened or chosen."""

import re
from pathlib import Path

from PySide6.QtCore import QSettings, QStandardPaths
from PySide6.QtWidgets import QFileDialog, QWidget

from ui import user_folders

ENDING = ".hexfront"
CAMPAIGNS = f"Hexfront campaigns (*{ENDING})"
PACKS = "Rule packs (*.toml)"
_PLAIN = QFileDialog.Option(0)


def file_to_read(parent: QWidget, title: str, kinds: str) -> Path | None:
    """The dialog belongs to the window, since a phone's action may rebuild `parent` meanwhile."""
    chosen, _ = QFileDialog.getOpenFileName(
        parent.window(), title, str(_folder()), f"{kinds};;All files (*)"
    )
    if chosen:
        start_beside(Path(chosen))
    return Path(chosen) if chosen else None


def files_to_read(window: QWidget, title: str, kinds: str) -> list[Path]:
    chosen, _ = QFileDialog.getOpenFileNames(
        window, title, str(_folder()), f"{kinds};;All files (*)"
    )
    if chosen:
        start_beside(Path(chosen[0]))
    return list(map(Path, chosen))


def new_campaign_file(parent: QWidget, title: str, name: str) -> Path | None:
    """Campaigns are never overwritten, so the dialog does not offer to."""
    unasked = QFileDialog.Option.DontConfirmOverwrite
    chosen, _ = name_to_save(parent, title, suggested(name, ENDING), CAMPAIGNS, unasked)
    return Path(chosen if chosen.lower().endswith(ENDING) else chosen + ENDING) if chosen else None


def name_to_save(
    parent: QWidget | None,
    title: str,
    start: Path,
    kinds: str,
    options: QFileDialog.Option = _PLAIN,
) -> tuple[str, str]:
    """The name as it was typed, which is empty after Cancel, and the kind that was chosen."""
    typed, kind = QFileDialog.getSaveFileName(parent, title, str(start), kinds, options=options)
    if typed:
        start_beside(Path(typed))
    return typed, kind


def start_beside(file: Path) -> None:
    """Start later dialogs in the folder of `file`, unless that is one of Hexfront's own."""
    folder = file.resolve().parent
    if not folder.is_relative_to(user_folders.data().resolve()):
        _store().setValue("folder", str(folder))


def suggested(name: str, ending: str, folder: Path | None = None) -> Path:
    """An unused file called after `name`, in `folder` or else where dialogs start."""
    folder = folder or _folder()
    stem = " ".join(re.sub(r'[<>:"/\\|?*]', " ", name).split())[:60].strip(". ") or "Campaign"
    path, number = folder / f"{stem}{ending}", 1
    while path.exists():
        number += 1
        path = folder / f"{stem} {number}{ending}"
    return path


def _folder() -> Path:
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    known = (str(_store().value("folder", "")), documents)
    return next((Path(each) for each in known if each and Path(each).is_dir()), Path.home())


def _store() -> QSettings:
    return QSettings(str(user_folders.data() / "preferences.ini"), QSettings.Format.IniFormat)
