import pytest

from campaign.planet import Layout
from campaign.play import actions
from tests.positions import RED, Game
from ui.views.map_scene import alters_scene


@pytest.mark.parametrize(
    ("action", "alters"),
    [
        (actions.EndTurn(), False),
        (actions.SetLayout(Layout.POINTY), True),
        (actions.MarkAway(RED, True), True),
    ],
)
def test_only_a_change_of_looks_redraws_the_whole_map(action, alters):
    game = Game("A1 red; A2 blue")
    game.do(action)
    assert alters_scene(game.timeline.steps[-1].changes, game.position) is alters
