"""Who controls an objective."""

from math import inf

import pytest

from campaign.battle import space_marine
from campaign.rules.ruleset import Ruleset

RULES = Ruleset.standard().battles.space_marine


@pytest.mark.parametrize(
    ("closer", "farther", "holder"),
    [
        (6, 4, "closer"),
        (5, 4, None),
        (4, 7, None),
        (4, 8, "farther"),
        (1, 0, "closer"),
        (0, 1, "farther"),
        (0, 0, None),
        (inf, 999, "closer"),
        (999, inf, "farther"),
        (inf, inf, None),
    ],
)
def test_objective_control(closer, farther, holder):
    assert space_marine.objective_control(closer=closer, farther=farther) == holder


def test_equally_close_sides_both_need_double():
    held = [
        space_marine.objective_control(*w, level=True) for w in ((7, 4), (8, 4), (4, 7), (4, 8))
    ]
    assert held == [None, "closer", None, "farther"]


def test_weights_and_arcs():
    weights = {n.lower(): row.weight for row in RULES.weights for n in row.name.split(", ")}
    expected = {
        None: "emperor titan",
        12: "mega-gargant",
        8: "warlord, great gargant",
        6: "eldar titan, reaver, slasher",
        5: "mekboy gargant, mega tank, lord of battle",
        4: "warhound, land train",
        3: "super-heavy tank, overlord",
        2: "greater daemon, avatar, stompa, chaos engine",
        1: "anything else",
    }
    assert weights == {n: weight for weight, row in expected.items() for n in row.split(", ")}
    assert [arc.degrees for arc in RULES.arcs] == [360, 200, 180, 90]
