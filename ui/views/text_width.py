"""How wide bold text is in Hexfront's font, for laying out a map where there is no Qt."""

import tomllib
import unicodedata
from functools import cache

import resources

_WIDE, _USUAL = 1.1, 0.7


def bold_width(text: str) -> float:
    """The width as a multiple of the font's size. For other alphabets it is an estimate."""
    return sum(_widths().get(character) or _estimate(character) for character in text)


def _estimate(character: str) -> float:
    if unicodedata.category(character) in ("Mn", "Me", "Cf"):
        return 0
    return _WIDE if unicodedata.east_asian_width(character) in "WF" else _USUAL


@cache
def _widths() -> dict[str, float]:
    table = tomllib.loads(resources.text("fonts/bold-widths.toml"))
    return {each: int(width) / 100 for width, characters in table.items() for each in characters}
