"""Two units of one name are told apart wherever one is shown as a veteran."""

import pytest

from campaign.armies import Listing
from campaign.play.actions import ChooseSkill, ListArmy, RetireUnit, Train
from tests.positions import RED, Game
from ui.views import news_text
from ui.views.armies import ArmyList, Roster
from ui.views.battle_result import battle_result
from ui.views.news import News
from ui.views.roll_of_honour import RollOfHonour
from ui.views.training import training_outcome

SECOND = "Boyz 2 (20 models, 180 points)"


@pytest.fixture
def game():
    """Only the second mob of Boyz has survived battle 1."""
    game = Game("A1 red bastion; A2 blue")
    game.do(ListArmy(RED, (Listing("Boyz", 90, 10), Listing("Nobz"), Listing("Boyz", 180, 20))))
    game.fight(RED, "A2", destroyed=(1, 2))
    return game


def test_the_log_and_the_results_page_say_which_unit_trained(game):
    position = game.position
    trained = game.do(Train(RED, choose_later=True), [4])
    assert trained.title == f"Red trains {SECOND}, now a veteran"
    assert game.do(ChooseSkill(1, "Fleet")).title == f"{SECOND} of Red gains Fleet"
    assert (
        training_outcome(position, position.training(1)).verdict == f"{SECOND}: veteran with Fleet"
    )
    battle = position.battle(1)
    assert battle_result(position, battle, battle.report).losses[0].destroyed == ("Boyz 1", "Nobz")
    assert [unit.name for unit in position.army(1).units] == ["Boyz", "Nobz", "Boyz"]


def test_the_army_the_roster_the_roll_and_the_news_agree(game):
    game.do(Train(RED, skill="Fleet"), [4])
    position, army = game.position, game.position.army(1)
    rows = [("Boyz 1", ""), ("Nobz", ""), ("Boyz 2", "★ Fleet")]
    assert [(row.title, row.skills) for row in ArmyList.of(position, army).rows] == rows
    (listed,) = Roster.of(position, army).parts
    assert [(row.title, row.skills) for row, _ in listed.units] == rows
    assert [each.unit.title for each in RollOfHonour.of(position).veterans] == ["Boyz 2"]
    assert "★ Boyz 2 (Red): Fleet" in news_text.chat_messages(News.of(game.timeline))[0]


def test_units_on_the_list_are_numbered_first(game):
    game.do(RetireUnit(1, True))
    army = game.position.army(1)
    assert [army.shown(unit).title for unit in (3, 1)] == ["Boyz 1", "Boyz 2"]
    assert [row.title for row in ArmyList.of(game.position, army).rows] == [
        "Nobz",
        "Boyz 1",
        "Boyz 2",
    ]
