"""The demo campaign. It ships ready played, because playing it would slow the launch."""

import filecmp
import shutil
from itertools import count
from pathlib import Path

import resources
from campaign.document import Document
from campaign.storage.database import FileProblem

FILE = resources.path("demo/veridian.hexfront")


def fresh_copy(folder: Path) -> Document:
    """Open an unplayed copy of the demo in `folder`. A copy that has been played in is kept."""
    paths = (folder / f"Veridian demo {number}.hexfront" for number in count(1))
    try:
        path = next(p for p in paths if not p.exists() or filecmp.cmp(p, FILE, shallow=False))
        if not path.exists():
            folder.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(FILE, path)
    except OSError as error:
        raise FileProblem(f"The demo cannot be copied to {folder}: {error.strerror}.") from error
    return Document(path)
