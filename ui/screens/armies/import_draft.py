"""An imported list that has not been saved yet, with the organiser's corrections."""

from collections import Counter

from campaign.armies import Army, list_matching
from campaign.exchange.rosters import Roster
from campaign.play.actions import ListArmy

ManualMatches = dict[tuple[str, int], int | None]
"""The unit chosen for a line. The key is the line's name and its place among lines of that name."""


class ImportDraft:
    def __init__(self, roster: Roster, army: Army | None, manual_matches: ManualMatches) -> None:
        """`manual_matches` is shared between drafts, so that they survive an edit of the text."""
        self.roster = roster
        self.listings = list(roster.units)
        self._manual_matches = manual_matches
        self.set_army(army)

    def set_army(self, army: Army | None) -> None:
        """Match the list's lines to the units of `army`. With None, the list makes a new army."""
        self.army = army
        unmatched = (None,) * len(self.listings)
        self.matches = list_matching.match(army, self.listings) if army else unmatched
        units = {None, *(unit.id for unit in army.serving)} if army else set()
        for line, key in enumerate(self._keys()):
            if key in self._manual_matches and self._manual_matches[key] in units:
                self.rematch(line, self._manual_matches[key])

    @property
    def unrelated(self) -> bool:
        """Whether the list has nothing in common with the army that it would replace."""
        return bool(self.army and self.army.fielded and not any(self.matches))

    def differences(self) -> list[list_matching.Difference]:
        return list_matching.differences(self.army or Army(0, 0, ""), self.listings, self.matches)

    def count_models(self, line: int, models: int | None) -> None:
        self.listings[line] = self.listings[line].but(models=models)

    def rematch(self, line: int, unit: int | None) -> None:
        """Match a line to a unit. If another line had that unit, the two lines swap units."""
        matches = list(self.matches)
        if unit is not None and unit in matches:
            matches[matches.index(unit)] = matches[line]
        matches[line] = unit
        self.matches = tuple(matches)
        self._manual_matches[self._keys()[line]] = unit

    def _keys(self) -> list[tuple[str, int]]:
        seen, keys = Counter[str](), []
        for listing in self.listings:
            seen[listing.name] += 1
            keys.append((listing.name, seen[listing.name]))
        return keys

    def action(self, empire: int, new_name: str) -> ListArmy:
        name = self.army.name if self.army else new_name
        return ListArmy(empire, tuple(self.listings), name, self.matches)
