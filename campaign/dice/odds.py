"""Exact odds, as fractions."""

from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache

import icepool

from campaign.dice.expression import Dice


@lru_cache(maxsize=1024)
def distribution(*expressions: str) -> Mapping[int, Fraction]:
    """The chance of each total when all the expressions are rolled and added up."""
    total = icepool.Die([0])
    for dice in map(Dice.parse, expressions):
        total += (dice.number @ icepool.d(dice.sides)) * dice.sign + dice.plus
    return {outcome: Fraction(ways, total.denominator()) for outcome, ways in total.items()}


@lru_cache(maxsize=1024)
def at_least(target: int, *expressions: str) -> Fraction:
    """
    >>> at_least(3, "2D6", "-D6")
    Fraction(5, 8)
    """
    chances = distribution(*expressions)
    return sum((chance for total, chance in chances.items() if total >= target), Fraction(0))


def percent(chance: Fraction) -> str:
    """A chance in whole percent, never rounded into a certainty.

    >>> percent(Fraction(35, 36)), percent(Fraction(1, 1000)), percent(Fraction(1))
    ('97%', '<1%', '100%')
    """
    rounded = int(chance * 100 + Fraction(1, 2))
    if rounded == 0 < chance:
        return "<1%"
    if rounded == 100 and chance < 1:
        return ">99%"
    return f"{rounded}%"
