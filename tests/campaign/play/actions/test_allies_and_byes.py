"""Byes, forfeits and dice-offs."""

import pytest

from campaign.battle import Side
from campaign.play import actions
from campaign.rules import owed
from campaign.rules.records import Status
from tests.positions import BLUE, GREEN, RED, Game, at, units

MAP = "A1 red bastion; A2 blue; A3 green; A4 blue bastion; A5 blue; B1; B2 hive"


def award(game, battle, winner=Side.ATTACKER, dice=None):
    game.do(actions.Award(battle.id, winner), dice)
    return game.position.battle(battle.id)


def test_a_bye_earns_one_expansion_in_its_turn_and_nothing_else():
    game = Game(MAP)
    game.do(actions.TakeBye(RED))
    assert owed.still_owed(game.position) == [owed.Owed(RED, owed.OwedKind.EXPAND)]
    assert "already" in actions.TakeBye(RED).refusal(game.position)
    game.do(actions.Claim(RED, at("B1")))
    assert (game.owner("B1"), game.position.wins(RED)) == (RED, 0)
    game.end_turn()
    assert owed.still_owed(game.position) == []


@pytest.mark.parametrize(("dice", "owner"), [([1, 2], RED), ([1, 1], BLUE)])
def test_after_a_forfeit_the_attacker_captures_as_usual(dice, owner):
    game = Game(MAP)
    battle = award(game, game.attack(RED, "A2"), dice=dice)
    assert (battle.status, game.owner("A2"), game.position.wins(RED)) == (Status.FORFEIT, owner, 1)


@pytest.mark.parametrize("winner", Side)
@pytest.mark.parametrize("diced", [False, True])
def test_a_battle_not_played_earns_no_training_counter_attack_or_expansion(winner, diced):
    game = Game(MAP)
    for empire in (RED, BLUE):
        game.do(actions.ListArmy(empire, units("Boyz")))
    battle = game.attack(RED, "A2")
    if diced:
        game.do(actions.DiceOff(battle.id), [6, 1] if winner is Side.ATTACKER else [1, 6])
    assert award(game, battle, winner).status is (Status.DICE_OFF if diced else Status.FORFEIT)
    assert owed.still_owed(game.position) == []
    refusal = actions.CounterAttackTile(battle.id, at("A1")).refusal(game.position)
    assert "earns no counter-attack" in refusal


def test_a_dice_off_is_rolled_again_only_after_a_tie():
    game = Game("A1 red power; A2 blue")
    battle = game.attack(RED, "A2")
    game.do(actions.DiceOff(battle.id), [3, 3])
    assert game.position.battle(battle.id).dice_off.winner is None
    game.do(actions.DiceOff(battle.id), [3, 4])
    assert game.position.battle(battle.id).dice_off.winner is Side.DEFENDER
    assert "won already" in actions.DiceOff(battle.id).refusal(game.position)


def test_an_empire_loses_at_most_one_tile_a_turn_without_a_game():
    game = Game(MAP)
    award(game, game.attack(RED, "A2"), dice=[1, 1])
    award(game, game.attack(RED, "A2"), dice=[6, 6])
    second, third = game.attack(GREEN, "A4"), game.attack(GREEN, "A5")
    game.do(actions.DiceOff(second.id), [6, 1])
    assert award(game, second, dice=[]).winner is Side.ATTACKER
    assert (game.owner("A2"), game.owner("A4")) == (RED, BLUE)
    game.end_turn(carry=(third.id,))
    assert award(game, third, dice=[6, 6]).captured


def test_a_tile_lost_in_a_real_game_does_not_spare_the_next():
    game = Game(MAP)
    game.fight(RED, "A2", Side.ATTACKER, [6, 6])
    assert award(game, game.attack(GREEN, "A4"), dice=[6, 6]).captured


def test_a_garrison_falls_only_to_a_real_game():
    game = Game(MAP)
    award(game, game.attack(GREEN, "B2"))
    assert game.owner("B2") is None
