"""The table of break points, row by row."""

import pytest

from campaign.battle import space_marine
from campaign.errors import Invalid


@pytest.mark.parametrize(
    ("kind", "points"),
    [
        ("ordinary", [1, 1, 2, 2, 3, 3, 4, 4]),
        ("command", [1, 1, 2, 2, 3, 3, 4, 4]),
        ("robot", [1, 2, 3, 4, 5, 6, 7, 8]),
        ("squat", [1, 1, 2, 3, 4, 5, 5, 6]),
    ],
)
def test_break_points_of_one_to_eight_models(kind, points):
    assert [space_marine.break_point(size=size, kind=kind) for size in range(1, 9)] == points


@pytest.mark.parametrize(
    ("size", "kind", "cause"), [(0, "robot", "one model"), (3, "sqat", "squat")]
)
def test_a_bad_formation_is_refused(size, kind, cause):
    with pytest.raises(Invalid, match=cause):
        space_marine.break_point(size, kind)
