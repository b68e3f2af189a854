"""Figures from many simulated campaigns, with their margins of error."""

import math
from typing import Final, NamedTuple

_Z: Final = 1.96
"""A margin is this many standard errors, so it holds the true figure 19 times in 20."""


class Estimate(NamedTuple):
    value: float
    margin: float

    def differs_from(self, other: "Estimate") -> bool:
        """Whether the two are further apart than chance would explain."""
        return abs(self.value - other.value) > math.hypot(self.margin, other.margin)


class Average:
    """A total divided by a count, to which each campaign adds a part of both.

    The games of one campaign depend on each other, so the margin treats each campaign as one trial.

    >>> games = Average()
    >>> for planetstrikes, played in [(1, 10), (3, 10), (2, 20)]:
    ...     games.add(planetstrikes, played)
    >>> games.estimate().value
    0.15
    """

    def __init__(self) -> None:
        self._trials = 0
        self._total = self._count = 0.0
        self._part_squares = self._products = self._count_squares = 0.0

    def add(self, part: float, count: float = 1) -> None:
        self._trials += 1
        self._total += part
        self._count += count
        self._part_squares += part * part
        self._products += part * count
        self._count_squares += count * count

    def estimate(self) -> Estimate:
        trials, count = self._trials, self._count
        value = self._total / count if count else 0
        if trials < 2 or not count:
            return Estimate(value, max(1, value))
        # This is the sum of (part - value * count) squared, over the campaigns.
        squares = self._part_squares - 2 * value * self._products + value**2 * self._count_squares
        margin = _Z * math.sqrt(max(0, squares) * trials / (trials - 1)) / count
        # What has not happened in n tries may still have a chance of up to 3 in n.
        return Estimate(value, max(margin, min(1, 3 / count)))
