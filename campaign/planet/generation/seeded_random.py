"""Random numbers that are the same for a seed on every machine.

Python promises a stable sequence only for `Random.random`, and maths libraries differ in their
sines and powers. So generation uses that one method, and plain arithmetic.
"""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

from campaign.planet.hexes import Point

T = TypeVar("T")


class AttemptFailed(Exception):
    """This attempt cannot give a fair map, so another must be made."""


class SeededRandom:
    def __init__(self, seed: int) -> None:
        # Random ignores a number's sign.
        self._random = Random(2 * abs(seed) + (seed < 0)).random

    def between(self, low: float, high: float) -> float:
        return low + (high - low) * self._random()

    def one_of(self, options: Sequence[T]) -> T:
        return options[int(self._random() * len(options))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _item: self._random())


class Noise:
    """A height from -1 to 1 at every point, which varies smoothly over `wavelength` hex radii."""

    def __init__(self, rng: SeededRandom, wavelength: float) -> None:
        self._wavelength = wavelength
        self._shift = rng.between(0, 1), rng.between(0, 1)
        self._heights: dict[tuple[int, int], float] = defaultdict(lambda: rng.between(-1, 1))

    def at(self, point: Point) -> float:
        x = point[0] / self._wavelength + self._shift[0]
        y = point[1] / self._wavelength + self._shift[1]
        left, top = math.floor(x), math.floor(y)
        upper, lower = (
            _blend(self._heights[left, row], self._heights[left + 1, row], x - left)
            for row in (top, top + 1)
        )
        return _blend(upper, lower, y - top)


def _blend(start: float, end: float, part: float) -> float:
    return start + (end - start) * part * part * (3 - 2 * part)
