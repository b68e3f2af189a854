import pytest

from campaign.errors import Illegal
from campaign.play.actions import Build, Claim, VoidBattle
from tests.positions import BLUE, RED, Game, at

MAP = "A1 red power; A2 blue; A3; A0 shield; B0 hive; B1 water; -A1 red hive; E5 red spaceport"
POWER, BASTION = "power station", "command bastion"


@pytest.fixture
def game():
    game = Game(MAP)
    game.fight(RED, "A2")
    return game


def test_both_sides_of_a_battle_may_claim(game):
    game.do(Claim(RED, at("A0")))
    game.do(Claim(BLUE, at("A3")))
    assert (game.owner("A0"), game.owner("A3")) == (RED, BLUE)
    assert game.position.tile(at("A0")).building == "shield generator"


@pytest.mark.parametrize("reference", ["A1", "E5"])
def test_building_replaces_or_joins_a_spaceport_and_spends_the_expansion(game, reference):
    game.do(Build(RED, at(reference), BASTION))
    assert game.position.tile(at(reference)).building is BASTION
    with pytest.raises(Illegal, match="1 expansion a turn"):
        game.do(Claim(RED, at("A0")))
    game.change(expansions_per_turn=2)
    game.do(Claim(RED, at("A0")))


@pytest.mark.parametrize(
    ("action", "rule"),
    [
        (Claim(RED, at("A2")), "unowned"),
        (Claim(RED, at("A3")), "neighbouring"),
        (Claim(RED, at("B0")), "Hive Assault"),
        (Claim(RED, at("B1")), "water"),
        (Build(RED, at("A0"), POWER), "own tiles"),
        (Build(RED, at("-A1"), POWER), "hive city"),
        (Build(RED, at("A1"), POWER), "already has"),
        (Build(RED, at("E5"), POWER), "under attack"),
    ],
)
def test_illegal_expansions(game, action, rule):
    game.attack(BLUE, "E5")
    with pytest.raises(Illegal, match=rule):
        game.do(action)


def test_expansion_is_earned_by_a_battle_played_this_turn(game):
    claim = Claim(RED, at("A0"))
    game.end_turn()
    game.do(VoidBattle(game.attack(RED, "A2").id))
    game.attack(RED, "A2")
    assert "earned by playing" in claim.refusal(game.position)
    game.change(expansion_needs_battle=False)
    assert claim.refusal(game.position) is None
    game.change(expansions_per_turn=0)
    assert "switched off" in claim.refusal(game.position)
