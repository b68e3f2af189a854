"""The journal as JSON Lines: a line that says what follows, then one for each entry and photo."""

import io
import json
from collections.abc import Iterator, Sequence
from itertools import chain
from pathlib import Path
from typing import Literal, NamedTuple, TextIO

import msgspec

from campaign import limits
from campaign.errors import Invalid
from campaign.play.timeline import Entry, Timeline
from campaign.progress import Progress, ignore_progress
from campaign.rules.story import digest_of
from campaign.storage.event_checks import apply_checked, check_outcome

_FORMAT, _FORMAT_WITH_PHOTOS = 1, 2
"""An export holds no map tables, so its format is numbered apart from the file's."""
_LONGEST_HEADING = 10_000
_LONGEST_LINE = 2 * limits.ENTRY_BYTES
"""An export puts a space after each colon and comma, which never doubles an entry's length."""


class _Heading(msgspec.Struct, omit_defaults=True):
    hexfront: Literal["journal"]
    format: int
    entries: int
    """Without it, a file that had lost its last lines would pass for a shorter campaign."""
    photos: int = 0


class _Photo(msgspec.Struct):
    photo: str
    jpeg: bytes


class Contents(NamedTuple):
    entries: list[Entry]
    photos: list[bytes]


def lines(entries: Sequence[Entry], photos: Sequence[bytes] = ()) -> Iterator[bytes]:
    """The export, a line at a time, so that a campaign of any size can be written."""
    version = _FORMAT_WITH_PHOTOS if photos else _FORMAT
    heading = _Heading("journal", version, len(entries), len(photos))
    for value in chain([heading], entries, (_Photo(digest_of(each), each) for each in photos)):
        yield msgspec.json.format(msgspec.json.encode(value), indent=0) + b"\n"


def read(path: Path, progress: Progress = ignore_progress) -> Contents:
    """An exported journal, with each entry known to follow from those before it."""
    try:
        with path.open("rb") as data:
            encoding = json.detect_encoding(data.peek(4)[:4])
            with io.TextIOWrapper(data, encoding, "surrogateescape") as file:
                return _contents(path, _filled_lines(path, file), progress)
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


def _contents(path: Path, filled: Iterator[tuple[int, str]], progress: Progress) -> Contents:
    number, line = next(filled, (1, ""))
    if not line:
        raise Invalid(f"{path.name} is empty.")
    heading, timeline, photos = _heading(path, number, line), Timeline(), list[bytes]()
    promised = heading.entries
    for number, line in filled:
        try:
            if heading.photos and len(timeline.entries) == promised:
                photos.append(_photo(line))
            else:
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
    if len(photos) != heading.photos:
        raise Invalid(
            f"{path.name} ends at line {number} with photo {len(photos)}, but its first line "
            f"promises {heading.photos}."
        )
    try:
        check_outcome(timeline)
    except Invalid as flaw:
        raise Invalid(f"{path.name} {flaw}") from None
    return Contents(timeline.entries, photos)


def _heading(path: Path, number: int, line: str) -> _Heading:
    try:
        heading = msgspec.json.decode(line, type=_Heading)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        raise Invalid(
            f"Line {number} of {path.name} does not begin a Hexfront journal, which starts with "
            f'a line such as {{"hexfront": "journal", "format": {_FORMAT}, "entries": 12}}.'
        ) from None
    if heading.format > _FORMAT_WITH_PHOTOS:
        raise Invalid(f"{path.name} is from a newer version of Hexfront. Update to import it.")
    return heading


def _photo(line: str) -> bytes:
    try:
        found = msgspec.json.decode(line, type=_Photo)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise Invalid(f"cannot be read as a photo: {error}.") from None
    if digest_of(found.jpeg) != found.photo:
        raise Invalid("holds a photo that is not as it was written.")
    return found.jpeg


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
