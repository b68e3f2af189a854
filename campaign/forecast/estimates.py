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
        self._trials: list[tuple[float, float]] = []

    def add(self, part: float, count: float = 1) -> None:
        self._trials.append((part, count))

    def estimate(self) -> Estimate:
        trials, count = len(self._trials), sum(count for _, count in self._trials)
        if not count:
            return Estimate(0, 1)
        value = sum(part for part, _ in self._trials) / count
        if trials < 2:
            return Estimate(value, max(1, value))
        squares = sum((part - value * each) ** 2 for part, each in self._trials)
        margin = _Z * math.sqrt(squares * trials / (trials - 1)) / count
        # What has not happened in n tries may still have a chance of up to 3 in n.
        return Estimate(value, max(margin, min(1, 3 / count)))
