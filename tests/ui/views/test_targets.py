import pytest

from tests.positions import BUILDINGS, RED, Game, at
from ui.views import targets
from ui.views.map_selection import MapMode, Selection
from ui.views.tile_details import TileUse, tile_details, tile_option


def test_each_target_has_its_kind_its_roll_and_its_chance():
    game = Game("A1 blue; A2 red; A3 hive; D1 blue power")
    found = {
        str(each.attack.tile): (each.kind, each.defender, each.stakes.need, each.stakes.percent)
        for each in targets.attack_options(game.position, RED)
    }
    assert found == {
        "A1": ("Ground", "Blue", "3+ on 2D6", "97%"),  # 35 in 36.
        "A3": ("Hive Assault", "Garrison", "", "100%"),
        "D1": ("Long range", "Blue", "7+ on 2D6", "58%"),  # 21 in 36.
    }


def test_the_reason_for_having_no_targets_names_the_rule():
    game = Game("A1 red; A2 blue; A3 blue", attacks_per_turn=1)
    assert targets.attacks_left(game.position, RED) == "1 attack left this turn"
    assert targets.obstacle(game.position, RED, MapMode.GROUND) == ""
    assert "needs a spaceport" in targets.obstacle(game.position, RED, MapMode.PLANETSTRIKE)
    game.attack(RED, "A2")
    assert "at most 1 attack" in targets.why_no_targets(game.position, RED)


@pytest.mark.parametrize(
    ("reference", "use", "refusal"),
    [
        ("A1", TileUse.CLAIM, "earned by playing a battle"),
        ("A2", TileUse.BUILD, "earned by playing a battle"),
        ("D1", TileUse.ATTACK, "Long-range attacks are switched off"),
        ("F1", TileUse.NOTHING, "Water is never owned"),
    ],
)
def test_a_tile_says_what_it_is_open_to_and_why_not_yet(reference, use, refusal):
    game = Game("A1; A2 red; D1 blue; F1 water", long_range=False)
    option = tile_option(game.position, Selection(RED), at(reference))
    assert option.use is use
    assert refusal in option.refusal


def test_building_offers_every_building_but_the_one_that_stands():
    game = Game("A1 red power; A2 blue")
    game.fight(RED, "A2")
    option = tile_option(game.position, Selection(RED), at("A1"))
    assert option.refusal is None
    assert set(option.buildings) == set(BUILDINGS) - {"power station"}
    assert option.explanation.endswith("and replaces the power station.")


def test_a_tile_beside_its_owners_generator_is_shielded():
    game = Game("A1 red; A2 blue shield; A3 blue")
    (shielded,) = tile_details(game.position, at("A3")).features
    assert shielded.effect.endswith("on capture rolls, from A2.")
    assert tile_details(game.position, at("A1")).features == ()
