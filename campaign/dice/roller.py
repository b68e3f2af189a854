"""The only source of chance in a campaign: rolled dice, typed-in dice and random picks."""

import random
import re
from collections.abc import Sequence
from typing import TypeVar

from campaign import limits, names
from campaign.dice.expression import Dice
from campaign.errors import Invalid
from campaign.value import Value

T = TypeVar("T")


class Throw(Value, frozen=True):
    """Dice that the rules call for, and their purpose.

    A correction finds recorded dice by their purpose, so its wording is part of the file format.
    """

    purpose: str
    expression: str

    @property
    def dice(self) -> Dice:
        return Dice.parse(self.expression)


class Roll(Throw, frozen=True, tag="roll"):
    """A throw and the faces that it showed. A fixed number is a roll with no faces."""

    faces: tuple[int, ...] = ()
    typed: bool = False

    @property
    def total(self) -> int:
        return self.dice.total(self.faces)

    def __str__(self) -> str:
        faces = ", ".join(map(str, self.faces))
        return f"{self.purpose} ({self.expression}): {faces}{' (typed in)' if self.typed else ''}"


class Pick(Value, frozen=True, tag="pick"):
    """A random choice among `among` options. `chosen` is its index, counted from 0."""

    purpose: str
    chosen: int
    among: int

    def __str__(self) -> str:
        if self.among > limits.UNITS:  # A seed, whose number would tell nobody anything.
            return f"{self.purpose}: drawn at random"
        return f"{self.purpose}: number {self.chosen + 1} of {self.among}"


class Roller:
    """Rolls the dice for one action, and records them.

    If it is given `faces`, it uses them in order and never rolls a die itself.
    """

    def __init__(self, faces: Sequence[int] | None = None, rng: random.Random | None = None):
        self.record: list[Roll | Pick] = []
        self._faces = faces
        self._used = 0
        self._rng = rng or random.Random()

    def roll(self, expression: str, purpose: str) -> Roll:
        """
        >>> Roller([3, 4]).roll("2D6+1", "Capture").total
        8
        """
        throw = Throw(purpose, expression)
        if not throw.dice.number:
            return Roll(purpose, expression)
        faces = tuple(self._face(throw) for _ in range(throw.dice.number))
        roll = Roll(purpose, expression, faces, typed=self._faces is not None)
        self.record.append(roll)
        return roll

    def pick(self, options: Sequence[T], purpose: str) -> T:
        """Pick one of `options` at random. A pick never uses up a typed-in die."""
        chosen = self._rng.randrange(len(options))
        self.record.append(Pick(purpose, chosen, len(options)))
        return options[chosen]

    def finish(self) -> None:
        """Refuse if typed-in dice are left over."""
        if self._faces is not None and self._used < len(self._faces):
            needed = names.counted(self._used, "die", "dice") if self._used else "no dice"
            raise Invalid(f"Too many dice: this needs {needed}, not {len(self._faces)}.")

    def _face(self, throw: Throw) -> int:
        sides = throw.dice.sides
        if self._faces is None:
            return self._rng.randint(1, sides)
        if self._used == len(self._faces):
            raise Invalid(f"Too few dice: {throw.purpose} needs {throw.expression}.")
        face = self._faces[self._used]
        if not 1 <= face <= sides:
            raise Invalid(f"A D{sides} has no {face} ({throw.purpose}): give 1 to {sides}.")
        self._used += 1
        return face


def parse_faces(text: str) -> list[int]:
    """Read the faces of dice as people type them.

    >>> parse_faces("3, 4 6")
    [3, 4, 6]
    """
    words = [word for word in re.split(r"[\s,;+]+", text) if word]
    for word in words:
        if not re.fullmatch(r"-?[0-9]{1,6}", word):
            raise Invalid(f'"{word[:40]}" is not a face of a die: write numbers, such as 3,4.')
    return [int(word) for word in words]
