"""Dice expressions such as ``2D6``, ``D6+5``, ``-D3`` or a plain ``7``."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from campaign import limits
from campaign.errors import Invalid

_EXPRESSION = re.compile(r"([+-]?)(\d{0,6})d(\d{1,6})([+-]\d{1,6})?|([+-]?\d{1,6})", re.ASCII)


class Dice(NamedTuple):
    """A parsed expression: `number` dice of `sides` sides, times `sign`, with `plus` added."""

    number: int = 0
    sides: int = 6
    plus: int = 0
    sign: int = 1

    @staticmethod
    @lru_cache(maxsize=256)
    def parse(text: str) -> "Dice":
        """
        >>> Dice.parse("d6 + 5")
        Dice(number=1, sides=6, plus=5, sign=1)
        >>> str(Dice.parse("-D3")), str(Dice.parse("11"))
        ('-D3', '11')
        """
        match = _EXPRESSION.fullmatch("".join(text.lower().replace("−", "-").split()))
        if not match:
            raise Invalid(f'"{text[:40]}" is neither a number nor dice such as 2D6 or D6+5.')
        sign, number, sides, plus, constant = match.groups()
        if constant:
            return Dice(plus=int(constant))
        dice = Dice(int(number or 1), int(sides), int(plus or 0), -1 if sign == "-" else 1)
        if not (1 <= dice.number <= limits.DICE and 2 <= dice.sides <= limits.SIDES):
            raise Invalid(
                f"{text} cannot be rolled: the limit is 1 to {limits.DICE} dice "
                f"of 2 to {limits.SIDES} sides."
            )
        return dice

    @property
    def fixed(self) -> int | None:
        """The value, if there is nothing to roll."""
        return None if self.number else self.plus

    @property
    def mean(self) -> float:
        return self.sign * self.number * (self.sides + 1) / 2 + self.plus

    @property
    def extremes(self) -> tuple[int, int]:
        """The least and the most that it can come to.

        >>> Dice.parse("2D6+1").extremes, Dice.parse("-D3").extremes
        ((3, 13), (-3, -1))
        """
        ends = [self.total([face] * self.number) for face in (1, self.sides)]
        return min(ends), max(ends)

    def total(self, faces: Sequence[int]) -> int:
        return self.sign * sum(faces) + self.plus

    def __str__(self) -> str:
        if not self.number:
            return str(self.plus)
        sign = "-" if self.sign < 0 else ""
        number = self.number if self.number > 1 else ""
        return f"{sign}{number}D{self.sides}{f'{self.plus:+}' if self.plus else ''}"
