"""Roll-offs, and the campaign's bonuses acting on a battle."""

from fractions import Fraction
from itertools import product

import pytest

from campaign.battle import GameSystem, roll_offs
from campaign.battle.forty_k.setup_steps import RollFor
from campaign.battle.roll_offs import Contest
from campaign.errors import Illegal
from tests.campaign.battle.forty_k.games import (
    ATTACKER,
    DEFENDER,
    DOUBLE,
    EVEN,
    HIGHER,
    TRIPLE,
    Fight,
    buildings,
    powered,
)


@pytest.mark.parametrize(("mine", "theirs"), list(product(range(3), repeat=2)))
def test_roll_off_odds_agree_with_a_count_of_all_throws(mine, theirs):
    leads = [a + mine - b - theirs for a, b in product(range(1, 7), repeat=2)]
    wins, decided = sum(lead > 0 for lead in leads), sum(lead != 0 for lead in leads)
    assert roll_offs.chance(mine, theirs) == Fraction(wins, decided)


@pytest.mark.parametrize("contest", Contest)
def test_plus_one_wins_21_of_the_31_throws_that_are_not_tied(contest):
    fight, winners = powered(DOUBLE), []
    for faces in product(range(1, 7), repeat=2):
        fight.step(RollFor(contest), *faces)
        winners.append(fight.game.roll_off(contest).winner)
        fight.back()
    assert [winners.count(each) for each in (ATTACKER, DEFENDER, None)] == [21, 10, 5]


@pytest.mark.parametrize(
    ("counts", "first_turn", "deployment"),
    [
        (EVEN, None, None),
        (HIGHER, ATTACKER, None),
        (DOUBLE, ATTACKER, ATTACKER),
        (HIGHER[::-1], DEFENDER, None),
        (DOUBLE[::-1], DEFENDER, DEFENDER),
    ],
)
def test_power_turns_a_tied_roll_off_into_a_win(counts, first_turn, deployment):
    fight = powered(counts)
    for contest in Contest:
        fight.step(RollFor(contest), 3, 3)
    assert (fight.game.first_turn.winner, fight.game.deployment.winner) == (first_turn, deployment)


def test_a_tie_is_rolled_again_and_a_win_is_not():
    fight = Fight()
    fight.step(RollFor(Contest.FIRST_TURN), 2, 2)
    fight.step(RollFor(Contest.FIRST_TURN), 2, 5)
    assert fight.game.first_turn.winner is DEFENDER
    with pytest.raises(Illegal, match="won already"):
        fight.step(RollFor(Contest.FIRST_TURN), 6, 1)


@pytest.mark.parametrize("system", [GameSystem.CLASSIC, GameSystem.CURRENT])
@pytest.mark.parametrize(
    ("counts", "limit"), [(EVEN, 1500), (HIGHER, 1550), (DOUBLE, 1600), (TRIPLE, 1650)]
)
def test_manufactorums_raise_the_points_limit(counts, limit, system):
    briefing = Fight(more=buildings("manufactorum", *counts), system=system).briefing
    assert (briefing.points(ATTACKER), briefing.points(DEFENDER)) == (limit, 1500)
