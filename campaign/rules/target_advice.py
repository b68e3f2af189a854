"""Which tile is best to attack. This is advice, and binds nobody."""

from collections.abc import Iterator
from itertools import islice
from typing import Final, NamedTuple

from campaign.errors import Illegal
from campaign.planet import Hex, Tile
from campaign.rules import attacks, win_chance
from campaign.rules.attacks import Attack
from campaign.rules.position import Position
from campaign.rules.win_chance import Edges

TARGETS_OFFERED: Final = 3

_WORTH_OF_A_PLACE: Final = 0.25
_HIVE_COUNTS_AS: Final = 4
_PLANETSTRIKE_WEIGHT: Final = 0.9
"""A Planetstrike moves no front, so it is suggested only when it is clearly better."""


class Target(NamedTuple):
    attack: Attack
    win: float
    """The estimated chance of winning the battle, if it is not drawn."""
    value: float
    """The tile's worth, times the chances of winning and of capturing."""


def worth(tile: Tile) -> float:
    """Tiles win the campaign, so a tile is worth one, and what stands on it adds only a little."""
    return 1 + _WORTH_OF_A_PLACE * (_HIVE_COUNTS_AS if tile.is_hive else len(tile.features))


def attacks_on(position: Position, attacker: int, defender: int) -> Iterator[Attack]:
    """Every legal attack on one empire: first those on the ground, and then the Planetstrikes."""
    teamed = position.empires[attacker].is_team_mate(position.empires[defender])
    if teamed or not attacks.attacks_left(position, attacker):
        return
    places = sorted(position.planet.territory(defender))
    for planetstrike in (False, True):
        if planetstrike and not attacks.can_launch(position, attacker):
            return
        for place in places:
            try:
                yield attacks.legal_attack(position, attacker, place, planetstrike=planetstrike)
            except Illegal:
                continue


def valued(position: Position, attack: Attack, edges: Edges, skill: float = 0) -> Target:
    win = win_chance.of_attacker(attacks.briefing(position, attack), position.rules, edges, skill)
    return Target(attack, win, worth(position.planet[attack.tile]) * win * float(attack.chance))


def ranked(position: Position, attacker: int, defender: int) -> list[Target]:
    """Every legal attack on one empire, as Tonight values it, with the best first."""
    targets = (
        valued(position, each, Edges.standard())
        for each in attacks_on(position, attacker, defender)
    )
    weighted = (
        each._replace(value=each.value * _PLANETSTRIKE_WEIGHT) if each.attack.planetstrike else each
        for each in targets
    )
    return sorted(weighted, key=lambda target: target.value, reverse=True)


def best_targets(position: Position, attacker: int, defender: int) -> list[Target]:
    """The best few tiles, each by its better kind of attack.

    The last place is kept for a ground attack, if none has earned one.
    """
    every = ranked(position, attacker, defender)
    by_tile: dict[Hex, Target] = {}
    for target in every:
        by_tile.setdefault(target.attack.tile, target)
    best = list(islice(by_tile.values(), TARGETS_OFFERED))
    if all(target.attack.planetstrike for target in best):
        ground = [target for target in every if not target.attack.planetstrike][:1]
        return best[: TARGETS_OFFERED - len(ground)] + ground
    return best
