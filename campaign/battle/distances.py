"""Straight lines and distances on the table."""

from math import sqrt
from typing import NamedTuple

from campaign.battle.table import Point, Polygon

_NOTHING = 1e-9


def distance_between(one: Point, other: Point) -> float:
    """The distance between two points.

    Unlike `math.dist`, this gives the same last digit in every version of Python.
    """
    across, down = one[0] - other[0], one[1] - other[1]
    return sqrt(across * across + down * down)


class Line(NamedTuple):
    """The points that lie `offset` inches from the origin, along the unit vector (x, y)."""

    x: float
    y: float
    offset: float

    def beyond(self, point: Point) -> float:
        """How far past the line a point is, on the side that the line faces."""
        return self.x * point[0] + self.y * point[1] - self.offset

    def meets(self, other: "Line") -> tuple[Point, ...]:
        """The point where two lines cross, or no point if they are parallel."""
        slant = self.x * other.y - self.y * other.x
        if abs(slant) < _NOTHING:
            return ()
        x = (self.offset * other.y - other.offset * self.y) / slant
        y = (other.offset * self.x - self.offset * other.x) / slant
        return ((x, y),)

    def at_distance(self, centre: Point, radius: float) -> tuple[Point, ...]:
        """Where the line crosses a circle."""
        away = self.beyond(centre)
        if abs(away) > radius:
            return ()
        half = sqrt(radius * radius - away * away)
        x, y = centre[0] - self.x * away, centre[1] - self.y * away
        return (x - self.y * half, y + self.x * half), (x + self.y * half, y - self.x * half)


def sides(polygon: Polygon) -> list[Line]:
    """The sides of a convex polygon, facing inwards whichever way round its corners are listed."""
    pairs = list(zip(polygon, (*polygon[1:], *polygon[:1]), strict=True))
    winding = 1 if sum(a[0] * b[1] - b[0] * a[1] for a, b in pairs) > 0 else -1
    lines = []
    for a, b in pairs:
        if length := distance_between(a, b) * winding:
            x, y = (a[1] - b[1]) / length, (b[0] - a[0]) / length
            lines.append(Line(x, y, x * a[0] + y * a[1]))
    return lines
