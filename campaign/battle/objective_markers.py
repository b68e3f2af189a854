"""Where objective markers may stand, a fair place for each, and their scatter.

The four markers are always, by index: A in the first zone, B in the second, and C and D in no
man's land. A zone's own line counts as either side of it.

Only arithmetic, `sqrt` and `Random.random` are used, as they give the same on every machine.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, product
from math import ceil, floor, sqrt
from random import Random

from campaign.battle.distances import Line, distance_between, sides
from campaign.battle.table import Deployment, Point, Table
from campaign.dice import Roller
from campaign.errors import Illegal, Invalid
from campaign.value import Value

# This is far less than a tape measure can show, and far more than any rounding error.
_HAIR = 1e-6
_TRIES = 160
_SEEDS = range(1_000_000)
# Where there is room, a marker in no man's land stands plainly clear of both zones.
_PLAINLY = 3
_SINES = (0, 0.5, sqrt(3) / 2, 1, sqrt(3) / 2, 0.5)
_CLOCK = (*_SINES, *(-sine for sine in _SINES))
# Objectives about the centre, in fractions of the table.
_RINGS = {
    2: ((0.2, 0.25), (0.8, 0.75)),
    3: ((0.5, 0.19), (0.8, 0.75), (0.2, 0.75)),
    4: ((0.21, 0.25), (0.79, 0.25), (0.79, 0.75), (0.21, 0.75)),
    5: ((0.5, 0.17), (0.83, 0.38), (0.71, 0.81), (0.29, 0.81), (0.17, 0.38)),
    6: ((0.33, 0.19), (0.67, 0.19), (0.85, 0.5), (0.67, 0.81), (0.33, 0.81), (0.15, 0.5)),
}


class Spacing(Value, frozen=True):
    """The least distance, in inches, from a marker to any edge and to any other marker."""

    edge: float
    apart: float


def letter(index: int) -> str:
    """The letter that names a marker, or an objective in any game system."""
    return chr(ord("A") + index)


def placement_refusal(
    table: Table, deployment: Deployment, spacing: Spacing, points: Sequence[Point], index: int
) -> str | None:
    """The reason why a marker may not stand where it does, or None if it may."""
    name, point = letter(index), points[index]
    edge, room = min(table.clearances(point).items(), key=lambda each: each[1])
    if table.clamped(point) != tuple(point) or not room >= -_HAIR:
        return f"{name} is off the table."
    if room < spacing.edge - _HAIR:
        return (
            f"{name} is {_rounded_down(room)} from the {edge} edge; "
            f'markers stand at least {spacing.edge:g}" from every edge.'
        )
    depths = _MarkerPlacer(table, deployment, spacing).depths(point)
    if index < len(depths):
        if depths[index] < -_HAIR:
            return f"{name} is outside its deployment zone; it must stand inside."
    elif max(depths) > _HAIR:
        return f"{name} is inside a deployment zone; it must stand in no man's land."
    gaps = [
        (distance_between(point, other), letter(at))
        for at, other in enumerate(points)
        if at != index
    ]
    gap, nearest = min(gaps, default=(spacing.apart, ""))
    if gap < spacing.apart - _HAIR:
        return (
            f"{name} is {_rounded_down(gap)} from {nearest}; "
            f'markers stand at least {spacing.apart:g}" apart.'
        )
    return None


def draw_seed(roller: Roller) -> int:
    """Draw the seed that decides where all four markers are put. The draw is logged."""
    return roller.pick(_SEEDS, "Places for the markers")


def placed(table: Table, deployment: Deployment, spacing: Spacing, seed: int) -> tuple[Point, ...]:
    """Four legal markers. B and D are A and C turned half way round, to favour neither side."""
    ground = _MarkerPlacer(table, deployment, spacing)
    chance = Random(seed)
    xs, ys = (
        range(ceil(spacing.edge), floor(side - spacing.edge) + 1)
        for side in (table.length, table.width)
    )
    if xs and ys:
        tries = [(_any_of(xs, chance), _any_of(ys, chance)) for _ in range(_TRIES)]
        if roomy := ground.arranged(tries, tries, clear=_PLAINLY):
            return roomy
    squeezed = ground.squeezed()
    if not squeezed:
        raise Illegal(
            f"A table of {table} is too small for four markers with this deployment: "
            f'they stand {spacing.edge:g}" from every edge and {spacing.apart:g}" apart.'
        )
    inches = sorted(product(xs, ys), key=lambda _point: chance.random())
    return ground.arranged(inches, inches) or squeezed


def scattered(table: Table, point: Point, hour: int, inches: int) -> Point:
    """Where a marker stops when it is moved towards an hour on a clock face, with 12 north."""
    steps = _CLOCK[hour % 12], -_CLOCK[(hour + 3) % 12]
    travel: float = inches
    for start, step, side in zip(point, steps, (table.length, table.width), strict=True):
        if step:
            travel = min(travel, ((side if step > 0 else 0) - start) / step)
    x, y = (round(start + step * travel, 3) for start, step in zip(point, steps, strict=True))
    return table.clamped((x, y))


def spread(table: Table, count: int, *, centred: bool) -> tuple[Point, ...]:
    """Planetstrike objectives, well apart. If `centred`, the first is at the exact centre."""
    fewest, most = min(_RINGS) + 1, max(_RINGS) + 1
    if not fewest <= count <= most:
        raise Invalid(f"A table takes {fewest} to {most} objectives, not {count}.")
    # Five and seven are farther apart with one in the middle than in a ring.
    middle = (table.centre,) if centred or count in (5, 7) else ()
    ring = _RINGS[count - len(middle)]
    return (*middle, *((round(x * table.length), round(y * table.width)) for x, y in ring))


class _MarkerPlacer:
    """A table with its zones marked out, on which to find room for A and C."""

    def __init__(self, table: Table, deployment: Deployment, spacing: Spacing) -> None:
        self._table = table
        self._spacing = spacing
        self._zones = [sides(zone) for zone in deployment.zones(table)]

    def depths(self, point: Point) -> list[float]:
        """How far inside each zone a point is: negative, if it is outside."""
        return [min(side.beyond(point) for side in zone) for zone in self._zones]

    def arranged(
        self, homes: Iterable[Point], middles: Iterable[Point], clear: float = 0
    ) -> tuple[Point, ...]:
        """The first legal set of four markers with A among `homes` and C among `middles`.

        The result is empty if there is no such set.
        """
        turned, least = self._table.turned, self._spacing.apart - _HAIR
        open_ground = [c for c in filter(self._fits, middles) if self._is_open(c, clear)]
        for a in filter(self._is_home, filter(self._fits, homes)):
            b = turned(a)
            for c in open_ground:
                if distance_between(a, c) >= least and distance_between(b, c) >= least:
                    return a, b, c, turned(c)
        return ()

    def squeezed(self) -> tuple[Point, ...]:
        """Four markers on a table with barely room for them, or none.

        Markers can be pushed apart until one pair is in a corner of its ground, and the other is
        in a corner too, or on a line at just the least distance. So only those places are tried.
        """
        table, edge, least = self._table, self._spacing.edge, self._spacing.apart
        lines = [
            Line(1, 0, edge),
            Line(0, 1, edge),
            Line(1, 0, table.length - edge),
            Line(0, 1, table.width - edge),
            *(side for zone in self._zones for side in zone),
        ]

        def around(centre: Point, radius: float) -> Iterator[Point]:
            return (point for line in lines for point in line.at_distance(centre, radius))

        meetings = [point for one, other in combinations(lines, 2) for point in one.meets(other)]
        corners = list(
            filter(self._fits, dict.fromkeys([*meetings, *around(table.centre, least / 2)]))
        )
        for corner in corners:
            others = [*corners, *around(corner, least), *around(table.turned(corner), least)]
            if four := self.arranged([corner], others) or self.arranged(others, [corner]):
                return four
        return ()

    def _fits(self, point: Point) -> bool:
        """Whether a marker is far enough from the edges, and from the marker opposite it."""
        table, spacing = self._table, self._spacing
        return (
            min(*point, *table.turned(point)) >= spacing.edge - _HAIR
            and distance_between(point, table.turned(point)) >= spacing.apart - _HAIR
        )

    def _is_home(self, point: Point) -> bool:
        return all(side.beyond(point) >= -_HAIR for side in self._zones[0])

    def _is_open(self, point: Point, clear: float) -> bool:
        return max(self.depths(point)) <= _HAIR - clear


def _any_of(inches: range, chance: Random) -> int:
    return inches[int(chance.random() * len(inches))]


def _rounded_down(inches: float) -> str:
    """A distance that falls short, rounded down so that 17.98 is never called 18."""
    return f'{floor(inches * 10 + _HAIR) / 10:g}"'
