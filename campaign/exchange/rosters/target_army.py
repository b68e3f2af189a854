"""Choosing the empire and the army that an imported list belongs to, and naming a new army."""

from campaign import names
from campaign.armies import Army, list_matching
from campaign.exchange.rosters.roster import Roster
from campaign.rules.position import Position


def likeliest(position: Position, roster: Roster, preferred_empire: int) -> tuple[int, int | None]:
    """The ids of the empire and army that a list probably belongs to. None means a new army.

    An army with the list's name comes first, and then an empire of the list's race.
    """
    empires = sorted(position.empires.values(), key=lambda each: each.id != preferred_empire)
    for empire in empires:
        if army := army_called(position, empire.id, roster.name):
            return empire.id, army.id
    race = roster.faction and roster.race(position.rules)
    owner = next((empire.id for empire in empires if empire.race == race), preferred_empire)
    return owner, _most_alike(position.armies_of(owner), roster)


def army_called(position: Position, empire: int, name: str) -> Army | None:
    armies = position.armies_of(empire)
    return next((army for army in armies if names.fold(army.name) == names.fold(name)), None)


def name_from_title(position: Position, empire: int, title: str) -> str:
    """The list's title, if it names one of the empire's armies or the empire has none.

    Any other title is dropped, because it would start a new army and leave the veterans behind.
    """
    return title if army_called(position, empire, title) or not position.armies_of(empire) else ""


def unused_name(position: Position, empire: int, wanted: str) -> str:
    """`wanted`, or a name such as "2nd Army" if that is empty or taken."""
    number = len(position.armies_of(empire))
    while not wanted or army_called(position, empire, wanted):
        number += 1
        wanted = f"{names.ordinal(number)} Army"
    return wanted


def _most_alike(armies: list[Army], roster: Roster) -> int | None:
    """The army that has the most of the list's units, provided that it has at least half."""
    shared = {
        army.id: sum(unit is not None for unit in list_matching.match(army, roster.units))
        for army in armies
    }
    best = max(shared, key=shared.__getitem__, default=None)
    return best if best and 2 * shared[best] >= len(roster.units) else None
