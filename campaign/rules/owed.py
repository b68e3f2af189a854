"""What each empire has earned this turn and not yet used."""

from collections.abc import Iterator
from contextlib import suppress
from enum import StrEnum
from typing import NamedTuple

from campaign.errors import Illegal
from campaign.rules import counter_attacks, expansion, training
from campaign.rules.position import Position
from campaign.rules.records import Status


class OwedKind(StrEnum):
    COUNTER_ATTACK = "counter-attack"
    TRAIN = "train"
    CHOOSE_SKILL = "choose a skill"
    EXPAND = "expand"


class Owed(NamedTuple):
    empire: int
    kind: OwedKind
    battle: int | None = None
    """The battle that earned it."""


def still_owed(position: Position) -> list[Owed]:
    """All that empires may still do, by empire.

    All but a choice of skill lapses when the turn ends.
    """
    skills = [
        Owed(done.empire, OwedKind.CHOOSE_SKILL, done.battle)
        for done in position.trainings_without_skill()
    ]
    earned = [due for empire in position.empires for due in _earned(position, empire)]
    return sorted([*earned, *skills], key=lambda due: due.empire)


def _earned(position: Position, empire: int) -> Iterator[Owed]:
    for battle in counter_attacks.owed(position, empire):
        if counter_attacks.targets(position, battle):
            yield Owed(empire, OwedKind.COUNTER_ATTACK, battle.id)
    for battle in reversed(position.settled_this_turn(Status.PLAYED, empire)):
        with suppress(Illegal):
            if battle.army_of(empire) is None:  # Its survivors can still be named.
                training.terms(position, empire)
            else:
                training.nominate(position, empire, battle=battle.id)
            yield Owed(empire, OwedKind.TRAIN, battle.id)
            break
    with suppress(Illegal):
        expansion.require_earned(position, empire)
        if position.planet.territory(empire):
            yield Owed(empire, OwedKind.EXPAND)
