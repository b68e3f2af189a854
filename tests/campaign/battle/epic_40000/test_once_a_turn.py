"""A detachment has one attack in a turn, whichever way it uses it."""

from itertools import product

import pytest

from campaign.battle.epic_40000 import observers
from campaign.battle.epic_40000.artillery import Sight
from campaign.battle.epic_40000.detachment_steps import GiveOrder
from campaign.battle.epic_40000.firing_steps import (
    FireArtillery,
    FireSmoke,
    HoldFire,
    ShootChargers,
)
from campaign.battle.epic_40000.game import Order
from campaign.battle.epic_40000.optional import scenarios
from campaign.battle.epic_40000.optional.teleporting import TeleportIn
from campaign.battle.epic_40000.optional_state import ScenarioName
from campaign.battle.epic_40000.turn_steps import NextTurn
from campaign.errors import Illegal
from tests.campaign.battle.epic_40000.games import BLUE, RED, Ground, unit

SHOT = FireArtillery(RED, 12, 30, 30, Sight.OWN, key=1)
SPECIAL, OVERWATCH = (GiveOrder(RED, 1, order) for order in (Order.SPECIAL, Order.OVERWATCH))
ATTACKS = {
    "artillery": [SHOT],
    "bombardment": [SPECIAL, SHOT.but(preparatory=True)],
    "smoke": [SPECIAL, FireSmoke(RED, 6, 1)],
    "dug in": [OVERWATCH, HoldFire(RED, 1), ShootChargers(RED, 12, 1)],
    "teleporting": [SPECIAL, TeleportIn(RED, 1)],
}


def battery():
    g = Ground([unit(1, "smoke", "observer-2"), unit(2)])
    g.step(NextTurn())
    return g


def play(g, attack):
    return [g.step(step) for step in ATTACKS[attack]][-1]


@pytest.mark.parametrize(("first", "second"), list(product(ATTACKS, repeat=2)))
def test_no_attack_follows_another_in_one_turn(first, second):
    g = battery()
    play(g, first)
    with pytest.raises(Illegal):
        play(g, second)


@pytest.mark.parametrize("first", ATTACKS)
def test_the_next_turn_brings_a_new_attack(first):
    g = battery()
    play(g, first)
    g.step(NextTurn())
    assert play(g, "artillery") == "Unit 1: direct fire at 12 FP"


@pytest.mark.parametrize("first", ATTACKS)
@pytest.mark.parametrize("action", [observers.Spot(RED, 1, 2), observers.MakeCall(RED, 2, 1)])
def test_an_observer_whose_firing_is_spent_neither_spots_nor_calls(first, action):
    g = battery()
    play(g, first)
    with pytest.raises(Illegal, match="in place of his own firing"):
        g.step(action)


def test_changing_sides_does_not_roll_the_orbital_barrages_again():
    g = Ground()
    g.step(scenarios.ChooseScenario(ScenarioName.PURGATION, RED))
    g.step(scenarios.CountBarrages(), 1)
    g.step(scenarios.ChooseScenario(ScenarioName.PURGATION, BLUE))
    with pytest.raises(Illegal, match="already rolled"):
        g.step(scenarios.CountBarrages(), 3)
