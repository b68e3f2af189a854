import math
from itertools import combinations, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from campaign.battle.objective_markers import Spacing, placed, placement_refusal, scattered, spread
from campaign.battle.table import TABLES, Deployment, Table
from campaign.errors import Illegal, Invalid

SPACING = Spacing(6, 18)
TABLE = Table(72, 48)
LONG = Deployment("Long edges", "", ((0, 0), (1, 0), (1, 0.25), (0, 0.25)))
SHORT = Deployment("Short edges", "", ((0, 0), (0.25, 0), (0.25, 1), (0, 1)))
CORNERS = Deployment("Corners", "", ((0, 0), (0.625, 0), (0, 0.75)))
# Each zone as an inequality in fractions of the table: at most 1 inside it.
REACH = {
    LONG: lambda _, y: y * 4,
    SHORT: lambda x, _: x * 4,
    CORNERS: lambda x, y: x * 1.6 + y / 0.75,
}
HAIR = 1e-5
SIDES = st.integers(12, 60) | st.floats(12, 480)


def on_own_ground(table, deployment, index, point):
    x, y = point[0] / table.length, point[1] / table.width
    reaches = REACH[deployment](x, y), REACH[deployment](1 - x, 1 - y)
    return reaches[index] <= 1 + HAIR if index < 2 else min(reaches) >= 1 - HAIR


def assert_legal(table, deployment, points):
    assert len(points) == 4
    for index, (x, y) in enumerate(points):
        assert min(x, y, table.length - x, table.width - y) >= 6 - HAIR
        assert on_own_ground(table, deployment, index, (x, y))
        assert placement_refusal(table, deployment, SPACING, points, index) is None
    assert all(math.dist(*pair) >= 18 - HAIR for pair in combinations(points, 2))


def has_room(table, deployment):
    """Tries every four points of a grid, symmetrical or not."""
    xs, ys = ([6 + (side - 12) * n / 8 for n in range(9)] for side in (table.length, table.width))
    grounds = [
        [point for point in product(xs, ys) if on_own_ground(table, deployment, index, point)]
        for index in range(4)
    ]

    def extends(chosen):
        return len(chosen) == 4 or any(
            extends([*chosen, point])
            for point in grounds[len(chosen)]
            if all(math.dist(point, other) >= 18 for other in chosen)
        )

    return extends([])


@pytest.mark.parametrize(("table", "deployment"), list(product(TABLES, REACH)))
def test_usual_tables_get_varied_legal_markers_on_whole_inches(table, deployment):
    layouts = {placed(table, deployment, SPACING, seed) for seed in range(20)}
    assert len(layouts) > 10
    for points in layouts:
        assert_legal(table, deployment, points)
        assert all(inch == int(inch) for point in points for inch in point)
        for one, twin in (points[:2], points[2:]):
            assert (one[0] + twin[0], one[1] + twin[1]) == (table.length, table.width)


@given(SIDES, SIDES, st.sampled_from(list(REACH)), st.integers())
def test_markers_are_legal_on_any_table_that_has_room(length, width, deployment, seed):
    table = Table(length, width)
    try:
        points = placed(table, deployment, SPACING, seed)
    except Illegal:
        assert not has_room(table, deployment)
    else:
        assert_legal(table, deployment, points)
        assert points == placed(table, deployment, SPACING, seed)


def test_the_smallest_square_takes_a_marker_in_each_corner():
    assert set(placed(Table(30, 30), CORNERS, SPACING, 1)) == set(product((6, 24), repeat=2))
    with pytest.raises(Illegal, match="too small for four markers"):
        placed(Table(29.9, 29.9), CORNERS, SPACING, 1)


@pytest.mark.parametrize(
    ("index", "point", "reason"),
    [
        (0, (6, 6), None),
        (0, (20, 6), None),
        (0, (20, 9.5), 'A is 14.5" from C; markers stand at least 18" apart.'),
        (0, (20, 6.02), 'A is 17.9" from C; markers stand at least 18" apart.'),
        (0, (5.5, 8), 'A is 5.5" from the west edge; markers stand at least 6" from every edge.'),
        (0, (-1, 8), "A is off the table."),
        (0, (8, math.nan), "A is off the table."),
        (1, (60, 6), "B is outside its deployment zone; it must stand inside."),
        (3, (40, 37), "D is inside a deployment zone; it must stand in no man's land."),
    ],
)
def test_a_flaw_gives_its_reason(index, point, reason):
    points = [(6, 6), (66, 42), (20, 24), (52, 24)]
    points[index] = point
    assert placement_refusal(TABLE, LONG, SPACING, points, index) == reason


@pytest.mark.parametrize("hour", range(1, 13))
def test_scatter_follows_the_clock(hour):
    angle = math.radians(30 * hour)
    expected = 30 + 5 * math.sin(angle), 20 - 5 * math.cos(angle)
    assert scattered(TABLE, (30, 20), hour, 5) == pytest.approx(expected, abs=0.001)


def test_scatter_stops_at_the_edge_and_does_not_slide_along_it():
    assert scattered(TABLE, (70, 20), 1, 6) == pytest.approx((72, 20 - math.sqrt(12)), abs=0.001)


@pytest.mark.parametrize(("table", "count"), list(product(TABLES, range(3, 8))))
def test_objectives_are_well_spread(table, count):
    assert spread(table, count, centred=True)[0] == (table.length / 2, table.width / 2)
    for centred in (True, False):
        points = spread(table, count, centred=centred)
        assert len(points) == count
        assert all(math.dist(*pair) >= 12 for pair in combinations(points, 2))
        assert all(min(x, y, table.length - x, table.width - y) >= 6 for x, y in points)


@pytest.mark.parametrize("count", [2, 8])
def test_too_few_or_too_many_objectives_are_refused(count):
    with pytest.raises(Invalid, match="3 to 7 objectives"):
        spread(TABLE, count, centred=False)
