"""The damage tables row by row, and their odds against counted dice."""

from fractions import Fraction
from itertools import product

import pytest

from campaign.armies.formation import FormationKind
from campaign.battle.space_marine import tank_damage
from campaign.battle.space_marine.tank_damage import Hit
from campaign.rules.ruleset import Ruleset

RULES = Ruleset.standard().battles.space_marine


HEAVY, MEGA, FACES = FormationKind.SUPER_HEAVY, FormationKind.MEGA_TANK, range(1, 7)


@pytest.mark.parametrize(
    ("kind", "hit", "results"),
    [
        (HEAVY, Hit(), "damaged, immobilised, crippled, destroyed, destroyed, destroyed"),
        (HEAVY, Hit(-2), "damaged, damaged, damaged, immobilised, crippled, destroyed"),
        (HEAVY, Hit(1, template=True), "immobilised, crippled" + ", destroyed" * 4),
        (MEGA, Hit(), "track, shields, cannon, fire control, destroyed, destroyed"),
        (MEGA, Hit(template=True), "track, track, shields, cannon, fire control, destroyed"),
        (MEGA, Hit(underside=True), "track, track, shields, cannon, fire control, destroyed"),
        (MEGA, Hit(0, True, True), "track, track, shields, cannon, fire control, destroyed"),
    ],
)
def test_damage_tables(kind, hit, results):
    rolled = [tank_damage.damage_after(RULES.damage, kind, (), hit, [face]) for face in FACES]
    assert rolled == [(harm,) for harm in results.split(", ")]


def test_a_mega_tank_gathers_damage():
    def suffers(*faces):
        return tank_damage.damage_after(RULES.damage, MEGA, (), Hit(), list(faces))

    assert suffers(1, 1) == suffers(1, 1, 1) == ("immobilised",)
    assert suffers(2, 2, 3, 4, 3) == ("shields", "cannon", "fire control")
    assert suffers(2, 5, 1) == ("destroyed",)


@pytest.mark.parametrize(("plus", "double"), list(product(range(-3, 5), (False, True))))
def test_the_chance_of_a_kill_equals_a_count(plus, double):
    hit, throws = Hit(plus, double=double), list(product(FACES, repeat=1 + double))
    mega = Fraction(sum(max(faces) + plus >= 5 for faces in throws), len(throws))
    heavy = Fraction(sum(double or faces[0] + plus >= 4 for faces in throws), len(throws))
    assert tank_damage.kill_chance(RULES.damage, MEGA, (), hit) == mega
    assert tank_damage.kill_chance(RULES.damage, HEAVY, (), hit) == heavy
