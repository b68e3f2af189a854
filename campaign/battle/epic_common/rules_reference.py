"""The house rules of both Epic systems in words, and the search through them."""

import re
from functools import cache

from campaign import shipped_tables
from campaign.battle.briefing import GameSystem
from campaign.value import Value

SYSTEMS = {GameSystem.SPACE_MARINE: "space-marine", GameSystem.EPIC: "epic"}
_FILLERS = frozenset({"a", "an", "and", "the", "of", "on", "in", "to", "for"})


class Entry(Value, frozen=True, forbid_unknown_fields=True):
    title: str
    words: str
    """Other words that a player might search for it by."""
    text: tuple[str, ...] = ()
    """The club's rule, in paragraphs."""
    table: tuple[tuple[str, ...], ...] = ()
    """The rows of its table, if it has one. The first row holds the headings."""
    rulings: tuple[str, ...] = ()
    settings: tuple[str, ...] = ()

    def match(self, sought: list[str]) -> tuple[int, int]:
        """How many of the words the entry has, and a score that is highest for its title."""
        cells = (cell for row in self.table for cell in row)
        body = " ".join((*self.text, *cells, *self.rulings, *self.settings))
        places = ((5, _words(self.title)), (3, _words(self.words)), (1, _words(body)))
        weights = [
            sum(weight for weight, own in places if any(each.startswith(word) for each in own))
            for word in sought
        ]
        return sum(map(bool, weights)), sum(weights)


class Page(Value, frozen=True, forbid_unknown_fields=True):
    credits: str
    entries: tuple[Entry, ...]


@cache
def page(system: GameSystem) -> Page:
    return shipped_tables.read(f"reference/{SYSTEMS[system]}.toml", Page)


def search(words: str, system: GameSystem | None = None) -> list[tuple[GameSystem, Entry]]:
    """The entries that have the most of `words`, best first. With no words, every entry."""
    systems = [system] if system else list(SYSTEMS)
    entries = [(each, entry) for each in systems for entry in page(each).entries]
    sought = [word.removesuffix("s") or word for word in _words(words)]
    if not sought:
        return entries
    ranked = sorted(entries, key=lambda found: found[1].match(sought), reverse=True)
    most = max(1, ranked[0][1].match(sought)[0])
    return [found for found in ranked if found[1].match(sought)[0] == most]


def _words(text: str) -> list[str]:
    return [word for word in re.findall(r"\w+", text.casefold()) if word not in _FILLERS]
