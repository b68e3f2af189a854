"""Who controls an objective, by the weight of the troops near it."""

from enum import StrEnum
from functools import cache
from math import inf

from campaign import shipped_tables
from campaign.battle.rule_data.space_marine import ObjectiveRules
from campaign.errors import Invalid
from campaign.value import Value


class Nearness(StrEnum):
    CLOSER = "closer"
    FARTHER = "farther"


def objective_control(
    closer: float, farther: float, *, level: bool = False, rules: ObjectiveRules | None = None
) -> Nearness | None:
    """Which side controls an objective, given the weight of each, or None if neither does.

    An Emperor titan weighs `math.inf`. With `level`, the two sides are equally close.

    >>> objective_control(closer=6, farther=4), objective_control(5, 4)
    (<Nearness.CLOSER: 'closer'>, None)
    """
    if min(closer, farther) < 0:
        raise Invalid("A weight cannot be below 0.")
    if closer == farther:
        return None
    rules = rules or _standard()
    if closer >= farther * (rules.farther if level else rules.closer):
        return Nearness.CLOSER
    return Nearness.FARTHER if farther >= closer * rules.farther else None


def weighed(models: int, weight: int | None) -> float:
    """What some models weigh together, where a weight of None is infinite."""
    return models and models * (inf if weight is None else weight)


def weight_figure(weight: float) -> str:
    return "∞" if weight == inf else f"{weight:,.0f}" if weight % 1 == 0 else f"{weight:,}"


class _Shipped(Value, frozen=True):
    objectives: ObjectiveRules


@cache
def _standard() -> ObjectiveRules:
    return shipped_tables.read("rules/space-marine.toml", _Shipped).objectives
