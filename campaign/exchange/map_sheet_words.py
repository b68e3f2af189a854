"""What people write in a map sheet for terrain, sites, buildings, layouts and colours."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from enum import StrEnum
from functools import lru_cache
from typing import TypeVar

from campaign import names
from campaign.errors import Invalid
from campaign.exchange.formula_escaping import is_nothing
from campaign.exchange.sheets import quoted
from campaign.planet import Building, Layout, Site, Terrain

Choice = TypeVar("Choice", bound=StrEnum)

_NOBODY = {"nobody", "no one", "no-one", "unowned", "unclaimed", "neutral"}
_JOINER = re.compile(r"[,;+&/]| and | with ", re.IGNORECASE)
_COLOUR = re.compile(r"#?([0-9a-f]{6})|#([0-9a-f]{3})")


@lru_cache(maxsize=1024)
def _key(word: str) -> str:
    """
    >>> _key("Hive_Cities"), _key("ash-wastes") == _key("Ash Waste"), _key("marshes")
    ('hivecity', True, 'marsh')
    """
    letters = re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", word).casefold())
    return re.sub(r"(?<=sh)es$|s$", "", re.sub(r"ies$", "y", letters))


def _vocabulary(choices: Iterable[Choice], **short: Choice) -> dict[str, Choice]:
    spellings = {choice.value: choice for choice in choices} | short
    return {_key(spelling): choice for spelling, choice in spellings.items()}


_TERRAINS = _vocabulary(Terrain, ash=Terrain.ASH_WASTES, wastes=Terrain.ASH_WASTES)
_LAYOUTS = _vocabulary(Layout)
_FEATURES: Mapping[str, Site | Building] = {
    **_vocabulary(Site, hive=Site.HIVE_CITY, port=Site.SPACEPORT, starport=Site.SPACEPORT),
    **_vocabulary(
        Building,
        power=Building.POWER_STATION,
        power_plant=Building.POWER_STATION,
        shield=Building.SHIELD_GENERATOR,
        shield_gen=Building.SHIELD_GENERATOR,
        manufactora=Building.MANUFACTORUM,
        manufactory=Building.MANUFACTORUM,
        factory=Building.MANUFACTORUM,
        bastion=Building.COMMAND_BASTION,
        command=Building.COMMAND_BASTION,
    ),
}


def is_nobody(text: str) -> bool:
    return is_nothing(text) or text.casefold().strip("()") in _NOBODY


def terrain(text: str) -> Terrain:
    return Terrain.PLAINS if is_nothing(text) else _choose(text, _TERRAINS, "terrain", Terrain)


def layout(text: str) -> Layout | None:
    return None if is_nothing(text) else _choose(text, _LAYOUTS, "layout", Layout)


def features(text: str, what: str, expected: Iterable[str]) -> set[Site | Building]:
    """The sites and buildings in a cell of either column.

    >>> sorted(map(str, features("Spaceport + shield", "building", Building)))
    ['shield generator', 'spaceport']
    """
    words = [] if is_nothing(text) else [word.strip() for word in _JOINER.split(text)]
    return {_choose(word, _FEATURES, what, expected) for word in words if not is_nothing(word)}


def colour(text: str) -> str:
    """
    >>> colour("FF7043"), colour("#F00"), colour("-")
    ('#ff7043', '#ff0000', '')
    """
    if is_nothing(text):
        return ""
    if match := _COLOUR.fullmatch(text.lower()):
        return "#" + (match[1] or "".join(digit * 2 for digit in match[2]))
    raise Invalid(f"{quoted(text)} is not a colour. Write it as #rrggbb, such as #ff7043.")


def _choose(text: str, known: Mapping[str, Choice], what: str, expected: Iterable[str]) -> Choice:
    if choice := known.get(_key(text)):
        return choice
    hint = _hint(text, frozenset(known.values()), tuple(expected))
    raise Invalid(f"{quoted(text)} is not a {what}.{hint}")


@lru_cache(maxsize=256)
def _hint(text: str, known: frozenset[str], expected: tuple[str, ...]) -> str:
    """The hint is cached, because a misspelling is often copied down a whole column."""
    return names.suggestion(text, known) or f" Write {names.listed(expected, 'or')}."
