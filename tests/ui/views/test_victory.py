import pytest

from campaign.battle import Side
from campaign.play import actions
from campaign.rules.records import Status
from tests.positions import BLUE, GREEN, RED, Game
from ui.views.victory import VictorySummary, how_it_is_won


@pytest.mark.parametrize(
    ("planet", "ending", "victors"),
    [
        ("A1 red; A2 red; A3 blue", "Red wins, with 2 tiles to Blue's 1.", (RED,)),
        ("A1 red; A2 blue hive", "Blue wins with more hive cities, 1 to 0.", (BLUE,)),
        ("A1 red; A2 blue", "so Red and Blue share the victory.", (RED, BLUE)),
    ],
)
def test_an_early_end_is_won_as_it_was_explained(planet, ending, victors):
    game = Game(planet)
    assert how_it_is_won(game.position).endswith(ending)
    game.do(actions.EndCampaign())
    assert game.position.header.victors == victors
    assert VictorySummary.of(game.position).how_it_was_won.endswith(ending)


def test_wins_break_a_tie_and_open_battles_are_void():
    game = Game("A1 red; A2 blue; A3 green")
    game.fight(RED, "A2", Side.DEFENDER)
    unplayed = game.attack(GREEN, "A2")
    assert how_it_is_won(game.position) == (
        "Blue, Red and Green are level on 1 tile. Hive cities do not decide it, "
        "so Blue wins with more battles won, 1 to 0."
    )
    game.do(actions.EndCampaign())
    assert game.position.header.victors == (BLUE,)
    assert game.position.battles[unplayed.id].status is Status.VOID
