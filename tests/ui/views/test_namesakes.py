"""Two units of one name are told apart wherever one is shown as a veteran."""

import pytest

from campaign.armies import Listing
from campaign.battle import GameSystem, Side, game_systems
from campaign.battle.epic_40000.game import detachments
from campaign.battle.space_marine import formations
from campaign.play.actions import (
    ChooseSkill,
    ChooseSystem,
    DeclareAttack,
    ListArmy,
    RetireUnit,
    Train,
)
from campaign.rules import fielded_armies
from tests.positions import RED, Game, at
from ui.views import news_text
from ui.views.armies import ArmyList, Roster
from ui.views.battle_result import battle_result
from ui.views.battle_sheet.chat_text import messages
from ui.views.battle_sheet.content import sheet
from ui.views.news import News
from ui.views.roll_of_honour import RollOfHonour
from ui.views.training import training_outcome

SECOND = "Boyz 2 (20 models, 180 points)"


@pytest.fixture
def game():
    """Only the second mob of Boyz has survived battle 1."""
    game = Game("A1 red bastion; A2 blue; A3 blue")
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
    (message,) = news_text.chat_messages(News.of(game.timeline))
    assert "★ Boyz 2 (Red): Fleet" in message
    assert f"New veterans for Red: {SECOND}, with Fleet." in message


def test_the_next_battles_sheet_says_which_is_the_veteran(game):
    game.do(Train(RED, skill="Fleet"), [4])
    game.do(DeclareAttack(RED, at("A3")))
    assert "Boyz 2: Fleet" in "".join(messages(sheet(game.position, game.position.battle(2))))


@pytest.mark.parametrize(
    ("system", "fielded"),
    [(GameSystem.EPIC, detachments), (GameSystem.SPACE_MARINE, formations.army)],
)
def test_epic_games_number_namesakes(game, system, fielded):
    game.do(DeclareAttack(RED, at("A3")))
    game.do(ChooseSystem(2, system))
    briefing = fielded_armies.briefing(game.position, game.position.battle(2))
    found = fielded(briefing, game_systems.opening(briefing), Side.ATTACKER)
    assert [each.unit.title for each in found] == ["Boyz 1", "Nobz", "Boyz 2"]


def test_units_on_the_list_are_numbered_first(game):
    game.do(RetireUnit(1, True))
    army = game.position.army(1)
    assert [army.shown(unit).title for unit in (3, 1)] == ["Boyz 1", "Boyz 2"]
    assert [row.title for row in ArmyList.of(game.position, army).rows] == [
        "Nobz",
        "Boyz 1",
        "Boyz 2",
    ]
