"""The demo campaign. It ships ready played, because playing it would slow the launch."""

from itertools import count
from pathlib import Path

import resources
from campaign.document import Document
from campaign.storage.database import FileProblem
from campaign.storage.journal import Journal

FILE = resources.path("demo/veridian.hexfront")


def fresh_copy(folder: Path) -> Document:
    """Open an unplayed copy of the demo in `folder`. A copy that has been played in is kept."""
    entries = Journal(FILE).read()

    def is_free(path: Path) -> bool:
        try:
            return not path.exists() or Journal(path).read()[1:] == entries[1:]
        except FileProblem:
            return False

    path = next(filter(is_free, (folder / f"Veridian demo {n}.hexfront" for n in count(1))))
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise FileProblem(f"The demo cannot be copied to {folder}: {error.strerror}.") from error
    return Document(path) if path.exists() else Document.from_entries(path, entries)
