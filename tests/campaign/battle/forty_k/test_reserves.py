"""The reserve tables, and the campaign's bonus acting on them."""

import pytest

from campaign.battle import GameSystem, Mission
from campaign.battle.forty_k.turn_steps import CallAllReserves, CallReserve, HoldBack, NextTurn
from campaign.errors import Illegal
from tests.campaign.battle.forty_k.games import (
    ATTACKER,
    DEFENDER,
    DOUBLE,
    EVEN,
    TRIPLE,
    Fight,
    powered,
)


def lowest_face(fight, side):
    """The least that brings the first reserve on now, found by trying every face."""
    arrivals = []
    for face in range(1, 7):
        fight.step(CallReserve(side, 0), face)
        arrivals += [face] if fight.game.side_state(side).reserves[0].arrived else []
        fight.back()
    assert arrivals == list(range(arrivals[0], 7))
    return arrivals[0]


@pytest.mark.parametrize(
    ("mission", "counts", "side", "faces", "automatic"),
    [
        (Mission.ENGAGEMENT, DOUBLE, ATTACKER, {2: 4, 3: 3, 4: 2}, 5),
        (Mission.ENGAGEMENT, TRIPLE, ATTACKER, {2: 3, 3: 2}, 4),
        (Mission.ENGAGEMENT, TRIPLE, DEFENDER, {2: 4, 3: 3, 4: 2}, 5),
        (Mission.PLANETFALL, (9, 1), ATTACKER, {1: 3, 2: 2}, 3),
        (Mission.PLANETFALL, EVEN, DEFENDER, {2: 4, 3: 3, 4: 2}, 5),
        (Mission.PLANETFALL, (1, 9), DEFENDER, {2: 3, 3: 2}, 4),
        (Mission.HIVE_ASSAULT, (9, 1), ATTACKER, {1: 2}, 2),
    ],
)
def test_classic_reserves(mission, counts, side, faces, automatic):
    fight = powered(counts, mission=mission)
    fight.step(HoldBack(side, name="Boyz"))
    fight.go_to_turn(1)
    if 1 not in faces:
        with pytest.raises(Illegal, match="No reserves arrive"):
            fight.step(CallReserve(side, 0), 6)
    for turn, face in faces.items():
        fight.go_to_turn(turn)
        assert lowest_face(fight, side) == face
    fight.go_to_turn(automatic)
    assert fight.game.side_state(side).reserves[0].arrived == automatic


def test_a_unit_rolls_once_a_turn():
    fight = Fight()
    fight.step(HoldBack(ATTACKER, name="Boyz"))
    fight.go_to_turn(2)
    fight.step(CallReserve(ATTACKER, 0), 1)
    with pytest.raises(Illegal, match="has rolled"):
        fight.step(CallReserve(ATTACKER, 0), 6)


def test_in_current_the_bonus_brings_one_unit_a_turn_early():
    fight = powered(TRIPLE, system=GameSystem.CURRENT)
    for side in (ATTACKER, ATTACKER, DEFENDER):
        fight.step(HoldBack(side, name="Boyz"))
    fight.go_to_turn(1)
    fight.step(CallReserve(ATTACKER, 0))
    waiting = CallReserve(ATTACKER, 1), CallReserve(DEFENDER, 0)
    for step in waiting:
        with pytest.raises(Illegal, match="from turn 2"):
            fight.step(step)
    fight.step(NextTurn())
    for step in waiting:
        fight.step(step)
    assert [unit.arrived for unit in fight.game.attacker.reserves] == [1, 2]


def test_in_current_a_planetstrike_arrives_in_turns_1_to_3():
    fight = Fight(Mission.PLANETFALL, system=GameSystem.CURRENT)
    for _ in range(3):
        fight.step(HoldBack(ATTACKER, name="Boyz"))
    for index in range(2):
        fight.step(NextTurn())
        fight.step(CallReserve(ATTACKER, index))
    fight.step(NextTurn())
    assert [unit.arrived for unit in fight.game.attacker.reserves] == [1, 2, 3]


def test_all_reserves_are_rolled_for_in_one_step():
    fight = Fight()
    for name in ("Boyz", "Nobz"):
        fight.step(HoldBack(ATTACKER, name=name))
    fight.go_to_turn(2)
    fight.step(CallAllReserves(ATTACKER), 3, 4)
    assert [unit.arrived for unit in fight.game.attacker.reserves] == [0, 2]
