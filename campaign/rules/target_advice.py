"""Which tile is best to attack. This is advice, and binds nobody."""

from collections.abc import Iterator
from itertools import islice
from operator import attrgetter
from typing import Final, NamedTuple

from campaign.planet import Hex
from campaign.rules import active_effects, attacks, counters, win_chance
from campaign.rules.attacks import Attack
from campaign.rules.effects import BONUSES, EffectKind, Reach
from campaign.rules.position import Position
from campaign.rules.win_chance import Edges

TARGETS_OFFERED: Final = 3

_WORTH_OF_A_PLACE: Final = 0.25
PLANETSTRIKE_WEIGHT: Final = 0.9
"""A Planetstrike moves no front, so it is suggested only when it is clearly better."""


class Target(NamedTuple):
    attack: Attack
    win: float
    """The estimated chance of winning the battle, if it is not drawn."""
    value: float
    """The tile's worth, times the chances of winning and of capturing."""


def worth(position: Position, place: Hex) -> float:
    """A tile is worth what it counts toward victory, and a little more for each place on it."""
    tile = position.planet[place]
    effects = (each.effect for each in active_effects.on_tile(position, tile))
    victory = sum(each.number for each in effects if each.effect is EffectKind.VICTORY)
    return 1 + victory + _WORTH_OF_A_PLACE * position.rules.place_kinds.count_on(tile)


def attacks_on(position: Position, attacker: int, defender: int) -> Iterator[Attack]:
    """Every legal attack on one empire."""
    places = sorted(position.planet.territory(defender))
    if position.settings.marching:
        places = [place for place in counters.occupied(position, attacker) if place in places]
    return attacks.targets(position, attacker, places)


def valued(
    position: Position, attacker: int, defender: int, edges: Edges, skill: float = 0
) -> Iterator[Target]:
    """Every legal attack on one empire. `skill` is the attacker's lead in skill, as log odds."""
    # A briefing is slow to work out, and attacks of one kind mostly have the same one.
    by_tile = position.settings.marching or _has_local_bonuses(position, attacker, defender)
    wins: dict[object, float] = {}
    for attack in sorted(attacks_on(position, attacker, defender), key=attrgetter("planetstrike")):
        kind = attack if by_tile else (attack.mission, attack.planetstrike)
        if kind not in wins:
            briefing = attacks.briefing(position, attack)
            wins[kind] = win_chance.of_attacker(briefing, position.rules, edges, skill)
        prize = worth(position, attack.tile) * float(attack.chance)
        yield Target(attack, wins[kind], prize * wins[kind])


def ranked(position: Position, attacker: int, defender: int) -> list[Target]:
    """Every legal attack on one empire, as Tonight values it, with the best first."""
    weighted = (
        each._replace(value=each.value * PLANETSTRIKE_WEIGHT) if each.attack.planetstrike else each
        for each in valued(position, attacker, defender, Edges.standard())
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


def _has_local_bonuses(position: Position, *empires: int) -> bool:
    """Whether any of some empires' tiles gives a bonus only to the battles on or near it."""
    return any(
        each.effect.effect in BONUSES and each.effect.reach is not Reach.ANYWHERE
        for empire in empires
        for place in position.planet.territory(empire)
        for each in active_effects.on_tile(position, position.planet[place])
    )
