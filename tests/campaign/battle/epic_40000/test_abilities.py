"""Commanders, Recon and Engineers."""

import pytest

from campaign.armies.formation import FormationKind, Stat
from campaign.battle.epic_40000 import abilities
from campaign.battle.epic_40000.detachment_steps import (
    GiveOrder,
)
from campaign.battle.epic_40000.game import Order, rules_of
from campaign.battle.epic_40000.turn_steps import NextTurn
from campaign.errors import Illegal
from tests.campaign.battle.epic_40000.games import RED, Ground, unit

RULES = rules_of(Ground().briefing)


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
