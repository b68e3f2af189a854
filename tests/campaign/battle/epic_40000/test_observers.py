"""Forward observers, their calls and their barrages."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from campaign.battle.epic_40000 import firing_steps, observers
from campaign.battle.epic_40000.artillery import Sight
from campaign.battle.epic_40000.game import rules_of
from campaign.battle.epic_40000.turn_steps import NextTurn
from campaign.errors import Illegal
from tests.campaign.battle.epic_40000.games import RED, Ground, unit

RULES = rules_of(Ground().briefing)


SHOT = firing_steps.FireArtillery(RED, 27, 30, 50, Sight.OBSERVER, key=1, target=9, observer=2)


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
    shot = firing_steps.FireArtillery(RED, 16, 30, 30, Sight.OWN, key=2, observer_firepower=1)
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
