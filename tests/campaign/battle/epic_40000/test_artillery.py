"""Artillery as a rule function, with figures from the house rules."""

import pytest

from campaign.battle import epic
from campaign.errors import Illegal, Invalid


@pytest.mark.parametrize(
    ("distance", "sight", "firepower"),
    [
        *[(25, "own", 22), (50, "observer", 11), (50, "none", 5), (50, "own", 11)],  # The example.
        *[(30, "own", 22), (30.5, "own", 11), (0, "own", 22)],
        *[(25, "observer", 11), (25, "none", 5)],
        *[(60, "own", 11), (60, "observer", 11), (60, "none", 5)],
    ],
)
def test_each_row(distance, sight, firepower):
    salvo = epic.artillery_fire(
        firepower=27, blast_markers=5, printed_range=30, distance=distance, sight=sight
    )
    assert (salvo.firepower, salvo.blast_markers, salvo.needs_hit) == (firepower, 3, False)


@pytest.mark.parametrize("sight", epic.Sight)
def test_beyond_double_range_is_refused_with_the_rule(sight):
    with pytest.raises(Illegal, match=r"out of range at 61 cm.* 2 × its printed 30 cm"):
        epic.artillery_fire(27, 5, 30, 61, sight)


@pytest.mark.parametrize(
    ("firepower", "markers"), [(1, 1), (7, 1), (8, 1), (15, 1), (16, 2), (23, 2), (24, 3), (99, 3)]
)
def test_blast_markers_go_by_the_firepower_before_anything_is_taken_off(firepower, markers):
    salvo = epic.artillery_fire(firepower, 6, 30, 60, "none")
    assert (salvo.blast_markers, salvo.needs_hit) == (markers, firepower <= 7)


@pytest.mark.parametrize(
    ("firepower", "own", "sight"),
    [(3, 0, "none"), (1, 0, "observer"), (4, 4, "own"), (4, 9, "own")],
)
def test_firepower_never_falls_below_one(firepower, own, sight):
    assert epic.artillery_fire(firepower, own, 30, 10, sight).firepower == 1


@pytest.mark.parametrize(
    "given",
    [
        (0, 0, 30, 10, "own"),
        (8, -1, 30, 10, "own"),
        (8, 0, 0, 10, "own"),
        (8, 0, 30, -1, "own"),
        (8, 0, 30, float("nan"), "own"),
        (8, 0, 30, 10, "radar"),
    ],
)
def test_nonsense_is_refused(given):
    with pytest.raises(Invalid):
        epic.artillery_fire(*given)
