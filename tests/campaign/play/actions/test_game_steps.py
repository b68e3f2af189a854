"""Choosing missions, taking steps and finishing a game."""

import pytest

from campaign.battle import GameSystem
from campaign.battle.forty_k.play_steps import DestroyMarker, JudgeOrder
from campaign.battle.forty_k.turn_steps import NextTurn
from campaign.document import Document
from campaign.errors import Illegal, Invalid
from campaign.play import actions
from campaign.rules.records import Status
from tests.campaign.battle.forty_k.games import ATTACKER, Fight
from tests.positions import BLUE, GREEN, RED, at, founding


def test_a_battle_reopens_with_its_missions_and_its_steps(tmp_path):
    path = tmp_path / "club.hexfront"
    document = Document.create(path, founding("A1 red; A2 blue"))
    document.do(actions.DeclareAttack(RED, at("A2")))
    for action in (actions.WriteBattleNote(1, "Dawn"), actions.TakeStep(1, NextTurn())):
        document.do(action)
        battle, again = document.position.battle(1), Document(path).position.battle(1)
        assert (again.briefing, again.game) == (battle.briefing, battle.game)


def test_choosing_and_redrawing_are_logged():
    fight = Fight()
    title = fight.choose("Burst the Dam", "Smash and Grab", "Corners").title
    assert "chooses Burst the Dam against Smash and Grab, on corners" in title
    drawn = set()
    for _ in range(60):
        entry, scenario = fight.choose(), fight.briefing.scenario
        assert f"redraws {scenario.attacker.name} against {scenario.defender.name}" in entry.title
        assert entry.chances
        assert scenario.attacker != scenario.defender
        drawn |= {scenario.attacker.name, scenario.defender.name, scenario.deployment.name}
    assert len(drawn) == 10 + 3


@pytest.mark.parametrize("step", [JudgeOrder(ATTACKER, 0, met=True), DestroyMarker(1, ATTACKER)])
def test_what_was_done_under_old_orders_does_not_count_under_new_ones(step):
    fight = Fight()
    fight.choose("Leave Them Ashes", "A Debt of Blood")
    fight.step(step)
    assert "starts again" in fight.choose("Cuckoo in the Nest").title
    assert not any(marker.destroyed_by for marker in fight.game.markers)
    assert fight.finish().winner is None


def test_choosing_a_mission_keeps_steps_that_owe_nothing_to_orders():
    fight = Fight()
    fight.choose("Leave Them Ashes")
    fight.step(NextTurn())
    fight.choose("Cuckoo in the Nest")
    assert fight.game.turn == 1


@pytest.mark.parametrize("in_another_edition", [False, True])
def test_a_voided_attack_keeps_its_missions(in_another_edition):
    fight = Fight()
    first = fight.briefing
    if in_another_edition:
        fight.do(actions.ChooseSystem(fight.id, GameSystem.CURRENT))
    fight.do(actions.VoidBattle(fight.id))
    assert fight.attack(RED, "A2").briefing == first


def test_stepping_back_in_one_battle_disturbs_no_other():
    fight = Fight(more="; A3 green")
    other = fight.attack(GREEN, "A1").id
    for battle in (fight.id, other, fight.id, other):
        fight.do(actions.TakeStep(battle, NextTurn()))
    before = fight.position.battle(other)
    for turn in (1, 0):
        fight.back()
        assert (fight.game.turn, fight.position.battle(other)) == (turn, before)
    with pytest.raises(Illegal, match="no step"):
        fight.back()


def test_a_result_and_its_capture_are_one_entry():
    fight = Fight()
    fight.choose("Hold the Middle", "A Debt of Blood")
    before, entries = fight.position.snapshot(), len(fight.timeline.entries)
    with pytest.raises(Invalid, match="no 7"):
        fight.do(actions.FinishGame(fight.id), [6, 7])
    assert fight.position.snapshot() == before
    fight.do(actions.FinishGame(fight.id), [1, 2])
    assert (fight.owner("A2"), len(fight.timeline.entries)) == (RED, entries + 1)
    with pytest.raises(Illegal, match="already has its result"):
        fight.step(NextTurn())
    fight.undo()
    assert (fight.owner("A2"), fight.battle.status) == (BLUE, Status.OPEN)
