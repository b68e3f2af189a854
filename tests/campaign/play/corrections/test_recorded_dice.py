"""Recorded dice stay with what they were rolled for."""

import random

import pytest

from campaign.armies import Listing
from campaign.battle import GameSystem, Side
from campaign.dice import Roller
from campaign.play import actions
from campaign.play.corrections import correction
from campaign.play.corrections.correction import Correction
from tests.positions import BLUE, RED, Game, units

MAP = "A1 red; A2 blue bastion; A3 blue"


@pytest.mark.parametrize("seed", range(3))
def test_a_rolled_skill_stays_when_the_list_that_it_came_from_grows(seed):
    game = Game(MAP)
    game.do(actions.ListArmy(RED, units("Boyz")))
    game.fight(RED, "A2", Side.ATTACKER, [6, 6])
    first_listed = game.position.rules.skills[GameSystem.CLASSIC][0].name
    game.do(actions.Train(RED, skill=first_listed), [6])
    game.edit("A1 red bastion")
    game.end_turn()
    game.fight(BLUE, "A1")
    game.timeline.play(actions.Train(RED), Roller([6], random.Random(seed)))
    rolled = game.position.training(2).skill
    preview = correction.preview(game.timeline, Correction(1, None, keep_the_rest=False))
    assert [skill.name for skill in preview.position.unit(1).skills] == [rolled]


@pytest.mark.parametrize(("other", "mixed_up"), [("Shadowswords", True), ("Baneblades", False)])
def test_a_unit_is_never_given_the_escape_die_of_another_of_the_same_name(other, mixed_up):
    game = Game(MAP, red="Imperial Guard", system=GameSystem.EPIC)
    game.do(actions.ListArmy(RED, (Listing("Shadowswords", 500, 1), Listing(other, 500, 1))))
    for unit, honour in ((1, "Damage Control"), (2, "Damage Control"), (2, "Ejection Pods")):
        game.do(actions.AwardHonour(unit, honour))
    game.fight(RED, "A2", Side.ATTACKER, [6, 6])
    trains_the_first = Roller([6], random.Random(1))
    training = game.timeline.play(actions.Train(RED, skill="Ejection Pods"), trains_the_first)
    assert game.position.training(1).unit == 1
    game.end_turn()
    game.fight(BLUE, "A1", None, [1, 6], destroyed=(1, 2))
    preview = correction.preview(game.timeline, Correction(1, None, {training.position: False}))
    escapes = {each.unit: each.escapes for each in preview.position.battle(2).reckonings}
    assert [roll.total for roll in escapes[2]] == [6]
    assert ("cannot tell which unit" in preview.conflicts[-1].reason) == mixed_up


def test_a_preview_names_its_capture_rolls():
    game = Game(MAP)
    drawn = actions.ReportedResult(actions.RecordResult(game.attack(RED, "A2").id, None))
    game.do(actions.RecordResults((drawn,)))
    (roll,) = correction.preview(game.timeline, Correction(1, Side.ATTACKER)).capture_rolls
    assert roll.expression == "2D6"
    assert not correction.preview(game.timeline, Correction(1, Side.DEFENDER)).capture_rolls
