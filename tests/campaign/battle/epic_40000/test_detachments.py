"""Detachments, turns, army morale and the report."""

import random
from fractions import Fraction

import msgspec
import pytest

from campaign.armies.formation import Upgrade, Use
from campaign.battle.epic_40000 import detachment_steps, turn_steps
from campaign.battle.epic_40000.abilities import TakeOver
from campaign.battle.epic_40000.game import EpicGame, Order, Place, rules_of
from campaign.battle.epic_40000.morale import army_morale
from campaign.battle.epic_common.steps import RollFor
from campaign.battle.roll_offs import Contest
from campaign.battle.rule_data.epic_40000 import Option
from campaign.dice import Roller
from campaign.errors import Illegal, Invalid, Refusal
from tests.campaign.battle.epic_40000.games import BLUE, RED, Ground, unit
from tests.campaign.battle.epic_40000.steps import any_steps

LUCKY = Upgrade("lucky", "Lucky", use=Use.ONCE_A_BATTLE)
BERZERKER = Upgrade("berzerker", "Berzerker", use=Use.ONCE_A_TURN)


def test_only_evac_and_counterstrike_start_switched_off():
    g = Ground()
    assert set(Option) - set(g.game.options) == {Option.EVAC, Option.COUNTERSTRIKE}
    g.step(turn_steps.SetOption(Option.EVAC, True))
    g.step(turn_steps.SetOption(Option.CARGO, False))
    assert set(Option) - set(g.game.options) == {Option.CARGO, Option.COUNTERSTRIKE}


@pytest.mark.parametrize(("points", "value"), [(None, 0), (1, 1), (50, 1), (51, 2), (300, 6)])
def test_morale_value_is_points_over_fifty_rounded_up(points, value):
    assert Ground([unit(1, points=points)]).red(1).morale_value == value


def test_army_morale_counts_upgrades_and_detachments_added_on_the_spot():
    g = Ground([unit(1, honours=(LUCKY.but(cost=20),))])
    g.step(detachment_steps.AddDetachment(RED, "Scouts", 70, 5))
    assert army_morale(g.briefing, g.game, RED) == 3 + 2
    g.step(turn_steps.SetOption(Option.HONOURS, False))
    assert army_morale(g.briefing, g.game, RED) == 2 + 2


def test_an_army_loses_at_no_morale_and_not_before():
    g = Ground([unit(1)], [unit(2)])
    g.step(turn_steps.ChangeMorale(BLUE, -1))
    assert (g.report.winner, g.game.over) == (None, False)
    g.step(turn_steps.ChangeMorale(BLUE, -1))
    assert (g.report.winner, g.report.scores, g.game.over) == (RED, (2, 0), True)
    g.step(turn_steps.ChangeMorale(RED, -3))
    assert g.report.winner is None
    g.step(turn_steps.DeclareResult(BLUE))
    assert g.report.winner is BLUE


def test_a_side_with_no_detachments_has_not_lost():
    assert Ground([unit(1)]).report.winner is None


@pytest.mark.parametrize(("die", "left"), [(1, 4), (2, 3), (4, 1), (5, 0), (6, 0)])
def test_a_detachment_sheds_a_d6_less_one_once_a_turn(die, left):
    g = Ground([unit(1)])
    g.step(detachment_steps.CountBlastMarkers(RED, 1, 4))
    g.step(detachment_steps.ShedBlastMarkers(RED, 1), die)
    assert g.red(1).blast_markers == left
    with pytest.raises(Illegal, match="once a turn"):
        g.step(detachment_steps.ShedBlastMarkers(RED, 1), die)


@pytest.mark.parametrize("markers", range(1, 8))
def test_the_odds_of_shedding_equal_a_count_of_faces(markers):
    ways = sum(face - 1 >= markers for face in range(1, 7))
    assert detachment_steps.chance_to_shed_all(rules_of(Ground().briefing), markers) == Fraction(
        ways, 6
    )


def test_a_new_turn_clears_orders_initiative_and_once_a_turn_ticks():
    g = Ground([unit(1, honours=(LUCKY, LUCKY, BERZERKER))])
    g.step(turn_steps.NextTurn())
    g.step(RollFor(Contest.FIRST_TURN), 6, 1)
    g.step(detachment_steps.GiveOrder(RED, 1, Order.MARCH))
    g.step(detachment_steps.CountBlastMarkers(RED, 1, 2))
    for index in (1, 2):
        g.step(detachment_steps.TickUse(RED, 1, index))
    g.step(turn_steps.NextTurn())
    found = g.red(1)
    assert (found.order, found.ticked, found.blast_markers) == (None, (1,), 2)
    assert (g.game.turn, g.game.initiative) == (2, None)
    with pytest.raises(Illegal, match="once a battle"):
        g.step(detachment_steps.TickUse(RED, 1, 1))
    g.step(detachment_steps.TickUse(RED, 1, 0))


def test_the_report_tells_casualties_from_destroyed_detachments():
    g = Ground([unit(1), unit(2), unit(3), unit(4)])
    g.step(detachment_steps.CountLosses(RED, 1, 5))
    g.step(detachment_steps.CountLosses(RED, 2, 6))
    g.step(detachment_steps.PutDetachment(RED, 3, Place.DESTROYED))
    g.step(detachment_steps.PutDetachment(RED, 4, Place.LEFT))
    assert (g.report.attacker.destroyed, g.report.attacker.casualties) == ((2, 3), {1: 5})
    with pytest.raises(Invalid, match="6 units"):
        g.step(detachment_steps.CountLosses(RED, 1, 7))
    g.step(detachment_steps.PutDetachment(RED, 2, Place.TABLE))
    assert g.red(2).strength == 1


def test_units_that_were_taken_over_outlive_their_old_detachment():
    g = Ground([unit(1, "commander"), unit(2)])
    g.step(TakeOver(RED, 1, 2, 2, 10))
    g.step(detachment_steps.CountLosses(RED, 2, 4))
    assert (g.report.attacker.destroyed, g.report.attacker.casualties) == ((), {2: 4})


def test_the_saved_game_holds_only_what_has_happened():
    g = Ground([unit(key) for key in range(1, 30)])
    g.step(turn_steps.NextTurn())
    g.step(detachment_steps.CountBlastMarkers(RED, 7, 1))
    assert msgspec.to_builtins(g.game.marked) == (
        {"side": "attacker", "key": 7, "blast_markers": 1},
    )


def test_random_play_takes_every_step_and_no_refusal_depends_on_the_dice():
    start = Ground([unit(1, honours=(LUCKY,))], [unit(2, honours=(BERZERKER,))])
    taken, rng = set(), random.Random(0)

    def attempt(step, game):
        try:
            return step.take(start.briefing, game, Roller(rng=rng)).game
        except Refusal:
            return None

    for _ in range(40):
        game = start.game
        for step in (step for _ in range(2) for step in any_steps(rng, [1, 2])):
            after = attempt(step, game)
            assert (after is None) == (attempt(step, game) is None)
            if after:
                game = after
                taken.add(type(step))
        assert msgspec.json.decode(msgspec.json.encode(game), type=EpicGame) == game
    assert taken == set(map(type, any_steps(rng, [1])))
