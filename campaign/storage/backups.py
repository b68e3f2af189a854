"""Making, listing and restoring backups. Only the newest ones are kept."""

import hashlib
import os
import re
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime
from enum import StrEnum
from pathlib import Path
from typing import Final, NamedTuple

from campaign.storage.database import FileProblem
from campaign.storage.journal import Journal

KEPT: Final = 20
"""How many backups are kept from the ends of turns and from corrections, taken together."""
KEPT_APART: Final = 3
"""How many are kept from closings, and how many from upgrades. They displace no other kind."""
ROOM_BYTES: Final = 500_000_000
"""Each backup holds every photo, so fewer are kept of a kind that would fill more than this."""
FEWEST: Final = 3
"""This many are kept however large they are."""


class Occasion(StrEnum):
    TURN_END = "end"
    CORRECTION = "correction"
    CLOSING = "closing"
    UPGRADE = "upgrade"


_DURING_PLAY = (Occasion.TURN_END, Occasion.CORRECTION)
_TIME = "%Y-%m-%d %H.%M.%S%z"
_NAME = re.compile(rf"(\d+) turn (\d+) ({'|'.join(Occasion)}) (.+)\.hexfront")


class Backup(NamedTuple):
    """One backup, as its file name describes it, so that listing backups opens none of them."""

    number: int
    """Each backup has a higher number, which orders them even if the clock is put back."""
    turn: int
    occasion: Occasion
    time: datetime
    path: Path

    @property
    def campaign(self) -> str:
        return self.path.parent.name.rpartition(" ")[0]

    def restore(self, path: Path) -> None:
        """Check the backup, and write it to a new file."""
        journal = Journal(self.path)
        entries = journal.read()
        Journal.create(path, entries, journal.photos.of(entries))


class Backups:
    """One campaign's backups. They are found by its path, which works for a damaged file too."""

    def __init__(self, root: Path, campaign: Path) -> None:
        place = os.path.normcase(os.path.realpath(campaign))
        digest = hashlib.sha256(os.fsencode(place)).hexdigest()
        self.folder = root / f"{Path(os.path.realpath(campaign)).stem[:40]} {digest[:8]}"

    def listed(self) -> list[Backup]:
        """The backups, newest first."""
        return _listed(self.folder)

    def make(self, write: Callable[[Path], object], turn: int, occasion: Occasion) -> None:
        """Have `write` add a backup, and only then drop the oldest."""
        earlier = self.listed()
        number = earlier[0].number + 1 if earlier else 1
        name = f"{number:04} turn {turn} {occasion} {datetime.now(UTC):{_TIME}}.hexfront"
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise FileProblem(f"{self.folder} cannot be created: {error.strerror}.") from error
        write(self.folder / name)
        kinds, kept = (_DURING_PLAY, KEPT) if occasion in _DURING_PLAY else ([occasion], KEPT_APART)
        alike = [each for each in earlier if each.occasion in kinds]
        kept = min(kept, max(FEWEST, ROOM_BYTES // _size(self.folder / name)))
        for old in alike[kept - 1 :]:
            with suppress(OSError):  # It may be open elsewhere. The next backup tries again.
                old.path.unlink()


def of_every_campaign(root: Path) -> list[Backup]:
    """The backups of all campaigns, newest first."""
    found = (backup for folder in _contents(root) for backup in _listed(folder))
    return sorted(found, key=lambda backup: (backup.time, backup.number), reverse=True)


def unreadable(root: Path) -> list[str]:
    """A sentence for each folder of backups that is there, but cannot be listed."""
    problems = []
    for folder in (root, *_contents(root)):
        try:
            next(folder.iterdir(), None)
        except (FileNotFoundError, NotADirectoryError):
            continue
        except OSError as error:
            problems.append(f"The backups in {folder} cannot be read: {error.strerror}.")
    return problems


def _listed(folder: Path) -> list[Backup]:
    found = []
    for path in _contents(folder):
        if match := _NAME.fullmatch(path.name):
            number, turn, occasion, time = match.groups()
            with suppress(ValueError):  # A copy that somebody has renamed is theirs to keep.
                made = datetime.strptime(time, _TIME)
                found.append(Backup(int(number), int(turn), Occasion(occasion), made, path))
    return sorted(found, reverse=True)


def _size(path: Path) -> int:
    """It is never 0, even if a backup has vanished as soon as it was made."""
    try:
        return path.stat().st_size or 1
    except OSError:
        return 1


def _contents(folder: Path) -> list[Path]:
    try:
        return list(folder.iterdir())
    except OSError:
        return []
