"""A correction finds a recorded die by its purpose, so these words are part of the file format.

If one of these tests fails, put the old wording back. With another, a correction to a saved
campaign would roll that die again.
"""

import pytest

from campaign.armies import Listing
from campaign.battle import GameSystem, Side
from campaign.dice import Roll
from campaign.play import actions
from tests.event_games import WINNER, EventGame
from tests.positions import BLUE, RED, Game, at, units


def purposes(entry):
    return [
        f"{each.purpose} ({each.expression})" if isinstance(each, Roll) else each.purpose
        for each in entry.chances
    ]


@pytest.fixture
def game():
    """Red is attacking A2 in battle 1, and both sides have a shield of random strength."""
    game = Game("A1 red shield; A2 blue shield; A3 blue; C5 red bastion", red="Tau", blue="Tau")
    rules = game.position.rules
    races = tuple(race.but(shield="-D6") for race in rules.races)
    game.do(actions.ChangeRules(rules.but(races=races)))
    game.do(actions.ListArmy(RED, (Listing("Boyz", nickname="Ladz"),), "Vanguard"))
    game.attack(RED, "A2")
    return game


@pytest.mark.parametrize("settle", [actions.RecordResult, actions.Award])
def test_a_capture(game, settle):
    entry = game.do(settle(1, Side.ATTACKER))
    assert purposes(entry) == ["Capture roll (2D6)", "Shield at A2 (-D6)"]


def test_results_recorded_together(game):
    won = actions.ReportedResult(actions.RecordResult(1, Side.ATTACKER))
    entry = game.do(actions.RecordResults((won,)))
    assert purposes(entry) == ["Battle 1: Capture roll (2D6)", "Battle 1: Shield at A2 (-D6)"]


def test_a_counter_attack(game):
    game.do(actions.RecordResult(1, Side.DEFENDER))
    entry = game.do(actions.CounterAttackTile(1, at("A1")))
    assert purposes(entry) == ["Capture roll (2D6)", "Shield at A1 (-D6)"]


def test_a_dice_off(game):
    assert purposes(game.do(actions.DiceOff(1))) == ["Red (D6)", "Blue (D6)"]


def test_a_training(game):
    game.do(actions.RecordResult(1, None))
    entry = game.do(actions.Train(RED), [6])
    assert purposes(entry) == [
        "Survivor of Vanguard",
        "Training roll (D6)",
        "Skill for Ladz (Boyz)",
    ]


def test_a_skill_rolled_after_the_training(game):
    game.do(actions.RecordResult(1, None))
    game.do(actions.Train(RED, choose_later=True), [6])
    assert purposes(game.do(actions.ChooseSkill(1))) == ["Skill for Ladz (Boyz)"]


@pytest.fixture
def epic():
    game = Game("A1 red bastion; A2 blue", red="Imperial Guard", system=GameSystem.EPIC)
    game.do(actions.ListArmy(RED, (Listing("Shadowswords", 500, 3),)))
    game.do(actions.ListArmy(BLUE, units("Gargant")))
    game.attack(RED, "A2")
    return game


def test_a_training_for_an_honour(epic):
    epic.do(actions.RecordResult(1, None))
    assert purposes(epic.do(actions.Train(RED), [6]))[-1] == "Honour for Shadowswords"


def test_escapes(epic):
    epic.do(actions.AwardHonour(1, "Damage Control"))
    epic.do(actions.AwardHonour(1, "Ejection Pods"))
    epic.do(actions.AwardHonour(2, "Escape Plan"))
    entry = epic.do(actions.RecordResult(1, None, destroyed=(2,), casualties=((1, 2),)))
    assert purposes(entry) == [
        "Ejection Pods of Shadowswords, engine 1 (D6)",
        "Ejection Pods of Shadowswords, engine 2 (D6)",
        "Escape Plan of Gargant (D6)",
    ]


def test_events_and_spoils():
    game = EventGame("A1 red; A2 red; A3 blue").with_varcan_tables()
    game.fight(RED, "A3", Side.DEFENDER)
    spoil = game.made_by(game.do(actions.RollOnTable(WINNER, BLUE, 1), [3]))
    assert purposes(game.timeline.entries[-1]) == ["Winner's spoils for Blue after battle 1 (D6)"]
    assert purposes(game.do(actions.RollFurther(spoil.id))) == [
        "Captured supplies in Winner's spoils for Blue after battle 1 (D6)"
    ]
    event = game.event(15)
    assert purposes(game.timeline.entries[-1]) == [
        "Random events for Red, tens (D6)",
        "Random events for Red, units (D6)",
    ]
    assert purposes(game.do(actions.ChooseForEvent(event.id))) == [
        "Choice in Random events for Red"
    ]
