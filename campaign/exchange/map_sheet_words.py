"""What people write in a map sheet for terrain, sites, buildings, layouts and colours."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import TypeVar

from campaign import names
from campaign.errors import Invalid
from campaign.exchange.formula_escaping import is_nothing
from campaign.exchange.sheets import quoted
from campaign.planet import Layout, Terrain
from campaign.rules.places import Layer, PlaceKind

Choice = TypeVar("Choice", bound=str)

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
    spellings = {str(choice): choice for choice in choices} | short
    return {_key(spelling): choice for spelling, choice in spellings.items()}


_TERRAINS = _vocabulary(Terrain, ash=Terrain.ASH_WASTES, wastes=Terrain.ASH_WASTES)
_LAYOUTS = _vocabulary(Layout)


def is_nobody(text: str) -> bool:
    return is_nothing(text) or text.casefold().strip("()") in _NOBODY


def terrain(text: str) -> Terrain:
    return Terrain.PLAINS if is_nothing(text) else _choose(text, _TERRAINS, "terrain", Terrain)


def layout(text: str) -> Layout | None:
    return None if is_nothing(text) else _choose(text, _LAYOUTS, "layout", Layout)


class PlaceWords:
    """The words for a campaign's kinds of place.

    >>> from campaign.rules.places import original_places
    >>> sorted(PlaceWords(original_places()).read("Spaceport + shields", Layer.BUILDING))
    ['shield generator', 'spaceport']
    """

    def __init__(self, kinds: Mapping[str, PlaceKind]) -> None:
        self._exact = {names.fold(name): name for name in kinds}
        words = {alias: name for name, kind in kinds.items() for alias in kind.aliases}
        words |= {form: name for name in kinds for form in (names.plural(name), name)}
        self._known = {_key(word): name for word, name in words.items()}
        self._expected = {
            layer: [name for name, kind in kinds.items() if kind.layer is layer] or ["nothing"]
            for layer in Layer
        }

    def read(self, text: str, column: Layer) -> set[str]:
        """The sites and buildings in a cell of either column."""
        # A kind's own name may hold a comma or an "and".
        if whole := self._exact.get(names.fold(text)):
            return {whole}
        words = [] if is_nothing(text) else [word.strip() for word in _JOINER.split(text)]
        return {
            _choose(word, self._known, column, self._expected[column])
            for word in words
            if not is_nothing(word)
        }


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
