"""The bonuses that power stations and manufactorums give before a battle."""

from fractions import Fraction

from campaign.battle import Advantage, Briefing, Force, Side, Total
from campaign.dice import Roller, odds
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
        return total.but(roll=roller.roll(total.each, purpose)) if total.value is None else total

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
        return total.but(roll=old.roll) if total.value is None and total.each == old.each else total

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
    return {total.buildings * each: p for each, p in odds.distribution(total.each).items()}
