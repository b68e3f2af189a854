"""Hex coordinates and their geometry. Lengths are in hex radii (centre to corner); y grows down."""

import math
import re
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from campaign import limits, names
from campaign.errors import Invalid

Point = tuple[float, float]

SPACING = math.sqrt(3)
"""The distance between the centres of two neighbours."""

_REFERENCE = re.compile(r"(-?) ?([a-z]{1,3}) ?(-?[0-9]{1,9})")


class Hex(NamedTuple):
    """A place on the map. Column 0 is A and column -1 is -A; the row is the number as written."""

    column: int
    row: int

    @classmethod
    def parse(cls, reference: str) -> "Hex":
        """
        >>> Hex.parse(" c4"), Hex.parse("-A0"), Hex.parse("AA-2")
        (Hex(column=2, row=4), Hex(column=-1, row=0), Hex(column=26, row=-2))
        """
        match = _REFERENCE.fullmatch(names.fold(reference).replace("−", "-"))
        if not match:
            raise Invalid(
                f'"{names.tidy(reference)[:40]}" is not a tile reference: '
                "write column letters and a row number, such as C4."
            )
        minus, letters, row = match.groups()
        number = 0
        for letter in letters:
            number = number * 26 + ord(letter) - ord("a") + 1
        return cls(-number if minus else number - 1, int(row)).checked()

    def checked(self) -> "Hex":
        """This hex, unless it is too far out to be written as a reference."""
        if max(abs(self.column), abs(self.row)) > limits.COORDINATE:
            raise Invalid(
                f"{self} is too far out: the limit is {limits.COORDINATE:,} columns or rows "
                "from the map's origin."
            )
        return self

    def __str__(self) -> str:
        """
        >>> [str(Hex(column, 1)) for column in (-2, -1, 0, 25, 26)]
        ['-B1', '-A1', 'A1', 'Z1', 'AA1']
        """
        return f"{column_letters(self.column)}{self.row}"


@cache
def column_letters(column: int) -> str:
    """The part of a reference that names its column."""
    number = column + 1 if column >= 0 else -column
    letters = ""
    while number:
        number, letter = divmod(number - 1, 26)
        letters = chr(ord("A") + letter) + letters
    return f"-{letters}" if column < 0 else letters


# Steps to the six neighbours in axial coordinates, clockwise on the page.
_FLAT_STEPS = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))
_POINTY_STEPS = ((0, 1), (1, 0), (1, -1), (0, -1), (-1, 0), (-1, 1))


class Layout(StrEnum):
    """Which way the hexes point, and which columns or rows are shifted by half a tile."""

    FLAT = "flat"
    """Flat tops; columns B, D, F... sit lower."""
    FLAT_SHIFTED = "flat-shifted"
    """Flat tops; columns A, C, E... sit lower."""
    POINTY = "pointy"
    """Pointy tops; rows 2, 4, 6... sit to the right."""
    POINTY_SHIFTED = "pointy-shifted"
    """Pointy tops; rows 1, 3, 5... sit to the right."""

    def __init__(self, value: str) -> None:
        self.pointy = value.startswith("pointy")
        self.shifted = value.endswith("shifted")

    @property
    def label(self) -> str:
        """
        >>> Layout.POINTY.label
        'Pointy tops, row 2 to the right'
        """
        if self.pointy:
            return f"Pointy tops, row {1 if self.shifted else 2} to the right"
        return f"Flat tops, column {'A' if self.shifted else 'B'} lower"

    def neighbours(self, place: Hex) -> list[Hex]:
        """The six hexes around `place`. Number i lies across the edge from corner i to i + 1.

        >>> sorted(str(n) for n in Layout.FLAT.neighbours(Hex.parse("B1")))
        ['A1', 'A2', 'B0', 'B2', 'C1', 'C2']
        """
        line, along = self._axial(place)
        steps = _POINTY_STEPS if self.pointy else _FLAT_STEPS
        return [self._offset(line + across, along + on) for across, on in steps]

    def corners(self) -> list[Point]:
        """A hex's corners, clockwise on the page, relative to its centre."""
        first = -30 if self.pointy else 0
        angles = [math.radians(first + 60 * corner) for corner in range(6)]
        return [(math.cos(angle), math.sin(angle)) for angle in angles]

    def centre(self, place: Hex) -> Point:
        """Where the middle of a hex lies."""
        line, along = self._axial(place)
        across, on = 1.5 * line, SPACING * (along + line / 2)
        return (on, across) if self.pointy else (across, on)

    def at(self, x: float, y: float) -> Hex:
        """The hex that holds a point."""
        across, on = (y, x) if self.pointy else (x, y)
        line = across / 1.5
        exact = (line, on / SPACING - line / 2, -on / SPACING - line / 2)
        cube = [round(value) for value in exact]
        worst = max(range(3), key=lambda axis: abs(cube[axis] - exact[axis]))
        cube[worst] -= sum(cube)
        return self._offset(cube[0], cube[1])

    def distance(self, start: Hex, end: Hex) -> int:
        """How many steps apart two hexes are, in a straight line across any water or holes."""
        (line, along), (end_line, end_along) = self._axial(start), self._axial(end)
        across, on = end_line - line, end_along - along
        return max(abs(across), abs(on), abs(across + on))

    def line(self, start: Hex, end: Hex) -> list[Hex]:
        """The hexes on the straight way from one to another, each beside the last."""
        steps = self.distance(start, end)
        (x, y), (end_x, end_y) = self.centre(start), self.centre(end)
        shares = (step / max(steps, 1) for step in range(steps + 1))
        # The nudge settles a line that runs exactly along an edge.
        return [self.at(x + (end_x - x) * s + 1e-6, y + (end_y - y) * s + 2e-6) for s in shares]

    def _axial(self, place: Hex) -> tuple[int, int]:
        """The staggered line (column or row) that a hex is in, and its slanted position on it."""
        column, row = place.column, place.row - 1
        line, along = (row, column) if self.pointy else (column, row)
        return line, along - (line + self.shifted) // 2

    def _offset(self, line: int, along: int) -> Hex:
        along += (line + self.shifted) // 2
        return Hex(along, line + 1) if self.pointy else Hex(line, along + 1)
