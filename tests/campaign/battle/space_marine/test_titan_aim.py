"""The odds of hitting each part of a titan, against counted dice."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from campaign.battle.rule_data.titan_template import Facing, squares
from campaign.battle.space_marine import titan_aim
from campaign.battle.space_marine.game import Attack, Shot
from campaign.rules.ruleset import Ruleset

RULES = Ruleset.standard().battles.space_marine


@pytest.mark.parametrize("facing", Facing)
def test_the_odds_of_every_aiming_point_equal_a_count(facing):
    grid = RULES.templates[0].grid(facing)
    titan, die = squares(grid), (0, 0, 0, 0, -1, 1)
    for row, column in titan:
        count = Counter(
            titan.get((row + a, column + b)) or titan.get((row + c, column + d))
            for a, b, c, d in product(die, repeat=4)
        )
        shot = Shot(grid, Attack.SHOT, (row, column))
        assert titan_aim.miss_chance(shot) == Fraction(count.pop(None, 0), 6**4)
        assert titan_aim.location_chances(shot) == {
            at: Fraction(n, 6**4) for at, n in count.items()
        }


def test_the_odds_of_a_barrage_and_of_a_melee():
    shot = Shot((("Head", ""), ("Leg", "Leg")), Attack.BARRAGE, (0, 0))
    assert titan_aim.location_chances(shot) == {"Leg": Fraction(2, 3), "Head": Fraction(1, 3)}
    assert titan_aim.location_chances(shot.but(attack=Attack.MELEE)) == {"Head": 1}
