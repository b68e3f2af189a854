"""What each empire has earned and not yet used."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from enum import StrEnum
from typing import Final, NamedTuple

from campaign.errors import Illegal
from campaign.rules import (
    army_presence,
    counter_attacks,
    event_choices,
    event_rolls,
    expansion,
    training,
)
from campaign.rules.position import Position
from campaign.rules.records import Battle, CarriedOver


class OwedKind(StrEnum):
    COUNTER_ATTACK = "counter-attack"
    TRAIN = "train"
    CHOOSE_SKILL = "choose a skill"
    EXPAND = "expand"
    ROLL_EVENT = "roll for an event"
    ROLL_SPOILS = "roll for spoils"
    SETTLE_EVENT = "settle an event"
    SETTLE_SPOIL = "settle a spoil"


FROM_TABLES: Final = (
    OwedKind.ROLL_EVENT,
    OwedKind.ROLL_SPOILS,
    OwedKind.SETTLE_EVENT,
    OwedKind.SETTLE_SPOIL,
)
"""These are never carried over. `campaign.play.event_upkeep` sees to what is left of them."""


class Owed(NamedTuple):
    empire: int
    kind: OwedKind
    battle: int | None = None
    """The battle that earned it."""
    times: int = 1
    carried: bool = False
    """Whether it was carried over from an earlier turn."""


def still_owed(position: Position) -> list[Owed]:
    """All that empires may still do, by empire.

    All but a choice of skill and `FROM_TABLES` lapses when the turn ends, unless carried over.
    """
    skills = [
        Owed(done.empire, OwedKind.CHOOSE_SKILL, done.battle)
        for done in position.trainings_without_skill()
    ]
    earned = [due for empire in position.empires for due in earned_by(position, empire)]
    return sorted([*_from_tables(position), *earned, *skills], key=lambda due: due.empire)


def _from_tables(position: Position) -> list[Owed]:
    owed = [
        Owed(due.empire, OwedKind.ROLL_SPOILS if due.battle else OwedKind.ROLL_EVENT, due.battle)
        for due in event_rolls.due(position)
    ]
    for result in event_choices.pending(position):
        if empire := event_choices.chooser(position, result):
            kind = OwedKind.SETTLE_SPOIL if result.battle else OwedKind.SETTLE_EVENT
            owed.append(Owed(empire, kind, result.battle))
    return [each._replace(times=times) for each, times in Counter(owed).items()]


def to_carry_over(position: Position) -> CarriedOver | None:
    """All that would lapse if the turn ended now, or None if nothing would."""
    counters, trainings, expansions = list[int](), list[tuple[int, int]](), list[int]()
    for due in still_owed(position):
        if due.kind is OwedKind.EXPAND:
            expansions += [due.empire] * due.times
        elif due.battle is None:
            continue
        elif due.kind is OwedKind.COUNTER_ATTACK:
            counters.append(due.battle)
        elif due.kind is OwedKind.TRAIN and (turn := position.battles[due.battle].settled):
            trainings.append((due.empire, turn))
    carried = CarriedOver(tuple(counters), tuple(trainings), tuple(expansions))
    return None if carried == CarriedOver() else carried


def earned_by(position: Position, empire: int) -> Iterator[Owed]:
    """An empire's unused counter-attacks, trainings and expansions."""

    def after(battle: Battle, kind: OwedKind) -> Owed:
        return Owed(empire, kind, battle.id, carried=battle.settled != position.turn)

    for battle in counter_attacks.owed(position, empire):
        if counter_attacks.targets(position, battle):
            yield after(battle, OwedKind.COUNTER_ATTACK)
    for turn in training.unspent_turns(position, empire):
        for battle in reversed(position.played_in(turn, empire)):
            with suppress(Illegal):
                if battle.army_of(empire) is None:  # Its survivors can still be named.
                    training.terms(position, empire)
                else:
                    training.nominate(position, empire, battle=battle.id)
                yield after(battle, OwedKind.TRAIN)
                break
    yield from _expansions(position, empire)


def _expansions(position: Position, empire: int) -> Iterator[Owed]:
    with suppress(Illegal):
        left = expansion.require_earned(position, empire)
        if position.settings.marching:
            left = min(left, len(army_presence.expansion_tiles(position, empire)))
        if left and position.planet.territory(empire):
            carried = expansion.carried_left(position, empire)
            if carried:
                yield Owed(empire, OwedKind.EXPAND, times=carried, carried=True)
            if left > carried:
                yield Owed(empire, OwedKind.EXPAND, times=left - carried)
