"""Writing a file so that it is either all there, or as it was before."""

import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from campaign.errors import Invalid

_DATABASE = b"SQLite format 3\0"


@contextmanager
def atomic_write(path: Path) -> Iterator[BinaryIO]:
    """A temporary file beside `path`, which replaces it once it is complete."""
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".hexfront-{secrets.token_hex(4)}.part")
    try:
        if replacing := target.exists():
            _require_replaceable(target)
        file = draft.open("xb")
        try:
            with file:
                yield file
                file.flush()
                os.fsync(file.fileno())
            if replacing:
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except (FileNotFoundError, NotADirectoryError):
        raise Invalid(f"{path.name} cannot be written: there is no folder {path.parent}.") from None
    except OSError as error:
        raise Invalid(f"{path} cannot be written: {error.strerror or error}.") from None


def _require_replaceable(path: Path) -> None:
    if not path.is_file():
        raise Invalid(f"{path} is a folder or a device, not a file. Choose another name.")
    # Opening it to write also finds out whether it is read-only, or held open by Excel.
    with path.open("r+b") as file:
        if file.read(len(_DATABASE)) == _DATABASE:
            raise Invalid(
                f"{path.name} is a campaign or another database, and is never written over. "
                "Choose another name."
            )
    # Windows will not replace a file that is open, even just for reading. Nor will it rename one.
    path.rename(path)
