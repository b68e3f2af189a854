"""The journal as JSON Lines: a line that says what follows, and then a line for each entry."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Literal

import msgspec

from campaign import limits
from campaign.errors import Invalid
from campaign.play.events import CampaignFounded
from campaign.play.timeline import Entry, EntryKind, Timeline
from campaign.storage.event_checks import check_entry

_FORMAT = 1
"""An export holds only entries, so its format does not change with the file's tables."""
_UNREADABLE = (msgspec.DecodeError, UnicodeError, RecursionError)


class _Heading(msgspec.Struct):
    hexfront: Literal["journal"]
    format: int
    entries: int
    """Without it, a file that had lost its last lines would pass for a shorter campaign."""


def encode(entries: Sequence[Entry]) -> bytes:
    values = [_Heading("journal", _FORMAT, len(entries)), *entries]
    lines = (msgspec.json.format(msgspec.json.encode(value), indent=0) for value in values)
    data = b"\n".join(lines) + b"\n"
    _require_within_limit(data, "The journal")
    return data


def read(path: Path) -> list[Entry]:
    """The entries of an exported journal, each known to follow from those before it."""
    lines = [(number, line) for number, line in enumerate(_lines(path), 1) if line.strip()]
    heading = _heading(path, *lines[0] if lines else (1, ""))
    timeline = Timeline()
    for number, line in lines[1:]:
        try:
            _add(timeline, line)
        except Invalid as flaw:
            raise Invalid(f"Line {number} of {path.name} {flaw}") from None
    if len(timeline.entries) != heading.entries or not timeline.entries:
        raise Invalid(
            f"{path.name} ends at line {lines[-1][0]} with entry {len(timeline.entries)}, but its "
            f"first line promises {heading.entries}."
        )
    return timeline.entries


def _lines(path: Path) -> list[str]:
    try:
        with path.open("rb") as file:
            data = file.read(limits.UNPACKED_BYTES + 1)
    except OSError as error:
        raise Invalid(f"{path.name} cannot be read: {error.strerror}.") from None
    _require_within_limit(data, path.name)
    encoding = json.detect_encoding(data)
    try:
        return data.decode(encoding).split("\n")  # Not splitlines: a story may hold a U+2028.
    except UnicodeDecodeError as error:
        number = data[: error.start].decode(encoding, "replace").count("\n") + 1
        raise Invalid(f"Line {number} of {path.name} is not UTF-8 text.") from None


def _heading(path: Path, number: int, line: str) -> _Heading:
    try:
        heading = msgspec.json.decode(line, type=_Heading)
    except _UNREADABLE:
        raise Invalid(f"Line {number} of {path.name} does not begin a Hexfront journal.") from None
    if heading.format > _FORMAT:
        raise Invalid(f"{path.name} is from a newer version of Hexfront. Update to import it.")
    return heading


def _add(timeline: Timeline, line: str) -> None:
    entry = _entry(line)
    due = len(timeline.entries) + 1
    if entry.position != due:
        raise Invalid(f"holds entry {entry.position}, where entry {due} should be.")
    founds = entry.kind is EntryKind.DO and any(
        isinstance(e, CampaignFounded) for e in entry.events
    )
    if due == 1 and not founds:
        raise Invalid("does not found a campaign.")
    if entry.kind is EntryKind.UNDO and not timeline.undoable:
        raise Invalid("has nothing to undo.")
    try:
        changes = timeline.apply(entry)
        check_entry(entry, timeline.state, changes)
    except LookupError:
        raise Invalid("does not follow from the lines before it.") from None
    except Invalid as flaw:
        raise Invalid(f"cannot be used. {flaw.problems[0]}") from None


def _entry(line: str) -> Entry:
    try:
        if not limits.is_too_deep(msgspec.json.decode(line)):
            return msgspec.json.decode(msgspec.json.format(line, indent=-1), type=Entry)
    except RecursionError:
        pass
    except _UNREADABLE as error:
        raise Invalid(f"cannot be read: {error}.") from None
    raise Invalid(f"is nested too deeply: the limit is {limits.NESTING} levels.")


def _require_within_limit(data: bytes, name: str) -> None:
    if len(data) > limits.UNPACKED_BYTES:
        raise Invalid(f"{name} is too large: the limit is {limits.UNPACKED_BYTES // 10**6} MB.")
