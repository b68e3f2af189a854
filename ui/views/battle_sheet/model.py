"""What a battle sheet says, as plain data for the page, the chat and the command line."""

from collections.abc import Iterable, Sized
from dataclasses import dataclass

_LONGEST_NAME = 48
_OPEN_ENDED_TURNS = 6


@dataclass(frozen=True)
class Line:
    text: str
    lead: str = ""
    """This is printed in bold, before the text."""
    tick: bool = False
    """Whether it has a box to tick."""

    def __str__(self) -> str:
        return f"{self.lead} {self.text}".strip()


@dataclass(frozen=True)
class Checklist:
    """Short things to tick, printed side by side. An empty one is a line to write on."""

    entries: tuple[str, ...]


@dataclass(frozen=True)
class Blanks:
    """Boxes to write in: a label, and how many follow it."""

    fields: tuple[tuple[str, int], ...]


@dataclass(frozen=True)
class Track:
    """A box to tick for each turn, over rows that each have a label and then a cell a turn."""

    turns: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...] = ()


Item = Line | Checklist | Blanks | Track


@dataclass(frozen=True)
class Column:
    items: tuple[Item, ...]
    heading: str = ""
    figure: str = ""
    """This is printed large, opposite the heading."""


@dataclass(frozen=True)
class Section:
    title: str
    columns: tuple[Column, ...]
    footing: tuple[Item, ...] = ()
    """These run across the page, under all the columns."""
    diagram: bool = False
    """Whether the table is drawn beside it."""
    on_paper: bool = True
    in_chat: bool = True


@dataclass(frozen=True)
class Sheet:
    title: str
    kind: str
    """The mission and the game system."""
    occasion: str
    sections: tuple[Section, ...]


def blank_track(labels: Iterable[str]) -> Track:
    """Rows to fill in, for a game that has no set length."""
    turns = tuple(f"Turn {turn}" for turn in range(1, _OPEN_ENDED_TURNS + 1))
    return Track(turns, tuple((label, *[""] * len(turns)) for label in labels))


def and_more(listed: Sized, shown: int) -> list[Line]:
    """A line for what there was no room for, if anything."""
    more = len(listed) - shown
    return [Line(f"And {more} more, on the army's list.")] if more > 0 else []


def short(name: str) -> str:
    """A name cut in the middle, because lists often tell units apart by their last word."""
    if len(name) <= _LONGEST_NAME:
        return name
    return f"{name[: _LONGEST_NAME - 11]}…{name[-10:]}"
