"""Matching a newer list to the units that an army has, so that veterans carry over."""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Iterator, Sequence
from enum import StrEnum
from typing import NamedTuple

from campaign import names
from campaign.armies.army import Army, Listing, Unit
from campaign.errors import Invalid

Matches = tuple[int | None, ...]
"""For each line of a list, the id of the unit that it is, or None for a new one."""

_FILLER = {"squad", "unit", "team", "mob", "brood", "the", "of", "with", "in", "on"}


def _loose_key(name: str) -> Hashable:
    """A key that is the same for names such as "Scouts" and "Scout Squad"."""
    words = "".join(c if c.isalnum() else " " for c in names.fold(name)).split()
    return frozenset(word.removesuffix("s") for word in words if word not in _FILLER) or name


# The ways of matching a line to a unit are tried from the most certain to the least.
_SIGNS: tuple[Callable[[Listing | Unit], Hashable], ...] = (
    lambda each: (_loose_key(each.name), names.fold(each.nickname)) if each.nickname else None,
    lambda each: (names.fold(each.name), each.models, each.points),
    lambda each: (names.fold(each.name), each.models) if each.models else None,
    lambda each: (names.fold(each.name), each.points) if each.points else None,
    lambda each: names.fold(each.name),
    lambda each: _loose_key(each.name),
)


class Change(StrEnum):
    ADDED = "added"
    CHANGED = "changed"
    SAME = "same"
    DROPPED = "dropped"


class Difference(NamedTuple):
    kind: Change
    listing: Listing | None
    unit: Unit | None
    details: str = ""


def match(army: Army, listings: Sequence[Listing]) -> Matches:
    """Guess which unit each line is. Among units that are alike, a veteran is matched first."""
    found: list[int | None] = [None] * len(listings)
    candidates = sorted(army.serving, key=lambda unit: (not unit.veteran, unit.sitting_out))
    for sign in _SIGNS:
        taken = set(found)
        waiting: defaultdict[Hashable, deque[int]] = defaultdict(deque)
        for unit in candidates:
            if unit.id not in taken and sign(unit) is not None:
                waiting[sign(unit)].append(unit.id)
        for index, listing in enumerate(listings):
            if found[index] is None and (alike := waiting.get(sign(listing))):
                found[index] = alike.popleft()
    return tuple(found)


def differences(army: Army, listings: Sequence[Listing], matches: Matches) -> list[Difference]:
    """A row for each line of the list, and then one for each unit that it leaves out."""
    units, matched = {unit.id: unit for unit in army.units}, set(matches)
    rows = [
        Difference(Change.ADDED, listing, None) if id_ is None else _compared(listing, units[id_])
        for listing, id_ in zip(listings, matches, strict=True)
    ]
    return rows + [
        Difference(Change.DROPPED, None, unit, "sits out, and keeps its skills" * unit.veteran)
        for unit in army.fielded
        if unit.id not in matched
    ]


def relisted(
    army: Army, listings: Sequence[Listing], matches: Matches, new_ids: Iterator[int]
) -> Army:
    """The army updated from a newer list.

    A unit that is left out sits out, and keeps its record.
    """
    units = {unit.id: unit for unit in army.serving}
    matched = [id_ for id_ in matches if id_ is not None]
    if len(matches) != len(listings) or len(units.keys() & matched) != len(matched):
        raise Invalid(f"Each line of the list is matched to at most one unit of {army.name}.")
    listed = [
        (Unit(next(new_ids), listing.name) if id_ is None else units[id_]).as_listed(listing)
        for listing, id_ in zip(listings, matches, strict=True)
    ]
    kept = set(matched)
    left_out = [unit.but(sitting_out=True) for unit in army.units if unit.id not in kept]
    return army.but(units=(*listed, *left_out))


def _compared(listing: Listing, unit: Unit) -> Difference:
    details = ["back on the list"] if unit.sitting_out else []
    if names.fold(listing.name) != names.fold(unit.name):
        details.append(f"was {unit.name}")
    details += [
        f"{old} → {new} {what}".strip()
        for what, old, new in (
            ("points", unit.points, listing.points),
            ("models", unit.models, listing.models),
            ("", unit.slot, listing.slot),
            ("", unit.nickname or None, listing.nickname or None),
        )
        if None not in (old, new) and old != new
    ]
    return Difference(Change.CHANGED if details else Change.SAME, listing, unit, ", ".join(details))
