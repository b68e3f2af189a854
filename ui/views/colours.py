"""Colours as ``#rrggbb``: mixing them, and choosing one for an empire."""

import itertools
import re
from collections.abc import Container
from functools import lru_cache

from campaign.rules.empire import default_colour

# The map's own lettering lies on terrain, so it is the same in both themes.
DARK = "#10151d"

LIGHT = "#ffffff"


@lru_cache(maxsize=4096)
def mixed(colour: str, other: str, share: float) -> str:
    """`colour` mixed with a share of `other`, from 0 to 1."""
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(ours + (theirs - ours) * share) for ours, theirs in pairs).hex()


def checked(colour: str) -> str:
    """A campaign file may hold anything for a colour. Whatever is not ``#rrggbb`` is black."""
    return colour.lower() if re.fullmatch("#[0-9a-fA-F]{6}", colour) else "#000000"


@lru_cache(maxsize=4096)
def legible_on(colour: str) -> str:
    """Dark or light, whichever is easier to read on a colour."""
    return DARK if brightness(colour) > 120 else LIGHT


def brightness(colour: str) -> float:
    """How light a colour is in grey, from 0 to 255."""
    red, green, blue = bytes.fromhex(colour[1:])
    return 0.299 * red + 0.587 * green + 0.114 * blue


def spare_colour(used: Container[str]) -> str:
    return next(each for each in map(default_colour, itertools.count()) if each not in used)
