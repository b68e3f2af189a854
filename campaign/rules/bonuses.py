"""The bonuses that each side's totals and places give it before a battle."""

from collections import defaultdict
from fractions import Fraction
from itertools import product

from campaign import names
from campaign.battle import Advantage, Bonuses, Briefing, Extra, Force, Side, Total
from campaign.dice import Roller, odds
from campaign.rules.effects import BONUSES
from campaign.rules.place_kinds import ActiveEffect
from campaign.rules.ruleset import Ruleset


def advantage(mine: int, theirs: int, *, triple_against_nothing: bool = True) -> Advantage:
    """How far one building total outstrips another.

    >>> advantage(22, 9)
    <Advantage.DOUBLE: 2>
    """
    if mine <= theirs:
        return Advantage.NONE
    if theirs == 0 and not triple_against_nothing:
        return Advantage.HIGHER
    if mine >= 3 * theirs:
        return Advantage.TRIPLE
    return Advantage.DOUBLE if mine >= 2 * theirs else Advantage.HIGHER


def compare(briefing: Briefing, rules: Ruleset) -> Briefing:
    """The briefing with each side's advantages and bonuses worked out from the totals."""
    return briefing.but(
        attacker=_rewarded(briefing.attacker, briefing.defender, rules),
        defender=_rewarded(briefing.defender, briefing.attacker, rules),
    )


def roll(briefing: Briefing, rules: Ruleset, roller: Roller) -> Briefing:
    """The briefing with the dice in its totals rolled, once for each kind of building owned."""

    def rolled(total: Total, purpose: str) -> Total:
        def with_dice(part: Total) -> Total:
            why = f"{purpose}, from {part.source}" if part.source else purpose
            return part.but(roll=roller.roll(part.each, why)) if part.value is None else part

        return total.with_each_part(with_dice) if total.value is None else total

    # The rules fix this order, and typed-in dice follow it.
    attacker, defender = (
        force.but(
            power=rolled(force.power, f"Power of {force.name}"),
            manufactorum=rolled(force.manufactorum, f"Manufactorums of {force.name}"),
        )
        for force in (briefing.attacker, briefing.defender)
    )
    return compare(briefing.but(attacker=attacker, defender=defender), rules)


def keep_dice(briefing: Briefing, earlier: Briefing, rules: Ruleset) -> Briefing:
    """The briefing with the dice that an earlier briefing rolled for the same totals."""

    def kept(total: Total, old: Total) -> Total:
        rolls = {(part.source, part.each): part.roll for part in old.parts}
        return total.with_each_part(
            lambda part: (
                part.but(roll=rolls.get((part.source, part.each))) if part.value is None else part
            )
        )

    attacker, defender = (
        briefing.force(side).but(
            power=kept(briefing.force(side).power, earlier.force(side).power),
            manufactorum=kept(briefing.force(side).manufactorum, earlier.force(side).manufactorum),
        )
        for side in Side
    )
    return compare(briefing.but(attacker=attacker, defender=defender), rules)


def chance_of_advantage(mine: Total, theirs: Total) -> Fraction:
    """The chance that one total is higher than the other, once the dice are rolled."""
    return sum(
        (
            my_chance * their_chance
            for my_value, my_chance in _spread(mine).items()
            for their_value, their_chance in _spread(theirs).items()
            if my_value > their_value
        ),
        Fraction(0),
    )


def extra(active: ActiveEffect) -> Extra:
    """A bonus or a note, as its line on a briefing."""
    effect, source, times, tile = active
    if times > 1:
        source = names.counted(times, source, names.plural(source))
    source = names.capitalised(f"{source} at {tile}" if tile else source)
    if effect.effect in BONUSES:
        return Extra(source, Bonuses(**{effect.effect: effect.number * times}))
    return Extra(source, note=effect.summary)


def underdog_points(my_tiles: int, their_tiles: int, rules: Ruleset) -> int:
    settings = rules.settings
    behind = max(0, their_tiles - my_tiles) if settings.underdog else 0
    return min(behind * settings.underdog_points, settings.underdog_cap)


def _rewarded(force: Force, opponent: Force, rules: Ruleset) -> Force:
    def edge(mine: Total, theirs: Total) -> Advantage | None:
        if force.barred:
            return Advantage.NONE
        if mine.value is None or theirs.value is None:
            return None
        triple = rules.settings.triple_against_nothing
        return advantage(mine.value, theirs.value, triple_against_nothing=triple)

    power = edge(force.power, opponent.power)
    manufactorum = edge(force.manufactorum, opponent.manufactorum)
    bonuses = rules.tiers.earned(power).but(points=rules.tiers.earned(manufactorum).points)
    return force.but(power_advantage=power, manufactorum_advantage=manufactorum, bonuses=bonuses)


def _spread(total: Total) -> dict[int, Fraction]:
    if total.value is not None:
        return {total.value: Fraction(1)}
    spread = {sum(part.value or 0 for part in total.parts): Fraction(1)}
    for part in (part for part in total.parts if part.value is None):
        so_far, spread = spread, defaultdict(Fraction)
        for (value, p), (each, q) in product(so_far.items(), odds.distribution(part.each).items()):
            spread[value + part.buildings * each] += p * q
    return spread
