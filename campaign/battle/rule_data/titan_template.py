"""A titan's hit template: for each facing, a grid of named squares."""

from enum import StrEnum
from typing import Final

from campaign import names
from campaign.errors import Invalid
from campaign.value import Value

Square = tuple[int, int]
"""A square's row from the top, and its column from the left."""
Grid = tuple[tuple[str, ...], ...]
"""Rows of location names. An empty name marks a square that is off the titan."""

LARGEST: Final = 9
NAME_LENGTH: Final = 30


class Facing(StrEnum):
    FRONT = "front"
    SIDE = "side"
    REAR = "rear"


class Template(Value, frozen=True):
    name: str
    front: Grid
    side: Grid
    rear: Grid

    def grid(self, facing: Facing) -> Grid:
        return {Facing.FRONT: self.front, Facing.SIDE: self.side, Facing.REAR: self.rear}[facing]

    def painted(self, facing: Facing, square: Square, location: str) -> "Template":
        """The template with one square added or renamed. An empty name removes the square."""
        named = squares(self.grid(facing)) | {square: location}
        return self.but(**{facing.value: _grid_of(named)})

    def checked(self) -> "Template":
        grids = {each.value: checked(self.grid(each), f"The {each}") for each in Facing}
        return self.but(name=names.checked(self.name, "A template's name"), **grids)


def squares(grid: Grid) -> dict[Square, str]:
    """The location of each square that is on the titan, in reading order."""
    return {(r, c): name for r, row in enumerate(grid) for c, name in enumerate(row) if name}


def checked(grid: Grid, what: str) -> Grid:
    if max([len(grid), *map(len, grid)]) > LARGEST:
        raise Invalid(f"{what} is too large: the limit is {LARGEST} squares each way.")
    tidied = tuple(
        tuple(names.checked(name, "A location", required=False, limit=NAME_LENGTH) for name in row)
        for row in grid
    )
    if not squares(tidied):
        raise Invalid(f"{what} needs at least one location.")
    return tidied


def _grid_of(named: dict[Square, str]) -> Grid:
    used = [square for square, name in named.items() if name]
    rows, columns = (max((square[axis] + 1 for square in used), default=0) for axis in (0, 1))
    return tuple(tuple(named.get((r, c), "") for c in range(columns)) for r in range(rows))
