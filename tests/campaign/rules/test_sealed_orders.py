import pytest

from campaign.battle import Side
from campaign.dice import Roller
from campaign.errors import Illegal
from campaign.play import actions, events
from campaign.play.actions.sealed_orders import revealing
from campaign.play.actions.sealed_plan import Plan
from campaign.play.corrections import correction
from campaign.rules import counters, sealed_orders
from tests.marching import MarchingGame
from tests.positions import BLUE, GREEN, RED, Game, at

LAND = "A1 red; A2 red; A3 blue; A4 blue; A5 blue; A6 green"
ROAD = "A1 red; A2; A3; A4 blue; A5 blue; A6 blue; A7 blue"


def reveal(game):
    return [game.do(action).title for action in revealing(game.position)]


def seal_move(game, empire, reference, number=1):
    army = game.army(empire, number).id
    game.do(actions.RollSealedMove(army), (3, 6))
    game.do(actions.SealMove(army, at(reference)))


@pytest.fixture
def game():
    return Game(LAND, sealed_orders=True)


def test_nothing_is_sealed_without_the_setting():
    with pytest.raises(Illegal, match="switched off"):
        Game(LAND).do(actions.SealAttack(RED, at("A3")))


def test_the_smallest_empire_is_first_and_an_order_that_it_forestalls_is_handed_back(game):
    game.do(actions.SealAttack(BLUE, at("A2")))
    game.do(actions.SealAttack(RED, at("A3")))
    assert game.do(actions.SealAttack(GREEN, at("A3"))).title == "Green gives a sealed order"
    assert not game.position.battles
    first, second, third = reveal(game)
    assert first == "Battle 1: Green attacks A3, held by Blue"
    assert second.startswith("The order of Red to attack A3 is handed back. A3 is under attack")
    assert third == "Battle 2: Blue attacks A2, held by Red"
    (returned,) = sealed_orders.handed_back(game.position, RED)
    assert "battle 1" in returned.handed_back


def test_an_empires_own_orders_count_against_its_attacks(game):
    game.do(actions.SealAttack(RED, at("A3")))
    with pytest.raises(Illegal, match="sealed an attack on A3 already"):
        game.do(actions.SealAttack(RED, at("A3")))
    game.do(actions.SealAttack(RED, at("A4")))
    with pytest.raises(Illegal, match="at most 2 attacks"):
        game.do(actions.SealAttack(RED, at("A5")))
    game.do(actions.TakeBackOrder(RED, 1))
    game.do(actions.SealAttack(RED, at("A5")))
    reveal(game)
    assert [str(battle.tile) for battle in game.position.open_battles()] == ["A4", "A5"]


def test_another_empires_order_is_refused_like_one_that_was_never_given(game):
    game.do(actions.SealAttack(RED, at("A3")))
    refusals = {actions.TakeBackOrder(BLUE, number).refusal(game.position) for number in (1, 2)}
    assert len(refusals) == 1
    assert None not in refusals


def test_a_turn_does_not_end_with_orders_sealed(game):
    game.do(actions.SealAttack(RED, at("A3")))
    with pytest.raises(Illegal, match="reveal them first"):
        game.end_turn()


def test_undoing_a_reveal_seals_the_order_again(game):
    game.do(actions.SealAttack(RED, at("A3")))
    before = game.position.snapshot()
    reveal(game)
    game.undo()
    assert game.position.snapshot() == before


def test_an_army_is_ordered_to_move_and_to_attack_where_it_arrives():
    game = MarchingGame(ROAD, "blue A7", sealed_orders=True)
    seal_move(game, BLUE, "A5")  # The larger empire need not wait.
    with pytest.raises(Illegal, match="has none on A4"):
        game.do(actions.SealAttack(RED, at("A4")))
    seal_move(game, RED, "A4")
    game.do(actions.SealAttack(RED, at("A4")))
    assert (game.places(RED), game.places(BLUE)) == ("A1", "A7")
    assert reveal(game) == [
        "1st Army of Red marches from A1 to A4",
        "1st Army of Blue marches from A7 to A5",
        "Battle 1: Red attacks A4, held by Blue",
    ]


def test_an_army_that_finds_its_way_barred_stays_where_it_is():
    game = MarchingGame(ROAD, "blue A4", sealed_orders=True)
    seal_move(game, BLUE, "A1")
    game.do(actions.SealAttack(BLUE, at("A1")))
    seal_move(game, RED, "A2")
    reveal(game)
    assert (game.places(RED), game.places(BLUE)) == ("A2", "A4")
    assert len(sealed_orders.handed_back(game.position, BLUE)) == 2
    assert not counters.still_to_move(game.position)


def test_taking_back_a_move_keeps_its_roll_and_drops_its_attack():
    game = MarchingGame(ROAD, "blue A7", sealed_orders=True)
    seal_move(game, RED, "A4")
    game.do(actions.SealAttack(RED, at("A4")))
    game.do(actions.TakeBackOrder(RED, 1))
    assert not sealed_orders.waiting(game.position)
    with pytest.raises(Illegal, match="rolled its move already"):
        game.do(actions.RollSealedMove(game.army(RED).id))
    game.do(actions.SealMove(game.army(RED).id, at("A2")))


def test_an_extra_move_is_sealed_from_where_the_first_ends():
    game = MarchingGame(ROAD, "blue A7", sealed_orders=True)
    game.happen(events.ExtraMoveGiven(game.army(RED).id))
    seal_move(game, RED, "A3")
    seal_move(game, RED, "A6")
    reveal(game)
    assert game.places(RED) == "A6"


def test_a_plan_says_which_orders_have_become_illegal_and_changes_nothing(game):
    game.do(actions.SealAttack(RED, at("A3")))
    game.do(actions.SealAttack(RED, at("A4")))
    game.edit("A3 red")
    before = game.position.snapshot()
    assert list(Plan.of(game.position, RED).problems) == [1]
    assert game.position.snapshot() == before


def test_a_correction_neither_shows_a_sealed_order_nor_reissues_a_revealed_one():
    game = Game(LAND, sealed_orders=True, attacks_per_turn=3, red="Tau")
    game.fight(RED, "A3", Side.DEFENDER)
    game.do(actions.SealAttack(GREEN, at("A5")))
    reveal(game)
    game.do(actions.SealAttack(RED, at("A3")))
    made = correction.preview(
        game.timeline, correction.Correction(1, Side.ATTACKER), Roller([6, 6])
    )
    assert made.position.planet[at("A3")].owner == RED
    assert not made.conflicts
    assert made.position.battles[2] == game.position.battles[2]
    assert sealed_orders.waiting(made.position) == sealed_orders.waiting(game.position)
