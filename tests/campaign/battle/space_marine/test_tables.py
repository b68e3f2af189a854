"""The tables of the rules, row by row, and the odds against counted dice."""

from collections import Counter
from fractions import Fraction
from itertools import product
from math import inf

import pytest

from campaign.armies.formation import FormationKind
from campaign.battle import space_marine
from campaign.battle.space_marine import rule_checks, tank_damage, titan_aim
from campaign.battle.space_marine.state import Attack, Order, Shot
from campaign.battle.space_marine.tank_damage import Hit
from campaign.battle.system_rules.space_marine import SpaceMarineRules
from campaign.battle.system_rules.titan_template import Facing, squares
from campaign.errors import Invalid
from campaign.rules.ruleset import Ruleset
from campaign.rules.toml_reading import converted, shipped

RULES = Ruleset.standard().battles.space_marine
HEAVY, MEGA, FACES = FormationKind.SUPER_HEAVY, FormationKind.MEGA_TANK, range(1, 7)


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


def test_catch_us_later_needs_strictly_under_half():
    free = [rule_checks.catch_us_later(*unit).allowed for unit in ((6, 2), (6, 3), (5, 2), (5, 3))]
    assert free == [True, False, True, False]
    with pytest.raises(Invalid, match="cannot have 7"):
        rule_checks.catch_us_later(6, 7)


def test_who_may_call_indirect_fire():
    barred = [
        order for order in Order if not rule_checks.indirect_fire(order, engaged=False).allowed
    ]
    assert barred == [Order.FALL_BACK]
    assert not rule_checks.indirect_fire(Order.ADVANCE, engaged=True).allowed
    assert not rule_checks.indirect_fire(
        Order.ADVANCE, engaged=False, fire_control_hit=True
    ).allowed


def test_transports():
    def waits(vehicle, infantry, dead):
        asked = {"command_vehicle": vehicle, "command_infantry": infantry, "dead": dead}
        return rule_checks.transport_orders(**asked).allowed

    assert waits(True, False, False)
    assert waits(False, True, False)
    assert not waits(False, False, False)
    assert not waits(True, True, True)
    assert not rule_checks.transport_move(unloaded=True).allowed


@pytest.mark.parametrize(
    ("table", "key", "value", "named"),
    [
        ("damage", "mega_tank", ["track", "boom"], "damage › mega_tank › entry 2"),
        ("damage", "explosion", "lots", "explosion"),
        ("objectives", "closer", 0, "objectives › closer"),
    ],
)
def test_a_broken_rules_file_names_the_entry(table, key, value, named):
    rules = shipped("space-marine")
    rules[table][key] = value
    with pytest.raises(Invalid, match=named):
        converted(rules, SpaceMarineRules, "The rules")
