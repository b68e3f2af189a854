"""The standings, and who has won."""

from collections.abc import Sequence
from typing import NamedTuple

from campaign import names
from campaign.battle import Total
from campaign.rules import absences, holdings
from campaign.rules.effects import EffectKind
from campaign.rules.empire import Empire
from campaign.rules.position import Position
from campaign.value import Value


class Standing(Value, frozen=True):
    empire: Empire
    place: int
    """Its place in the standings. Empires that tie share a place."""
    tiles: int
    hives: int
    wins: int
    power: Total
    manufactorum: Total
    victory_bonus: int = 0
    """How many more tiles than it has it counts toward victory."""


class Contender(NamedTuple):
    """A team, or an empire that is in no team."""

    name: str
    empires: tuple[int, ...]
    place: int
    tiles: int
    """The tiles that it counts toward victory, with any bonus."""
    hives: int
    wins: int


def standings(position: Position) -> list[Standing]:
    """The empires in order of tiles held, with those that have withdrawn last.

    A tie goes to the one with more fortresses, then to the one with more wins, and is otherwise
    shared.
    """
    empires = position.empires
    scores = {empire: _score(position, [empire]) for empire in empires}
    ranked = sorted(scores.values(), reverse=True)
    rows = [
        Standing(
            empires[empire],
            ranked.index(score) + 1,
            holdings.tiles(position, empire),
            *score[2:],
            holdings.power(position, empire),
            holdings.manufactorum(position, empire),
            holdings.victory_bonus(position, empire),
        )
        for empire, score in scores.items()
    ]
    return sorted(rows, key=lambda row: row.place)


def contenders(position: Position) -> list[Contender]:
    """Who is in the running, best first. Team-mates' tiles count jointly."""
    groups: dict[str | int, list[Empire]] = {}
    for empire in absences.in_play(position):
        groups.setdefault(names.fold(empire.team) or empire.id, []).append(empire)
    members = [tuple(empire.id for empire in group) for group in groups.values()]
    scores = [_score(position, ids) for ids in members]
    ranked = sorted(scores, reverse=True)
    rows = [
        Contender(first.team or first.name, ids, ranked.index(score) + 1, *score[1:])
        for (first, *_), ids, score in zip(groups.values(), members, scores, strict=True)
    ]
    return sorted(rows, key=lambda row: row.place)


def leaders(position: Position) -> list[Contender]:
    """The contender in first place, or several if they are level on every tie-break."""
    return [row for row in contenders(position) if row.place == 1]


def victors(position: Position) -> tuple[int, ...]:
    """Who wins if the turn ends now: nobody, one empire or team, or several that share it."""
    first = leaders(position)
    target = position.settings.victory_tiles
    last_turn = position.turn >= position.settings.last_turn
    if last_turn or (target and first and first[0].tiles >= target):
        return tuple(empire for row in first for empire in row.empires)
    return ()


def _score(position: Position, empires: Sequence[int]) -> tuple[bool, int, int, int]:
    return (
        not any(position.empires[empire].withdrawn for empire in empires),
        sum(holdings.tiles(position, e) + holdings.victory_bonus(position, e) for e in empires),
        sum(holdings.count(position, empire, EffectKind.FORTRESS) for empire in empires),
        _wins(position, empires),
    )


def _wins(position: Position, empires: Sequence[int]) -> int:
    """How many battles some empires have won. A battle won together as allies counts once."""
    if len(empires) == 1:
        return position.wins(empires[0])
    won = {
        battle.id
        for empire in empires
        for battle in position.battles_of(empire)
        if battle.side_of(empire) is battle.winner
    }
    return len(won)
