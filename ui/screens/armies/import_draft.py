"""A list on its way into an army, with the organiser's corrections."""

from collections import Counter

from campaign import names
from campaign.armies import Army, list_matching
from campaign.exchange.rosters import Roster
from campaign.play.actions import ListArmy
from campaign.rules.position import Position

Fixes = dict[tuple[str, int], int | None]
"""The unit that a line is, by the line's name and which of that name it is."""


class ImportDraft:
    def __init__(self, roster: Roster, army: Army | None, fixes: Fixes) -> None:
        """`fixes` outlives the draft, so that editing the text keeps what was matched by hand."""
        self.roster = roster
        self.listings = list(roster.units)
        self._fixes = fixes
        self.aim_at(army)

    def aim_at(self, army: Army | None) -> None:
        """With None, the list makes a new army."""
        self.army = army
        unmatched = (None,) * len(self.listings)
        self.matches = list_matching.match(army, self.listings) if army else unmatched
        units = {None, *(unit.id for unit in army.serving)} if army else set()
        for line, key in enumerate(self._keys()):
            if key in self._fixes and self._fixes[key] in units:
                self.rematch(line, self._fixes[key])

    @property
    def unrelated(self) -> bool:
        """Whether the list has nothing in common with the army that it would replace."""
        return bool(self.army and self.army.fielded and not any(self.matches))

    def differences(self) -> list[list_matching.Difference]:
        return list_matching.differences(self.army or Army(0, 0, ""), self.listings, self.matches)

    def count_models(self, line: int, models: int | None) -> None:
        self.listings[line] = self.listings[line].but(models=models)

    def rematch(self, line: int, unit: int | None) -> None:
        """A line that had the unit takes this line's old one, so twins swap in one step."""
        matches = list(self.matches)
        if unit is not None and unit in matches:
            matches[matches.index(unit)] = matches[line]
        matches[line] = unit
        self.matches = tuple(matches)
        self._fixes[self._keys()[line]] = unit

    def _keys(self) -> list[tuple[str, int]]:
        seen, keys = Counter[str](), []
        for listing in self.listings:
            seen[listing.name] += 1
            keys.append((listing.name, seen[listing.name]))
        return keys

    def action(self, empire: int, new_name: str) -> ListArmy:
        name = self.army.name if self.army else new_name
        return ListArmy(empire, tuple(self.listings), name, self.matches)


def army_called(position: Position, empire: int, name: str) -> Army | None:
    armies = position.armies_of(empire)
    return next((army for army in armies if names.fold(army.name) == names.fold(name)), None)


def most_alike(armies: list[Army], roster: Roster) -> int | None:
    """The army that a list is a newer version of: the one with most of its units, if half."""
    shared = {
        army.id: sum(unit is not None for unit in list_matching.match(army, roster.units))
        for army in armies
    }
    best = max(shared, key=shared.__getitem__, default=None)
    return best if best and 2 * shared[best] >= len(roster.units) else None


def unused_name(position: Position, empire: int, wanted: str) -> str:
    number = len(position.armies_of(empire))
    while not wanted or army_called(position, empire, wanted):
        number += 1
        wanted = f"{names.ordinal(number)} Army"
    return wanted
