"""Artillery in a game, smoke and digging in."""

from fractions import Fraction

import pytest

from campaign.armies.formation import Stat, Upgrade
from campaign.battle.epic_40000 import firing_steps
from campaign.battle.epic_40000.artillery import Sight
from campaign.battle.epic_40000.detachment_steps import (
    CountBlastMarkers,
    CountLosses,
    GiveOrder,
    PutDetachment,
)
from campaign.battle.epic_40000.game import Order, Place, rules_of
from campaign.battle.epic_40000.turn_steps import SetOption
from campaign.battle.rule_data.epic_40000 import DugInFire, Option
from campaign.errors import Illegal
from tests.campaign.battle.epic_40000.games import BLUE, RED, Ground, unit

RULES = rules_of(Ground().briefing)


SHOT = firing_steps.FireArtillery(RED, 27, 30, 50, Sight.OBSERVER, key=1, target=9, observer=2)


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
        firing_steps.FireArtillery(RED, 12, 30, 30, "own", 1),
    )
    assert shot.salvo(g.briefing, g.game)[:2] == (16, 2)
    g.step(SetOption(Option.HONOURS, False))
    assert shot.salvo(g.briefing, g.game)[:2] == (12, 1)


def test_only_detachments_on_the_table_fire_or_are_fired_at(g):
    g.step(PutDetachment(BLUE, 9, Place.RESERVE))
    with pytest.raises(Illegal, match="not on the table"):
        g.step(SHOT)


def test_smoke_is_one_round_a_unit_on_special_orders_in_place_of_its_attack(g):
    with pytest.raises(Illegal, match="Special orders"):
        g.step(firing_steps.FireSmoke(RED, 1, 1))
    with pytest.raises(Illegal, match="did not buy"):
        g.step(firing_steps.FireSmoke(RED, 1, 2))
    g.step(GiveOrder(RED, 1, Order.SPECIAL))
    g.step(CountLosses(RED, 1, 2))
    with pytest.raises(Illegal, match="4 rounds left"):
        g.step(firing_steps.FireSmoke(RED, 5, 1))
    g.step(firing_steps.FireSmoke(RED, 4, 1))
    with pytest.raises(Illegal, match="in place of its attack"):
        g.step(SHOT)


def test_each_cloud_clears_on_four_or_more_once_a_turn(g):
    g.step(firing_steps.FireSmoke(RED, 12))
    g.step(firing_steps.ClearSmoke(), *[1, 2, 3, 4, 5, 6] * 2)
    assert (g.game.clouds, firing_steps.chance_to_clear(RULES)) == (6, Fraction(3, 6))
    with pytest.raises(Illegal, match="once a turn"):
        g.step(firing_steps.ClearSmoke(), *[6] * 6)


@pytest.mark.parametrize(("setting", "firepower"), [(None, 11), ("2/3", 7), ("1/2", 5)])
def test_held_fire_meets_a_charge_at_the_campaigns_setting(setting, firepower):
    g = Ground([unit(1)], **({"dug_in_fire": DugInFire(setting)} if setting else {}))
    with pytest.raises(Illegal, match="Overwatch"):
        g.step(firing_steps.HoldFire(RED, 1))
    g.step(GiveOrder(RED, 1, Order.OVERWATCH))
    g.step(firing_steps.HoldFire(RED, 1))
    assert f"at {firepower} FP, with no re-rolls" in g.step(firing_steps.ShootChargers(RED, 11, 1))
    with pytest.raises(Illegal, match="only after holding"):
        g.step(firing_steps.ShootChargers(RED, 11, 1))


def test_digging_in_can_be_switched_off(g):
    g.step(SetOption(Option.DIGGING_IN, False))
    with pytest.raises(Illegal, match="switched off"):
        g.step(firing_steps.ShootChargers(RED, 11))
