"""Asking for a file."""

import re
from pathlib import Path

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QFileDialog, QWidget

ENDING = ".hexfront"
CAMPAIGNS = f"Hexfront campaigns (*{ENDING})"


def file_to_read(parent: QWidget, title: str, kinds: str) -> Path | None:
    chosen, _ = QFileDialog.getOpenFileName(parent, title, "", f"{kinds};;All files (*)")
    return Path(chosen) if chosen else None


def new_campaign_file(parent: QWidget, title: str, name: str) -> Path | None:
    """Campaigns are never overwritten, so the dialog does not offer to."""
    chosen, _ = QFileDialog.getSaveFileName(
        parent,
        title,
        str(suggested(name, ENDING)),
        CAMPAIGNS,
        options=QFileDialog.Option.DontConfirmOverwrite,
    )
    return Path(chosen if chosen.lower().endswith(ENDING) else chosen + ENDING) if chosen else None


def suggested(name: str, ending: str, folder: Path | None = None) -> Path:
    """An unused file called after `name`, in `folder` or else in the user's documents."""
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    folder = folder or (Path(documents) if Path(documents).is_dir() else Path.home())
    stem = " ".join(re.sub(r'[<>:"/\\|?*]', " ", name).split())[:60].strip(". ") or "Campaign"
    path, number = folder / f"{stem}{ending}", 1
    while path.exists():
        number += 1
        path = folder / f"{stem} {number}{ending}"
    return path
