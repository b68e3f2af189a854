"""The chance of winning a battle, estimated from its briefing. This is advice, and is no rule."""

import math
from functools import cache

from campaign import shipped_tables
from campaign.battle import Briefing, Force, Side, Total
from campaign.dice import Dice
from campaign.rules import bonuses
from campaign.rules.ruleset import Ruleset
from campaign.value import Value


class Edges(Value, frozen=True):
    """The percentage of decided games that a side is assumed to win against an equal player."""

    points: int
    """When it has a tenth more points."""
    power: int
    """When it has +1 to one roll."""

    @staticmethod
    @cache
    def standard() -> "Edges":
        return shipped_tables.read("rules/advice.toml", dict[str, Edges])["edges"]


def log_odds(percent: float) -> float:
    """A percentage on the scale where advantages add up.

    >>> log_odds(50)
    0.0
    """
    return math.log(percent / (100 - percent))


def of_attacker(briefing: Briefing, rules: Ruleset, edges: Edges, skill: float = 0) -> float:
    """The chance that the attacker wins, if the game is not drawn.

    `skill` is the attacker's lead in skill, as log odds. Unrolled dice count at their average.
    """
    if _is_unrolled(briefing.attacker) or _is_unrolled(briefing.defender):
        average = briefing.but(
            attacker=_averaged(briefing.attacker), defender=_averaged(briefing.defender)
        )
        briefing = bonuses.compare(average, rules)
    mine, theirs = (max(1, briefing.points(side)) for side in (Side.ATTACKER, Side.DEFENDER))
    rolls = roll_bonuses(briefing, Side.ATTACKER) - roll_bonuses(briefing, Side.DEFENDER)
    lead = math.log(mine / theirs, 1.1) * log_odds(edges.points) + rolls * log_odds(edges.power)
    return (1 + math.tanh((lead + skill) / 2)) / 2


def roll_bonuses(briefing: Briefing, side: Side) -> int:
    """The sum of a side's bonuses to the rolls that this battle has."""
    earned = briefing.force(side).all_bonuses
    return earned.reserves + (earned.first_turn + earned.deployment) * briefing.has_roll_offs


def _is_unrolled(force: Force) -> bool:
    return force.power_advantage is None or force.manufactorum_advantage is None


def _averaged(force: Force) -> Force:
    def averaged(total: Total) -> Total:
        return total.with_each_part(lambda p: p.but(each=str(round(Dice.parse(p.each).mean))))

    return force.but(power=averaged(force.power), manufactorum=averaged(force.manufactorum))
