import pytest

from campaign.armies import Listing, Slot
from campaign.battle import Side
from campaign.play import actions
from tests.positions import BLUE, RED, Game
from ui.views.armies import ArmyList, Roster
from ui.views.roll_of_honour import FeatLine, RollOfHonour
from ui.views.training_chances import TrainingChances


@pytest.fixture
def game():
    """Red has two bastions, and has just won a battle with its only unit."""
    game = Game("A1 red bastion; A2 blue; A3 blue; B1 red bastion")
    game.do(actions.ListArmy(RED, (Listing("Boyz", points=1200, models=30, slot=Slot.TROOPS),)))
    game.fight(RED, "A2", Side.ATTACKER, [6, 6])
    return game


def test_a_veterans_record_says_where_it_earned_its_skill(game):
    game.do(actions.Train(RED, skill="Fleet"), [6])
    roll = RollOfHonour.of(game.position)
    (boyz,) = roll.veterans
    assert boyz.facts == "1st Army · Troops · 30 models · 1,200 points"
    assert boyz.service == "Fought 1 · won 1 · survived 1"
    assert [(each.name, each.origin) for each in boyz.skills] == [
        ("Fleet", "Earned in battle 1, against Blue at A2, turn 1")
    ]
    assert [(each.title, each.fate) for each in boyz.battles] == [("Battle 1: victory", "Survived")]
    assert roll.feats == (
        FeatLine("Hardest to kill", "Boyz", "Survived 1 battle"),
        FeatLine("Most victorious", "Boyz", "Won 1 battle"),
    )


def test_a_list_goes_by_slot_and_a_retired_veteran_is_printed_apart(game):
    game.do(actions.Train(RED, skill="Fleet"), [6])
    game.do(actions.AddUnit(1, Listing("Grots", points=40, slot=Slot.TROOPS)))
    game.do(actions.AddUnit(1, Listing("Warboss", points=60, slot=Slot.HQ)))
    game.do(actions.RetireUnit(1, True))
    listing = ArmyList.of(game.position, game.position.army(1))
    assert [(row.title, row.role, row.points, row.skills) for row in listing.rows] == [
        ("Warboss", "HQ", "60", ""),
        ("Grots", "Troops", "40", ""),
        ("Boyz", "Retired", "1,200", "★ Fleet"),
    ]
    assert listing.slots == "1 HQ · 1 Troops"
    roster = Roster.of(game.position, game.position.army(1))
    assert [(part.title, [row.title for row, _ in part.units]) for part in roster.parts] == [
        ("100 points · 2 units", ["Warboss", "Grots"]),
        ("Veterans not on the list", ["Boyz"]),
    ]


def test_training_is_offered_only_in_the_turn_of_the_battle(game):
    (offered,) = TrainingChances.of(game.position, RED).available
    assert offered.occasion == "Battle 1, against Blue at A2, turn 1"
    assert "needs a command bastion" in TrainingChances.of(game.position, BLUE).refusal
    game.end_turn()
    later = TrainingChances.of(game.position, RED)
    assert later.available == ()
    # The roll needs a 4, and the second bastion adds 1.
    assert later.prospect == "With 2 bastions, it would need 3+ on a D6: 67%."
