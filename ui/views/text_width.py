"""About how wide bold text is in Hexfront's font, for laying out a map where there is no Qt."""

import unicodedata

_UNUSUAL = {
    **dict.fromkeys(" iIjl.,:;!'’", 0.27),
    **dict.fromkeys("frt1-()", 0.42),
    **dict.fromkeys("mwMW", 0.94),
}


def bold_width(text: str) -> float:
    """The width as a multiple of the font's size."""
    return sum(map(_width, text))


def _width(character: str) -> float:
    if unicodedata.category(character) in ("Mn", "Me", "Cf"):
        return 0
    if unicodedata.east_asian_width(character) in ("W", "F"):
        return 1.05
    usual = 0.71 if character.isupper() else 0.6 if character.isascii() else 0.64
    return _UNUSUAL.get(character, usual)
