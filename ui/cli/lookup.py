"""Finding the empires and armies that a command names."""

from collections.abc import Sequence
from contextlib import suppress
from operator import attrgetter, itemgetter

from campaign import names
from campaign.errors import Invalid
from campaign.exchange.unit_names import NamedUnits, after, both_sides, same
from campaign.rules import counters
from campaign.rules.position import Position
from campaign.rules.records import Battle

_NAME = attrgetter("name")


def empire(position: Position, typed: str) -> int:
    return names.find(typed, position.empires.values(), "empire", _NAME).id


def army(position: Position, owner: int, typed: str | None) -> int | None:
    if typed is None:
        return None
    what = f"army of {position.name_of(owner)}"
    if position.settings.marching:
        with suppress(Invalid):  # A list need not have a counter.
            listed = counters.army_list(
                position, position.counters[counter(position, owner, typed)]
            )
            return listed.id if listed else None
    return names.find(typed, position.armies_of(owner), what, _NAME).id


def counter(position: Position, owner: int, typed: str) -> int:
    """An army on the map, by its name or as ``2``, ``2nd`` or ``2nd Army``."""
    counters.require_marching(position)
    own = counters.of_empire(position, owner)
    known = [(counters.name(position, each), each.id) for each in own]
    for each in own:
        ordinal = names.ordinal(each.number)
        known += ((name, each.id) for name in (f"{ordinal} Army", ordinal, str(each.number)))
    return names.find(typed, known, f"army of {position.name_of(owner)}", itemgetter(0))[1]


def armies_in(position: Position, battle: Battle, typed: Sequence[str]) -> NamedUnits:
    """The armies that fought, as ``NAME`` or ``EMPIRE:NAME``, at most one for each empire."""
    owners = [each.empire for each in battle.attackers + battle.defenders]
    # A name that both sides use is most likely meant for a side that has a choice to make.
    owners.sort(key=lambda owner: len(position.armies_of(owner)) < 2)
    armies = [each for owner in owners for each in position.armies_of(owner)]
    chosen: dict[int, int] = {}
    notices = []
    for text in typed:
        pool = [a for a in armies if after(position.name_of(a.empire), text) is not None]
        name = after(position.name_of(pool[0].empire), text) if pool else None
        wanted = names.find(name or text, pool or armies, "army in this battle", _NAME).name
        fitting = [a for a in pool or armies if same(a.name, wanted)]
        free = [a for a in fitting if a.empire not in chosen]
        if not free:
            owner = position.name_of(fitting[0].empire)
            raise Invalid(f"An empire fights with one army, and two are named for {owner}.")
        chosen[free[0].empire] = free[0].id
        if len(free) > 1:
            notices.append(both_sides(wanted, *(position.name_of(a.empire) for a in free[:2])))
    return NamedUnits(tuple(chosen.values()), tuple(notices) if len(chosen) < len(owners) else ())
