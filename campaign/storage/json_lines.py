"""The journal as JSON Lines: a line that says what follows, and then a line for each entry."""

import io
import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Literal, TextIO

import msgspec

from campaign import limits
from campaign.errors import Invalid
from campaign.play.timeline import Entry, Timeline
from campaign.progress import Progress, ignore_progress
from campaign.storage.event_checks import apply_checked, check_outcome

_FORMAT = 1
"""An export holds only entries, so its format does not change with the file's tables."""
_LONGEST_HEADING = 10_000
_LONGEST_LINE = 2 * limits.ENTRY_BYTES
"""An export puts a space after each colon and comma, which never doubles an entry's length."""


class _Heading(msgspec.Struct):
    hexfront: Literal["journal"]
    format: int
    entries: int
    """Without it, a file that had lost its last lines would pass for a shorter campaign."""


def lines(entries: Sequence[Entry]) -> Iterator[bytes]:
    """The export, a line at a time, so that a campaign of any size can be written."""
    for value in (_Heading("journal", _FORMAT, len(entries)), *entries):
        yield msgspec.json.format(msgspec.json.encode(value), indent=0) + b"\n"


def read(path: Path, progress: Progress = ignore_progress) -> list[Entry]:
    """The entries of an exported journal, each known to follow from those before it."""
    try:
        with path.open("rb") as data:
            encoding = json.detect_encoding(data.peek(4)[:4])
            with io.TextIOWrapper(data, encoding, "surrogateescape") as file:
                return _entries(path, _filled_lines(path, file), progress)
    except OSError as error:
        raise Invalid(f"{path.name} cannot be read: {error.strerror}.") from None
    except UnicodeError:
        raise Invalid(f"{path.name} is not UTF-8 text.") from None


def _filled_lines(path: Path, file: TextIO) -> Iterator[tuple[int, str]]:
    """The lines that are not blank, with their numbers. Little is read of an overlong first one."""
    number, longest = 0, _LONGEST_HEADING
    while line := file.readline(longest + 1):
        number += 1
        if len(line) > _LONGEST_LINE and not line.endswith("\n"):
            limit = f"{_LONGEST_LINE // 10**6} MB"
            raise Invalid(f"Line {number} of {path.name} is too long: the limit is {limit}.")
        if not line.isspace():
            longest = _LONGEST_LINE
            yield number, line


def _entries(path: Path, filled: Iterator[tuple[int, str]], progress: Progress) -> list[Entry]:
    number, line = next(filled, (1, ""))
    if not line:
        raise Invalid(f"{path.name} is empty.")
    promised, timeline = _heading(path, number, line).entries, Timeline()
    for number, line in filled:
        try:
            apply_checked(timeline, _entry(line))
        except Invalid as flaw:
            raise Invalid(f"Line {number} of {path.name} {flaw}") from None
        if number % 200 == 0:
            progress(number / max(number, promised))
    if len(timeline.entries) != promised or not timeline.entries:
        raise Invalid(
            f"{path.name} ends at line {number} with entry {len(timeline.entries)}, but its "
            f"first line promises {promised}."
        )
    try:
        check_outcome(timeline)
    except Invalid as flaw:
        raise Invalid(f"{path.name} {flaw}") from None
    return timeline.entries


def _heading(path: Path, number: int, line: str) -> _Heading:
    try:
        heading = msgspec.json.decode(line, type=_Heading)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        raise Invalid(
            f"Line {number} of {path.name} does not begin a Hexfront journal, which starts with "
            f'a line such as {{"hexfront": "journal", "format": {_FORMAT}, "entries": 12}}.'
        ) from None
    if heading.format > _FORMAT:
        raise Invalid(f"{path.name} is from a newer version of Hexfront. Update to import it.")
    return heading


def _entry(line: str) -> Entry:
    try:
        if not limits.is_too_deep(msgspec.json.decode(line)):
            return msgspec.json.decode(msgspec.json.format(line, indent=-1), type=Entry)
    except RecursionError:
        pass
    except UnicodeError:
        raise Invalid("is not UTF-8 text.") from None
    except msgspec.DecodeError as error:
        raise Invalid(f"cannot be read: {error}.") from None
    raise Invalid(f"is nested too deeply: the limit is {limits.NESTING} levels.")
