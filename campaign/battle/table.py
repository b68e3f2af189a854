"""The table that a battle is played on.

Points are in inches from its top left corner, and x runs along its length.
"""

from enum import StrEnum
from typing import Self

from campaign.errors import Invalid
from campaign.value import Value

Point = tuple[float, float]
Polygon = tuple[Point, ...]

FOOT = 12
SHORTEST_SIDE = 12
LONGEST_SIDE = 480


def inches(distance: float) -> str:
    return f'{round(distance, 1):g}"'


class Edge(StrEnum):
    NORTH = "north"
    EAST = "east"
    SOUTH = "south"
    WEST = "west"

    @property
    def opposite(self) -> "Edge":
        clockwise = list(Edge)
        return clockwise[clockwise.index(self) - 2]


class Table(Value, frozen=True):
    length: float
    width: float

    def __str__(self) -> str:
        if self.length % FOOT or self.width % FOOT:
            return f"{self.length:g} × {self.width:g} inches"
        return f"{self.length / FOOT:g} × {self.width / FOOT:g} feet"

    def checked(self) -> Self:
        for name, side in (("length", self.length), ("width", self.width)):
            if not SHORTEST_SIDE <= side <= LONGEST_SIDE:
                raise Invalid(
                    f"A table's {name} is from {SHORTEST_SIDE} to {LONGEST_SIDE} inches, "
                    f"not {side:g}."
                )
        return self

    @property
    def centre(self) -> Point:
        return self.length / 2, self.width / 2

    def clearances(self, point: Point) -> dict[Edge, float]:
        """How far a point is from each edge: negative, if it lies beyond that edge."""
        x, y = point
        return {Edge.NORTH: y, Edge.EAST: self.length - x, Edge.SOUTH: self.width - y, Edge.WEST: x}

    def nearest_edges(self, point: Point) -> dict[Edge, float]:
        """A point's distance from the nearer of each pair of opposite edges, to measure it by."""
        gaps = self.clearances(point)
        nearer = (
            min(each, each.opposite, key=gaps.__getitem__) for each in (Edge.WEST, Edge.NORTH)
        )
        return {edge: gaps[edge] for edge in nearer}

    def measured(self, point: Point) -> str:
        """
        >>> Table(72, 48).measured((46, 46.67))
        '26" from the east, 1.3" from the south'
        """
        gaps = self.nearest_edges(point)
        return ", ".join(f"{inches(gap)} from the {edge}" for edge, gap in gaps.items())

    def turned(self, point: Point) -> Point:
        """The matching point on the opposite player's side of the table."""
        return self.length - point[0], self.width - point[1]

    def clamped(self, point: Point) -> Point:
        """The nearest point that is on the table."""
        return min(max(point[0], 0), self.length), min(max(point[1], 0), self.width)


TABLES = (Table(72, 48), Table(48, 48), Table(60, 44))


class Deployment(Value, frozen=True):
    name: str
    text: str
    zone: Polygon
    """The first zone, as a convex polygon whose corners are in fractions of the table."""

    def zones(self, table: Table) -> tuple[Polygon, Polygon]:
        """Both zones in inches. The second is the first, turned half way round."""
        first = tuple((x * table.length, y * table.width) for x, y in self.zone)
        return first, tuple(map(table.turned, first))
