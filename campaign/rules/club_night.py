"""Who is at a club night, and how the organiser's wishes change the suggested tables."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from campaign.rules import pairings
from campaign.rules.attacks import Attack
from campaign.rules.pairings import Night, Pair, Pairing
from campaign.rules.position import Position


@dataclass(frozen=True)
class Wishes:
    """What the organiser has asked for. A wish that the rules do not allow is ignored."""

    kept: tuple[Pair, ...] = ()
    passed_over: tuple[Pair, ...] = ()
    attackers: Mapping[Pair, int] = field(default_factory=dict)
    targets: Mapping[Pairing, Attack] = field(default_factory=dict)


def available(position: Position) -> set[int]:
    """The empires that have somebody to play them. Only these can count as present."""
    return {empire.id for empire in position.empires.values() if not empire.absent}


def presumed_present(position: Position) -> set[int]:
    """The empires with an open battle of this turn, whose players are probably still here."""
    battles = (each for each in position.open_battles() if not position.is_overdue(each))
    return {each.empire for battle in battles for each in battle.attackers + battle.defenders}


def arrange(position: Position, present: set[int], wishes: Wishes) -> Night:
    """The night's tables. There are none once the campaign is won."""
    if position.header.victors:
        return Night((), (), ())

    def as_wished(pairing: Pairing) -> Pairing:
        swap = wishes.attackers.get(pairing.pair) == pairing.defender
        if swap and pairings.can_attack(position, pairing.defender, pairing.attacker):
            return pairing.swapped
        return pairing

    night = pairings.suggest(
        position, present & available(position), wishes.kept, wishes.passed_over
    )
    return night.but(pairings=tuple(map(as_wished, night.pairings)))


def selected_target(offered: Sequence[Attack], wished: Attack | None) -> Attack:
    """The attack that was asked for, or else the best ground attack.

    A Planetstrike is surer to capture, but it is played without the attacker's bonuses.
    """
    if wished and wished in offered:
        return wished
    return min(offered, key=lambda attack: attack.planetstrike)


def still_standing(position: Position, wishes: Wishes) -> Wishes:
    """A pair stops being kept when its battle is declared, or when one of the two is away."""
    declared = [{battle.attacker, battle.defender} for battle in position.open_battles()]
    playing = available(position)
    kept = (pair for pair in wishes.kept if pair <= playing and pair not in declared)
    return replace(wishes, kept=tuple(kept))
