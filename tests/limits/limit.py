"""The limits as the manual gives them. They are not imported, so a change to one is noticed."""

from collections.abc import Callable
from typing import NamedTuple


class Limit(NamedTuple):
    what: str
    value: int
    named: str
    """A pattern for the words by which a refusal names it."""
    is_reached: Callable | None = None
    """Whether a position holds that much, so that nothing was dropped to make it fit."""


def _has_text(text):
    return lambda position: f"'{text}'" in repr(position.snapshot())


def _has_army_of(units):
    return lambda position: any(len(army.fielded) == units for army in position.armies.values())


TILES = Limit("tiles", 20_000, "limit is 20,000", lambda at: len(at.planet) == 20_000)
EMPIRES = Limit("empires", 100, r"limit is 100\.|to 100 players", lambda at: len(at.empires) == 100)
UNITS = Limit("units", 2_000, "limit is 2,000", _has_army_of(2_000))
NAME = Limit("name", 200, r"limit is 200\.", _has_text("N" * 200))
FILE = Limit("file", 20_000_000, "limit is 20 MB|20 MB at most")
UNPACKED = Limit("unpacked", 100_000_000, "limit is 100 MB")
NESTING = Limit("nesting", 100, "limit is 100 levels")
DICE = Limit("dice", 10, "limit is 1 to 10 dice", _has_text("10D6"))
SIDES = Limit("sides", 100, "to 100 sides", _has_text("D100"))

JOURNAL_LINE = Limit("line", 200_000_000, "limit is 200 MB")
RULES_FILE = Limit("file", 1_000_000, "limit is 1 MB")
TEXT = Limit("text", 1_000_000, "limit is 1,000,000 characters")
TAGS = Limit("tags", 5_000_000, "limit is 5,000,000")
REPORTS = Limit("reports", 10_000, "limit is 10,000", lambda at: not at.open_battles())
PIXELS = Limit("pixels", 64_000_000, "limit is 64 megapixels", lambda at: bool(at.header.backdrop))
