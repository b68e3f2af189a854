"""What the window and the command line say about an imported army list and what it changes."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from campaign import names
from campaign.armies import Army, list_matching
from campaign.armies.list_matching import Change, Difference
from campaign.exchange.rosters import Roster
from campaign.play import events
from campaign.play.timeline import Entry
from campaign.rules.empire import Empire
from campaign.rules.ruleset import Ruleset
from ui.views import people


@dataclass(frozen=True)
class UnitChange:
    """What a newer list does to one unit."""

    kind: Change
    unit: str
    details: str

    @classmethod
    def of(cls, difference: Difference) -> "UnitChange":
        unit = difference.listing or difference.unit
        return cls(difference.kind, unit.name if unit else "", difference.details)

    @property
    def label(self) -> str:
        """The change as it is shown beside the unit's name."""
        return self.kind.capitalize() + (f": {self.details}" if self.details else "")

    @property
    def line(self) -> str:
        """The change as a line that names the unit."""
        details = f" ({self.details})" if self.details else ""
        return f"{self.kind.capitalize()}: {self.unit}{details}"


@dataclass(frozen=True)
class ArmyChanges:
    """The units that a newer list adds, changes or drops."""

    units: tuple[UnitChange, ...]

    @classmethod
    def of(cls, differences: Iterable[Difference]) -> "ArmyChanges":
        return cls(tuple(UnitChange.of(d) for d in differences if d.kind is not Change.SAME))

    @property
    def summary(self) -> str:
        counts = Counter(each.kind for each in self.units)
        return " · ".join(f"{counts[k]:,} {k}" for k in Change if counts[k]) or "No changes"


def army_listed(entry: Entry) -> Army:
    return next(event.army for event in entry.events if isinstance(event, events.ArmySet))


def changes_made(entry: Entry, before: Iterable[Army], roster: Roster) -> tuple[UnitChange, ...]:
    """What listing an army changed. A new army has no changes."""
    listed = army_listed(entry)
    earlier = next((each for each in before if each.id == listed.id), None)
    if earlier is None:
        return ()
    matches = list_matching.match(earlier, roster.units)
    return ArmyChanges.of(list_matching.differences(earlier, roster.units, matches)).units


def notices(roster: Roster) -> list[str]:
    """What to check in a list: its warnings, and then the lines that were not understood."""
    return [*roster.warnings, *(f"Not understood: {line}" for line in roster.unread)]


def race_notices(roster: Roster, empire: Empire, rules: Ruleset) -> list[str]:
    """A notice if the list is for another race than the empire's."""
    if not roster.faction or (race := roster.race(rules)) == empire.race:
        return []
    return [f"This list counts as {race}, but {empire.name} plays {people.race(empire)}."]


def facts(roster: Roster, rules: Ruleset) -> str:
    """The list's size, points and race on one line."""
    units = names.counted(len(roster.units), "unit")
    return " · ".join((units, _points(roster), _race(roster, rules)))


def _points(roster: Roster) -> str:
    points, stated = roster.points, roster.stated
    added = names.counted(points or 0, "point")
    if stated is None:
        return added if points else "No points given"
    return f"{added}, as stated" if stated == points else f"{added}, against {stated:,} stated"


def _race(roster: Roster, rules: Ruleset) -> str:
    if not roster.faction:
        return "Race not given"
    race = roster.race(rules)
    return race if names.fold(roster.faction) == names.fold(race) else f"{roster.faction} ({race})"
