"""What a command prints. All of it is plain text, so nothing in a name is taken as markup."""

import errno
import io
import json
import os
import sys
import unicodedata
from collections.abc import Iterable, Sequence
from typing import TextIO

from campaign.dice import Roll
from campaign.play.timeline import Entry


def use_utf8() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")


def say(*lines: str) -> None:
    _write(sys.stdout, lines)


def notice(*sentences: str) -> None:
    """Print each sentence as one line on standard error."""
    _write(sys.stderr, (" ".join(sentence.splitlines()) for sentence in sentences))


def report(as_json: bool, value: object, *lines: str) -> None:
    """Print `value` as JSON for a script, or else `lines` for a person."""
    say(*([json.dumps(value, ensure_ascii=False, indent=2)] if as_json else lines))


def report_entry(as_json: bool, entry: Entry, *lines: str, **keys: object) -> None:
    """Print the log entry that a command made, with any further `lines` or JSON `keys`."""
    report(as_json, {"entry": entry.position, **keys}, sentence(entry.headline), *lines)


def sentence(title: str) -> str:
    return title if title.endswith((".", "!", "?")) else f"{title}."


def rolls(entry: Entry) -> list[Roll]:
    return [chance for chance in entry.chances if isinstance(chance, Roll)]


def table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> list[str]:
    """Lay out rows in columns, uncut. A column whose heading starts with ">" is right-aligned."""
    cells = [[heading.removeprefix(">") for heading in headings]]
    cells += ([str(cell) for cell in row] for row in rows)
    widths = [max(map(_width, column)) for column in zip(*cells, strict=True)]
    rule = ["-" * width for width in widths]
    if not headings[-1].startswith(">"):
        rule[-1] = "-" * _width(headings[-1])  # The last column may be wider than the terminal.
    cells.insert(1, rule)

    def padded(cell: str, width: int, heading: str) -> str:
        gap = " " * (width - _width(cell))
        return gap + cell if heading.startswith(">") else cell + gap

    return ["  ".join(map(padded, row, widths, headings)).rstrip() for row in cells]


def _width(text: str) -> int:
    """How many columns of a terminal `text` takes."""
    letters = (letter for letter in text if not unicodedata.combining(letter))
    return sum(2 if unicodedata.east_asian_width(letter) in "WF" else 1 for letter in letters)


def _write(stream: TextIO, lines: Iterable[str]) -> None:
    try:
        print("".join(f"{line}\n" for line in lines), end="", file=stream, flush=True)
    except OSError as error:
        # Python flushes again as it exits, and would print a traceback for the same failure.
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        # A reader such as `head` has closed the pipe. Windows reports that as EINVAL.
        if error.errno not in (errno.EPIPE, errno.EINVAL):
            raise
