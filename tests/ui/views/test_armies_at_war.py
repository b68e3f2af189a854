"""What is said of the armies on the map once they have moved."""

import pytest

from campaign.battle import Side
from campaign.dice import Roller
from campaign.errors import Illegal
from campaign.play import actions
from campaign.play.corrections.correction import Correction, draft
from tests.marching import MarchingGame
from tests.positions import BLUE, RED, at
from ui.views import armies_at_war, map_selection, targets
from ui.views.map_selection import MapMode, Selection

ROAD = "A1 red bastion; A2; A3 blue; A4 blue"


def test_an_army_on_an_enemy_tile_is_listed_from_the_end_of_the_movement_until_it_attacks():
    game = MarchingGame(ROAD, "red A3; blue A4")
    assert armies_at_war.ready_attacks(game.position) == []
    game.end_movement()
    (ready,) = armies_at_war.ready_attacks(game.position)
    assert ready.sentence == "1st Army of Red can attack Blue on A3."
    game.do(actions.DeclareAttack(RED, at("A3")))
    assert armies_at_war.ready_attacks(game.position) == []


def test_enemies_on_an_unowned_tile_are_told_why_nothing_can_be_done():
    game = MarchingGame(ROAD, "red A2; blue A2")
    assert armies_at_war.standoffs(game.position) == []
    game.end_movement()
    (said,) = armies_at_war.standoffs(game.position)
    assert said.startswith("1st Army of Red and 1st Army of Blue share A2.")
    with pytest.raises(Illegal, match="until one side marches away"):
        game.do(actions.Claim(RED, at("A2")))
    assert "No army of Blue can claim" in targets.obstacle(game.position, BLUE, MapMode.EXPAND)


def test_a_result_says_where_the_beaten_army_went_even_after_a_correction():
    def note():
        return armies_at_war.result_note(game.timeline, game.position.battles[1])

    game = MarchingGame(ROAD, "red A3; blue A4")
    game.end_movement()
    game.do(actions.DeclareAttack(RED, at("A3")))
    game.do(actions.RecordResult(1, None))
    assert note() == "1st Army of Red attacks, and 1st Army of Blue defends. No army falls back."
    game.timeline.apply(draft(game.timeline, Correction(1, Side.DEFENDER), Roller([])))
    assert note().endswith("defends. 1st Army of Red falls back to A1.")


def test_the_tiles_where_armies_can_claim_or_replace_a_building_are_marked():
    game = MarchingGame(ROAD, "red A1 A2", armies_per_empire=2)
    game.end_movement()
    marked = map_selection.targets(game.position, Selection(RED, mode=MapMode.EXPAND))
    assert {str(place): each.label for place, each in marked.items()} == {
        "A1": "Build",
        "A2": "Claim",
    }
