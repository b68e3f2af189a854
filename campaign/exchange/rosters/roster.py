"""An army list as it was read, whatever it was written in."""

import re
import unicodedata
from dataclasses import dataclass

from campaign import limits
from campaign.armies import Listing
from campaign.rules.ruleset import Ruleset

_WORD = re.compile(r"[^\W_]+(?:['’`][^\W_]+)?")
_LONGEST_RACE = 4
"""The most words that the name of a race has."""


@dataclass(frozen=True)
class Roster:
    name: str = ""
    faction: str = ""
    units: tuple[Listing, ...] = ()
    stated: int | None = None
    """The total that the list gives for itself."""
    unread: tuple[str, ...] = ()
    """The lines that were not understood."""
    notices: tuple[str, ...] = ()
    guessed_encoding: str | None = None

    @property
    def points(self) -> int | None:
        """What the units add up to, or None if none has a cost."""
        costs = [unit.points for unit in self.units if unit.points is not None]
        return sum(costs) if costs else None

    @property
    def warnings(self) -> tuple[str, ...]:
        """The notices, and one more if the stated total disagrees with the units."""
        points = self.points or 0
        if self.stated in (None, points):
            return self.notices
        disagreement = f"The list gives a total of {self.stated:,}, but adds up to {points:,}."
        return (*self.notices, disagreement)

    def race(self, rules: Ruleset) -> str:
        """The row of the building grid for the list's faction.

        A faction narrows from left to right, so the longest name in it wins, and then the last.

        >>> factions = "Imperium - Astra Militarum", "Aeldari - Drukhari", "Death Guard", "Squats"
        >>> [Roster(faction=faction).race(Ruleset.standard()) for faction in factions]
        ['Imperial Guard', 'Dark Eldar', 'Chaos Marines', 'Any Other']
        """
        words = _WORD.findall(unicodedata.normalize("NFKC", self.faction[: limits.NAME_LENGTH]))
        phrases = (
            " ".join(words[start : start + length])
            for length in (len(words), *range(_LONGEST_RACE, 0, -1))
            for start in range(len(words) - length, -1, -1)
        )
        return next(filter(None, map(rules.race_for, phrases)), rules.fallback).name
