"""A folder to publish in. Hexfront replaces and removes only what it wrote there itself."""

import hashlib
import os
from collections.abc import Iterable, Mapping
from contextlib import ExitStack
from pathlib import Path

from campaign.errors import Invalid
from campaign.exchange.atomic_write import atomic_write

RECEIPT = ".hexfront-published"
"""This file lists the hashes of what was written, so a file edited since is never replaced."""
_HEADING = "Hexfront replaces only the files that have these SHA-256 hashes."


def write_files(folder: Path, files: Mapping[str, bytes], *, stale: Iterable[str]) -> None:
    """Write all of `files` or none, and remove our other files whose names match `stale`."""
    try:
        if folder.exists() and not folder.is_dir():
            raise Invalid(f"{folder} is a file, not a folder. Choose another name.")
        known = _receipt(folder)
        present = {folder / name for name in files if os.path.lexists(folder / name)}
        leftovers = {path for pattern in stale for path in folder.glob(pattern)}
        found = {path: _hash_of(path) for path in present | leftovers}
        ours = {path: digest for path, digest in found.items() if digest in known}
        if foreign := sorted(present - set(ours)):
            raise Invalid(*map(_not_ours, foreign))
        folder.mkdir(parents=True, exist_ok=True)
        # The old hashes stay, so that after a power cut both the old and the new files are known.
        hashes = [*ours.values(), *(hashlib.sha256(data).hexdigest() for data in files.values())]
        _write_together(folder, {**files, RECEIPT: _lines([_HEADING, *sorted(set(hashes))])})
        for path in set(ours) - present:
            path.unlink(missing_ok=True)
    except OSError as error:
        raise Invalid(f"{error.filename or folder} cannot be used: {error.strerror}.") from None


def _write_together(folder: Path, files: Mapping[str, bytes]) -> None:
    """Replace no file until all are written. They are then replaced in reverse order."""
    with ExitStack() as drafts:
        for name, data in files.items():
            draft = drafts.enter_context(atomic_write(folder / name))
            draft.write(data)
            draft.flush()


def _receipt(folder: Path) -> set[str]:
    path = folder / RECEIPT
    if not os.path.lexists(path):
        return set()
    lines = path.read_text("ascii", "replace").splitlines() if _is_plain(path) else []
    if lines[:1] != [_HEADING]:
        raise Invalid(_not_ours(path))
    return set(filter(None, lines[1:]))


def _hash_of(path: Path) -> str:
    if not _is_plain(path):
        return ""
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _is_plain(path: Path) -> bool:
    return path.is_file() and not path.is_symlink()


def _lines(lines: Iterable[str]) -> bytes:
    return "".join(f"{line}\n" for line in lines).encode()


def _not_ours(path: Path) -> str:
    return (
        f"{path} was not written by Hexfront, or has been changed since, so nothing was "
        "published. Move it, or choose another folder."
    )
