"""Who should play whom on a club night, and for which tiles. This is advice, and binds nobody."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from itertools import combinations, islice
from typing import Final

import networkx as nx

from campaign.battle import Side
from campaign.errors import Illegal
from campaign.planet import Hex, Tile
from campaign.rules import attacks, holdings
from campaign.rules.attacks import Attack
from campaign.rules.position import Position
from campaign.rules.records import Battle, Status
from campaign.value import Value

Pair = frozenset[int]

TARGETS_OFFERED: Final = 3

# What counts against pairing two empires. Each cost is far above the next, so it decides first.
_COST_IF_PASSED_OVER: Final = 10_000_000
_COST_PER_GAME_PLAYED: Final = 100_000
_COST_OF_REMATCH: Final = 1_024
"""This is for a rematch in the same turn. It halves with each turn since, but never below 1."""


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
) -> Night:
    """As many games as can be had, with each empire at one table.

    Open battles come first, and then the `kept` pairs. Pairs that were `passed_over` come last,
    and `barred` ones meet only if they are kept.
    """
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
    pairs += _matched(position, sorted(free), Counter(passed_over), barred)
    return Night(
        tuple(battles),
        tuple(_with_attacker(position, pair) for pair in sorted(pairs, key=sorted)),
        tuple(sorted(free.difference(*pairs))),
    )


def played(position: Position, empire: int) -> list[Battle]:
    return [battle for battle in position.battles_of(empire) if battle.status is Status.PLAYED]


def meetings(position: Position, one: int, other: int) -> list[int]:
    """The turns in which two empires have played on opposite sides, earliest first."""
    return sorted(
        battle.settled or battle.turn
        for battle in played(position, one)
        if {battle.side_of(one), battle.side_of(other)} == set(Side)
    )


def can_attack(position: Position, attacker: int, defender: int) -> bool:
    return any(_attacks_on(position, attacker, defender))


def can_meet(position: Position, one: int, other: int) -> bool:
    return can_attack(position, one, other) or can_attack(position, other, one)


def worth(position: Position, tile: Tile) -> int:
    """A tile is worth one, and one more for each building or site that it has or counts as."""
    return 1 + position.rules.place_kinds.count_on(tile)


def best_targets(position: Position, pairing: Pairing) -> list[Attack]:
    """The best tiles to attack, ranked by their worth times the chance of taking them.

    A Planetstrike never fails to capture, so the last place is kept for a ground attack if none
    has earned one.
    """

    def expected_worth(attack: Attack) -> tuple[Fraction, bool]:
        return worth(
            position, position.planet[attack.tile]
        ) * attack.chance, not attack.planetstrike

    legal = _attacks_on(position, pairing.attacker, pairing.defender)
    ranked = sorted(legal, key=expected_worth, reverse=True)
    by_tile: dict[Hex, Attack] = {}
    for attack in ranked:
        by_tile.setdefault(attack.tile, attack)
    best = list(islice(by_tile.values(), TARGETS_OFFERED))
    if all(attack.planetstrike for attack in best):
        ground = [attack for attack in ranked if not attack.planetstrike][:1]
        return best[: TARGETS_OFFERED - len(ground)] + ground
    return best


def _attacks_on(position: Position, attacker: int, defender: int) -> Iterator[Attack]:
    teamed = position.empires[attacker].is_team_mate(position.empires[defender])
    if teamed or not attacks.attacks_left(position, attacker):
        return
    for place in sorted(position.planet.territory(defender)):
        for planetstrike in (False, True):
            with suppress(Illegal):
                yield attacks.legal_attack(position, attacker, place, planetstrike=planetstrike)


def _with_attacker(position: Position, pair: Pair) -> Pairing:
    """The attack goes to whoever has made fewer, and then to the smaller empire."""

    def turn_to_attack(empire: int) -> tuple[int, int, int]:
        made = sum(
            battle.attacker == empire and battle.status is not Status.VOID
            for battle in position.battles_of(empire)
        )
        return made, holdings.tiles(position, empire), empire

    pairing = Pairing(*sorted(pair, key=turn_to_attack))
    return pairing if can_attack(position, pairing.attacker, pairing.defender) else pairing.swapped


def _matched(
    position: Position, empires: list[int], passed_over: Counter[Pair], barred: Collection[Pair]
) -> list[Pair]:
    """As many pairs as possible, at the lowest total cost."""
    # A bye counts from the next turn, so that taking one does not shuffle tonight's tables.
    byes = Counter(bye.empire for bye in position.byes.values() if bye.turn < position.turn)
    games = {empire: len(played(position, empire)) - byes[empire] for empire in empires}
    graph: nx.Graph[int] = nx.Graph()
    for one, other in combinations(empires, 2):
        if frozenset((one, other)) not in barred and can_meet(position, one, other):
            ages = (max(0, position.turn - turn) for turn in meetings(position, one, other))
            cost = (
                _COST_IF_PASSED_OVER * passed_over[frozenset((one, other))]
                + _COST_PER_GAME_PLAYED * (games[one] + games[other])
                + sum(max(1, _COST_OF_REMATCH // 2**age) for age in ages)
            )
            # Among equal choices, the empires that joined first play each other. This depends only
            # on the pair, so declaring one battle leaves the other tables as they were.
            tie_break = 1 / (one * other)
            graph.add_edge(one, other, weight=cost - tie_break)
    return [frozenset(pair) for pair in nx.min_weight_matching(graph)]
