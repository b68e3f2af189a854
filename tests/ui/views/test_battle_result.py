import pytest

from campaign.armies import Listing
from campaign.battle import GameSystem, Side
from campaign.play import actions
from campaign.rules.honours_kept import HonourOutcome
from campaign.rules.owed import OwedKind
from tests.positions import BLUE, RED, Game, units
from ui.views import training
from ui.views.battle_result import battle_result
from ui.views.battle_summary import all_battles
from ui.views.capture_result import Movement, capture_result
from ui.views.honours_kept import honours_kept
from ui.views.owed import owed_on_the_map
from ui.views.turn_review import turn_review

MAP = "A1 red bastion; A2 red bastion; A3 blue; A4 blue; A5 green"


def test_the_list_puts_open_battles_first_and_flags_the_overdue():
    game = Game(MAP)
    game.attack(RED, "A3")
    game.fight(BLUE, "A5")
    game.end_turn(carry=(1,))
    assert [(b.title, b.sides, b.outcome, b.overdue) for b in all_battles(game.position)] == [
        ("Battle 1: A3", "Red against Blue", "Overdue from turn 1", True),
        ("Battle 2: A5", "Blue against Green", "Draw", False),
    ]


def test_a_win_shows_its_capture_roll_and_the_tiles_that_moved():
    game = Game(MAP)
    battle = game.fight(RED, "A3", Side.ATTACKER, [1, 2], scores=(7, 3))
    result = battle_result(game.position, battle, battle.report)
    assert (result.verdict, result.score) == ("Victory for Red", "7 to 3")
    capture = capture_result(game.timeline, battle)
    assert (capture.verdict, capture.working) == ("A3 is taken", ("1 + 2 = 3, needed 3",))
    assert capture.standings["Tiles"] == (Movement("2 → 3", 1), Movement("2 → 1", -1))


def test_a_double_one_leaves_the_tile():
    game = Game(MAP)
    capture = capture_result(game.timeline, game.fight(RED, "A3", Side.ATTACKER, [1, 1]))
    assert (capture.taken, capture.verdict) == (False, "A3 holds out")


def test_a_winning_defender_is_owed_a_counter_attack_until_the_turn_ends():
    game = Game(MAP)
    battle = game.fight(RED, "A3", Side.DEFENDER)
    assert [(owed.empire.id, owed.kind) for owed in owed_on_the_map(game.position, battle)] == [
        (RED, OwedKind.EXPAND),
        (BLUE, OwedKind.COUNTER_ATTACK),
        (BLUE, OwedKind.EXPAND),
    ]
    review = turn_review(game.position)
    assert "Blue may counter-attack" in [owed.sentence for owed in review.lapsing]
    assert (review.yet_to_fight, review.victory) == ("Green", "")
    game.end_turn()
    assert owed_on_the_map(game.position, battle) == []


def test_training_goes_from_naming_survivors_to_an_offer_to_an_outcome():
    game = Game(MAP)
    game.fight(RED, "A3")

    def shown(empire):
        return training.training_after(game.position, game.position.battle(1), empire)

    assert "needs a command bastion" in shown(BLUE).reason
    assert shown(RED) == training.SurvivorsNeeded(())
    game.do(actions.NameSurvivors(1, RED, units("Boyz")))
    # The roll is 4+, and the second bastion adds one: four faces in six pass.
    assert shown(RED).sentence.startswith("3+ on a D6 with 2 bastions: 67%.")
    game.do(actions.Train(RED, battle=1, choose_later=True), [3])
    outcome = shown(RED)
    assert outcome.verdict == "Boyz: veteran"
    assert outcome.working == "3 + 1 for 2 bastions = 4, needed 4 in all"
    assert outcome.choice.options


@pytest.mark.parametrize(("lost", "outcome"), [(2, HonourOutcome.KEPT), (3, HonourOutcome.LOST)])
def test_a_detachment_keeps_its_honour_while_half_of_it_is_left(lost, outcome):
    game = Game(MAP, red="Imperial Guard", system=GameSystem.EPIC)
    game.do(actions.ListArmy(RED, (Listing("Shadowswords", 1000, 4),)))
    game.fight(RED, "A3")
    game.do(actions.Train(RED, skill="Fast"), [6])
    battle = game.fight(RED, "A4", casualties=((1, lost),))
    (tanks,) = honours_kept(game.position, battle)
    assert (tanks.losses, tanks.honours) == (f"lost {lost} of 4 engines", (("Fast", outcome),))
    red, blue = battle_result(game.position, battle, battle.report).losses
    assert red.damaged == (f"Shadowswords lost {lost} of 4",)
    assert (red.count, blue.count) == ("0 of 1 unit", "no list")
