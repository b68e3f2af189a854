"""The ``-journal`` that SQLite leaves beside a file if a write is cut off.

It holds the old pages, which SQLite puts back into whatever file has that name when next opened.
"""

import os
import re
from pathlib import Path

_HOT = bytes.fromhex("d9d505f920a163d7")
"""The first bytes of a ``-journal``, once SQLite may have begun to change the file."""
_FIRST_PAGE = re.compile(rb"\0\0\0\x01SQLite format 3\0.{8}(.{4})", re.DOTALL)
_MOST_BYTES = 1_000_000


def beside(path: Path) -> Path:
    return Path(f"{os.path.realpath(path)}-journal")


def is_hot(path: Path) -> bool:
    """Whether the file at `path` may be half-written."""
    return _contents(path).startswith(_HOT)


def is_foreign(path: Path, header: bytes) -> bool:
    """Whether the ``-journal`` belongs to a different file, so that it would ruin this one.

    A header counts its file's writes. A write that was cut off adds one to the count, or none.
    """
    contents = _contents(path)
    old_header = contents.startswith(_HOT) and _FIRST_PAGE.search(contents)
    if not old_header:
        return False
    return int.from_bytes(header[24:28]) - int.from_bytes(old_header[1]) not in (0, 1)


def _contents(path: Path) -> bytes:
    leftover = beside(path)
    try:
        if not leftover.is_file():
            return b""
        with leftover.open("rb") as file:
            return file.read(_MOST_BYTES)
    except OSError:
        return b""
