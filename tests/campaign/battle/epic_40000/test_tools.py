"""Artillery in a game, smoke, observers, digging in and the abilities."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from campaign.armies.formation import FormationKind, Stat, Upgrade
from campaign.battle.epic_40000 import abilities, firing, observers
from campaign.battle.epic_40000.artillery import Sight
from campaign.battle.epic_40000.detachment_steps import (
    CountBlastMarkers,
    CountLosses,
    GiveOrder,
    PutDetachment,
)
from campaign.battle.epic_40000.game import Order, Place, rules_of
from campaign.battle.epic_40000.turn_steps import NextTurn, SetOption
from campaign.battle.system_rules.epic_40000 import DugInFire, EpicRules, Option
from campaign.errors import Illegal, Invalid
from campaign.rules.toml_reading import converted, shipped
from tests.campaign.battle.epic_40000.games import BLUE, RED, Ground, unit

RULES = rules_of(Ground().briefing)
SHOT = firing.FireArtillery(RED, 27, 30, 50, Sight.OBSERVER, key=1, target=9, observer=2)


@pytest.fixture
def g():
    made = Ground([unit(1, "smoke"), unit(2, "observer-5"), unit(3, "observer-2")], [unit(9)])
    made.step(NextTurn())
    return made


def test_artillery_uses_its_own_blast_markers_and_places_the_targets(g):
    g.step(CountBlastMarkers(RED, 1, 5))
    assert "indirect fire at 11 FP in the preparatory" in g.step(SHOT.but(preparatory=True))
    assert g.blue(9).blast_markers == 3


@pytest.mark.parametrize("hit", [False, True])
def test_under_eight_firepower_places_a_marker_only_with_a_hit(g, hit):
    g.step(SHOT.but(firepower=7, hit=hit))
    assert g.blue(9).blast_markers == hit


def test_an_honour_adds_to_firepower_while_honours_are_in_use():
    accurate = Upgrade("accurate", "Accurate", modifiers={Stat.FIREPOWER: 4})
    g, shot = (
        Ground([unit(1, honours=(accurate,))]),
        firing.FireArtillery(RED, 12, 30, 30, "own", 1),
    )
    assert shot.salvo(g.briefing, g.game)[:2] == (16, 2)
    g.step(SetOption(Option.HONOURS, False))
    assert shot.salvo(g.briefing, g.game)[:2] == (12, 1)


def test_only_detachments_on_the_table_fire_or_are_fired_at(g):
    g.step(PutDetachment(BLUE, 9, Place.RESERVE))
    with pytest.raises(Illegal, match="not on the table"):
        g.step(SHOT)


@pytest.mark.parametrize(
    "first", [(observers.Spot(RED, 2, 3),), (observers.MakeCall(RED, 2, 2), 1)]
)
@pytest.mark.parametrize("second", [observers.Spot(RED, 2, 1), observers.MakeCall(RED, 5, 2), SHOT])
def test_an_observers_second_action_is_refused_with_the_rule(g, first, second):
    g.step(*first)
    with pytest.raises(Illegal, match="either spots for one detachment or makes one call"):
        g.step(second, 6)
    g.step(NextTurn())
    g.step(*first)


def test_an_observer_serves_the_detachment_that_he_spots_for(g):
    g.step(observers.Spot(RED, 2, 1))
    assert "13 FP" in g.step(SHOT)


def test_an_observer_who_has_acted_leaves_out_his_own_firepower(g):
    shot = firing.FireArtillery(RED, 16, 30, 30, Sight.OWN, key=2, observer_firepower=1)
    assert shot.salvo(g.briefing, g.game)[:2] == (16, 2)
    g.step(observers.Spot(RED, 2, 1))
    assert shot.salvo(g.briefing, g.game)[:2] == (15, 1)


@pytest.mark.parametrize(("level", "needs", "dice"), [(2, 2, 1), (3, 3, 2), (4, 4, 3), (5, 5, 0)])
def test_each_call(g, level, needs, dice):
    assert "fails" in g.step(observers.MakeCall(RED, level, 2), needs - 1)
    assert g.game.barrage is None
    g.step(NextTurn())
    assert "is answered" in g.step(observers.MakeCall(RED, level, 2), needs)
    assert (g.game.barrage.dice if g.game.barrage else 0) == dice
    (call,) = (each for each in RULES.abilities.calls if each.level == level)
    assert observers.chance(call) == Fraction(sum(face >= needs for face in range(1, 7)), 6)


@pytest.mark.parametrize("level", range(1, 5))
def test_an_observer_cannot_call_above_his_level(level):
    with pytest.raises(Illegal, match="observer cannot call"):
        Ground([unit(1, f"observer-{level}")]).step(observers.MakeCall(RED, level + 1, 1), 6)


def test_a_call_needs_an_observer_with_line_of_sight(g):
    with pytest.raises(Illegal, match="no forward observer"):
        g.step(observers.MakeCall(RED, 2, 1), 6)
    with pytest.raises(Illegal, match="line of sight"):
        g.step(observers.MakeCall(RED, 2, 2, in_sight=False), 6)


@pytest.mark.parametrize(("dice", "markers"), [((1, 2, 4), 0), ((1, 3, 4), 1), ((6, 6, 4), 2)])
def test_a_barrage_is_never_halved(g, dice, markers):
    g.step(observers.MakeCall(RED, 4, 2, target=9), 4)
    assert f"{sum(dice)} FP" in g.step(observers.RollBarrage(), *dice)
    assert (g.blue(9).blast_markers, g.game.barrage) == (markers, None)


@pytest.mark.parametrize("dice", [1, 2, 3])
def test_a_barrages_odds_equal_brute_force(dice):
    ways = Counter(sum(faces) // 8 for faces in product(range(1, 7), repeat=dice))
    expected = {markers: Fraction(count, 6**dice) for markers, count in ways.items()}
    assert observers.marker_chances(RULES, dice) == expected


def test_smoke_is_one_round_a_unit_on_special_orders_in_place_of_its_attack(g):
    with pytest.raises(Illegal, match="Special orders"):
        g.step(firing.FireSmoke(RED, 1, 1))
    with pytest.raises(Illegal, match="did not buy"):
        g.step(firing.FireSmoke(RED, 1, 2))
    g.step(GiveOrder(RED, 1, Order.SPECIAL))
    g.step(CountLosses(RED, 1, 2))
    with pytest.raises(Illegal, match="4 rounds left"):
        g.step(firing.FireSmoke(RED, 5, 1))
    g.step(firing.FireSmoke(RED, 4, 1))
    with pytest.raises(Illegal, match="in place of its attack"):
        g.step(SHOT)


def test_each_cloud_clears_on_four_or_more_once_a_turn(g):
    g.step(firing.FireSmoke(RED, 12))
    g.step(firing.ClearSmoke(), *[1, 2, 3, 4, 5, 6] * 2)
    assert (g.game.clouds, firing.chance_to_clear(RULES)) == (6, Fraction(3, 6))
    with pytest.raises(Illegal, match="once a turn"):
        g.step(firing.ClearSmoke(), *[6] * 6)


@pytest.mark.parametrize(("setting", "firepower"), [(None, 11), ("2/3", 7), ("1/2", 5)])
def test_held_fire_meets_a_charge_at_the_campaigns_setting(setting, firepower):
    g = Ground([unit(1)], **({"dug_in_fire": DugInFire(setting)} if setting else {}))
    with pytest.raises(Illegal, match="Overwatch"):
        g.step(firing.HoldFire(RED, 1))
    g.step(GiveOrder(RED, 1, Order.OVERWATCH))
    g.step(firing.HoldFire(RED, 1))
    assert f"at {firepower} FP, with no re-rolls" in g.step(firing.ShootChargers(RED, 11, 1))
    with pytest.raises(Illegal, match="only after holding"):
        g.step(firing.ShootChargers(RED, 11, 1))


def test_digging_in_can_be_switched_off(g):
    g.step(SetOption(Option.DIGGING_IN, False))
    with pytest.raises(Illegal, match="switched off"):
        g.step(firing.ShootChargers(RED, 11))


@pytest.mark.parametrize("ability", ["commander", "legend"])
def test_a_commander_takes_over_his_own_armys_units_within_thirty(ability):
    g, step = Ground([unit(1, ability), unit(2)]), abilities.TakeOver(RED, 1, 2, 2, 30)
    for refused, rule in (
        (step.but(distance=30.5), "within 30 cm"),
        (step.but(allied=True), "never those of an ally"),
        (step.but(key=2, source=1), "no Commander"),
    ):
        with pytest.raises(Illegal, match=rule):
            g.step(refused)
    g.step(step)
    g.step(NextTurn())
    assert (g.red(1).strength, g.red(2).strength) == (8, 4)


@pytest.mark.parametrize(("recon", "reach"), [(False, 15), (True, 30)])
def test_hidden_units_are_spotted(recon, reach):
    assert abilities.spots(RULES, reach, recon=recon)
    assert not abilities.spots(RULES, reach + 0.5, recon=recon)


@pytest.mark.parametrize(
    ("task", "times"),
    [
        ("lay wire", 4),
        ("clear wire", 4),
        ("lay mines", 2),
        ("clear mines", 1),
        ("lay a smoke screen", 8),
    ],
)
def test_what_four_engineer_points_buy(task, times):
    g, step = Ground([unit(1, "engineers", models=4)]), abilities.Engineer(RED, 1, task, 5)
    with pytest.raises(Illegal, match="Special orders"):
        g.step(step)
    g.step(GiveOrder(RED, 1, Order.SPECIAL))
    with pytest.raises(Illegal, match="at most 5 cm"):
        g.step(step.but(moved=6))
    for _ in range(times):
        g.step(step)
    with pytest.raises(Illegal, match=": 0 left"):
        g.step(step)


def test_a_transport_has_its_capacity_in_engineer_points():
    rhinos = unit(1, "engineers", models=3, kind=FormationKind.VEHICLE, stats={Stat.CAPACITY: 2})
    assert abilities.engineer_points(Ground([rhinos]).red(1)) == 6


def test_a_broken_rules_file_names_the_entry():
    table = shipped("epic")
    table["abilities"]["calls"][1]["needs"] = 7
    with pytest.raises(Invalid, match="abilities › calls › a 2D6 barrage › needs"):
        converted(table, EpicRules, "epic.toml")
