"""Who should play whom on a club night. This is advice, and binds nobody."""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from itertools import combinations
from typing import Final

import networkx as nx

from campaign.battle import Side
from campaign.rules import holdings
from campaign.rules.position import Position
from campaign.rules.records import Battle, Status
from campaign.rules.target_advice import attacks_on
from campaign.value import Value

Pair = frozenset[int]

# What counts against pairing two empires. Each of the first two is far above all that follow it.
_COST_IF_PASSED_OVER: Final = 10_000_000
_COST_PER_GAME_PLAYED: Final = 100_000
_COST_OF_REMATCH: Final = 1_024
"""This is for a rematch in the same turn. It halves with each turn since, but never below 1."""
_COST_WITHOUT_A_BORDER: Final = 480
"""A stranger is better than last turn's opponent, and worse than the one from the turn before."""


class Pairing(Value, frozen=True):
    attacker: int
    defender: int

    @property
    def pair(self) -> Pair:
        return frozenset((self.attacker, self.defender))

    @property
    def swapped(self) -> "Pairing":
        return Pairing(self.defender, self.attacker)


class Night(Value, frozen=True):
    battles: tuple[Battle, ...]
    """The open battles whose players are here."""
    pairings: tuple[Pairing, ...]
    left_out: tuple[int, ...]


def suggest(
    position: Position,
    present: Collection[int],
    kept: Sequence[Pair] = (),
    passed_over: Sequence[Pair] = (),
    barred: Collection[Pair] = (),
    order: Sequence[int] = (),
) -> Night:
    """As many games as can be had, with each empire at one table.

    Open battles come first, and then the `kept` pairs. Pairs that were `passed_over` come last,
    and `barred` ones meet only if they are kept. Ties go by an `order` of all the empires, which
    is usually the order in which they joined.
    """
    order = order or list(position.empires)
    free = {empire for empire in present if not position.empire(empire).absent}
    battles = []
    for battle in position.open_battles():
        if {battle.attacker, battle.defender} - {None} <= free:
            battles.append(battle)
            free -= {each.empire for each in battle.attackers + battle.defenders}
    pairs = []
    for pair in kept:
        if len(pair & free) == 2 and can_meet(position, *pair):
            pairs.append(pair)
            free -= pair
    pairs += _matched(position, free, Counter(passed_over), barred, order)
    return Night(
        tuple(battles),
        tuple(_with_attacker(position, pair, order) for pair in sorted(pairs, key=sorted)),
        tuple(sorted(free.difference(*pairs))),
    )


def played(position: Position, empire: int) -> list[Battle]:
    return [battle for battle in position.battles_of(empire) if battle.status is Status.PLAYED]


def meetings(position: Position, one: int, other: int) -> list[int]:
    """The turns in which two empires have played on opposite sides, earliest first."""
    return sorted(_meetings_of(position, one)[other])


def can_attack(position: Position, attacker: int, defender: int) -> bool:
    return any(attacks_on(position, attacker, defender))


def can_meet(position: Position, one: int, other: int) -> bool:
    return can_attack(position, one, other) or can_attack(position, other, one)


def _with_attacker(position: Position, pair: Pair, order: Sequence[int]) -> Pairing:
    """The attack goes to whoever has made fewer, or by a setting to the smaller empire."""

    def turn_to_attack(empire: int) -> tuple[int, int, int]:
        made = sum(
            battle.attacker == empire and battle.status is not Status.VOID
            for battle in position.battles_of(empire)
        )
        size = holdings.tiles(position, empire)
        first, second = (size, made) if position.settings.smaller_attacks else (made, size)
        return first, second, order.index(empire)

    pairing = Pairing(*sorted(pair, key=turn_to_attack))
    return pairing if can_attack(position, pairing.attacker, pairing.defender) else pairing.swapped


def _matched(
    position: Position,
    empires: Collection[int],
    passed_over: Counter[Pair],
    barred: Collection[Pair],
    order: Sequence[int],
) -> list[Pair]:
    """As many pairs as possible, at the lowest total cost."""
    # A bye counts from the next turn, so that taking one does not shuffle tonight's tables.
    byes = Counter(bye.empire for bye in position.byes.values() if bye.turn < position.turn)
    games = {empire: len(played(position, empire)) - byes[empire] for empire in empires}
    met = {empire: _meetings_of(position, empire) for empire in empires}
    near = {empire: position.planet.neighbouring_empires(empire) for empire in empires}
    rank = {empire: place for place, empire in enumerate(order, start=1) if empire in empires}
    graph: nx.Graph[int] = nx.Graph()
    for one, other in combinations(rank, 2):
        if frozenset((one, other)) not in barred and can_meet(position, one, other):
            ages = (max(0, position.turn - turn) for turn in met[one][other])
            cost = (
                _COST_IF_PASSED_OVER * passed_over[frozenset((one, other))]
                + _COST_PER_GAME_PLAYED * (games[one] + games[other])
                + sum(max(1, _COST_OF_REMATCH // 2**age) for age in ages)
                + _COST_WITHOUT_A_BORDER * (other not in near[one])
            )
            # Among equal choices, the empires that come first play each other. This depends only
            # on the pair, so declaring one battle leaves the other tables as they were.
            tie_break = 1 / (rank[one] * rank[other])
            graph.add_edge(one, other, weight=cost - tie_break)
    return [frozenset(pair) for pair in nx.min_weight_matching(graph)]


def _meetings_of(position: Position, empire: int) -> defaultdict[int, list[int]]:
    """The turns in which an empire has played each opponent."""
    turns = defaultdict[int, list[int]](list)
    for battle in played(position, empire):
        attacked = battle.side_of(empire) is Side.ATTACKER
        for opponent in battle.defenders if attacked else battle.attackers:
            turns[opponent.empire].append(battle.settled or battle.turn)
    return turns
