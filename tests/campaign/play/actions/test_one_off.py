"""A battle outside any campaign."""

import random

import pytest

from campaign.battle import Mission
from campaign.battle.forty_k.play_steps import JudgeOrder, TouchObjective
from campaign.document import Document
from campaign.play import actions, events
from tests.campaign.battle.forty_k.games import ATTACKER


@pytest.mark.parametrize(
    "mission", [Mission.ENGAGEMENT, Mission.PLANETFALL, Mission.STRONGHOLD, Mission.HIVE_ASSAULT]
)
def test_a_one_off_battle_captures_nothing(tmp_path, mission):
    orks = actions.OneOffSide("Orks")
    arranged = actions.ArrangeOneOff(orks, orks, mission=mission)
    document = Document.create(tmp_path / "game.hexfront", arranged, rng=random.Random(0))
    assert document.position.battle(1).briefing.points(ATTACKER) == 1000
    steps = [TouchObjective(index, touched=True) for index in range(3)]
    if mission is Mission.ENGAGEMENT:
        document.do(actions.ChooseMissions(1, "The Iron Cordon", "A Debt of Blood"))
        steps = [JudgeOrder(ATTACKER, 0, met=True)]
    for step in steps:
        document.do(actions.TakeStep(1, step))
    entry = document.do(actions.FinishGame(1), [])
    battle = document.position.battle(1)
    assert (battle.winner, battle.captured) == (ATTACKER, False)
    assert list(map(type, entry.events)) == [events.BattleFought]


def test_a_one_off_battle_works_out_bonuses():
    marines = actions.OneOffSide("Space Marines", power_stations=2, manufactorums=1)
    guard = actions.OneOffSide("Imperial Guard", power_stations=1, manufactorums=1)
    briefing = actions.ArrangeOneOff(marines, guard).preview()
    ours, theirs = briefing.attacker.bonuses, briefing.defender.bonuses
    assert (ours.first_turn, ours.deployment, ours.reserves, ours.points) == (1, 1, 1, 0)  # 20 to 6
    assert (theirs.first_turn, theirs.points) == (0, 50)  # 11 to 6


def test_two_sides_of_one_long_name_are_told_apart_within_the_limit():
    side = actions.OneOffSide("Orks", "W" * 200)
    first, second = actions.ArrangeOneOff(side, side).empires()
    assert (first.name, second.name) == ("W" * 200, "W" * 198 + " 2")
