"""Making a campaign file so that it appears whole or not at all, and overwrites nothing."""

import os
import re
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from campaign.storage import crash_recovery
from campaign.storage.database import FileProblem

_DRAFT = re.compile(r"\.hexfront-[0-9a-f]{12}(-journal)?")
_ABANDONED_SECONDS = 3600


@contextmanager
def new_file(path: Path) -> Iterator[Path]:
    """An empty draft beside `path`, which takes that name once the block has filled it."""
    _require_unused(path)
    _clear_abandoned_drafts(path.parent)
    draft = path.parent / f".hexfront-{os.urandom(6).hex()}"
    try:
        draft.touch(exist_ok=False)
        try:
            yield draft
            _give_name(draft, path)
        finally:
            for leftover in (draft, crash_recovery.beside(draft)):
                with suppress(OSError):
                    leftover.unlink()
    except FileProblem as problem:
        raise FileProblem(str(problem).replace(draft.name, path.name)) from None
    except OSError as error:
        cause = error.strerror if path.parent.is_dir() else "its folder does not exist"
        raise FileProblem(f"{path} cannot be created: {cause}.") from error


def _require_unused(path: Path) -> None:
    if os.path.lexists(path):
        raise FileProblem(f"{path} already exists, and Hexfront never overwrites a file.")
    if os.path.lexists(crash_recovery.beside(path)):
        raise FileProblem(
            f"An unfinished write to another {path.name} lies in that folder. Choose another name."
        )


def _give_name(draft: Path, path: Path) -> None:
    """Fails if another program has taken the name meanwhile."""
    try:
        path.hardlink_to(draft)
    except OSError:  # A memory stick has no links, so there the name is claimed and then filled.
        path.touch(exist_ok=False)
        try:
            draft.replace(path)
        except OSError:
            path.unlink()
            raise


def _clear_abandoned_drafts(folder: Path) -> None:
    """Delete drafts that a crash left. A recent one is kept, as another program may be using it."""
    with suppress(OSError):
        for path in folder.iterdir():
            if _DRAFT.fullmatch(path.name):
                with suppress(OSError):
                    if time.time() - path.stat().st_mtime > _ABANDONED_SECONDS:
                        path.unlink()
