from campaign.battle import Side
from campaign.dice import Roller
from campaign.play.actions import RecordResult, RecordResults, ReportedResult
from campaign.play.corrections import correction
from tests.positions import BLUE, GREEN, RED, Game

MAP = "A1 red; A2 blue; A3 green; A4 blue; A5 red"


def at_war():
    game = Game(MAP)
    game.attack(RED, "A2"), game.attack(GREEN, "A4")
    return game


def wins(*rolls):
    return RecordResults(
        tuple(ReportedResult(RecordResult(n, Side.ATTACKER), dice) for n, dice in rolls)
    )


def correct(game, battle, winner, **options):
    wanted = correction.Correction(battle, winner, **options)
    game.timeline.apply(correction.draft(game.timeline, wanted, Roller([])))


def test_many_results_equal_each_in_turn_and_are_undone_together():
    together, apart = at_war(), at_war()
    before = together.position.snapshot()
    together.do(wins((2, (1, 1)), (1, (3, 4))))
    apart.do(RecordResult(2, Side.ATTACKER), [1, 1])
    apart.do(RecordResult(1, Side.ATTACKER), [3, 4])
    assert together.position.snapshot() == apart.position.snapshot()
    together.undo()
    assert together.position.snapshot() == before


def test_correcting_one_leaves_each_battle_its_own_dice():
    game = at_war()
    game.do(wins((1, (1, 1)), (2, None)))
    first, second = game.position.battles.values()
    correct(game, 1, Side.DEFENDER)
    assert game.position.battle(1).winner is Side.DEFENDER
    assert game.position.battle(2) == second
    correct(game, 1, Side.ATTACKER)
    assert game.position.battle(1) == first


def test_the_rest_outlive_an_attack_that_a_correction_drops():
    game = Game(MAP)
    game.fight(RED, "A2", Side.ATTACKER, [6, 6])
    game.attack(BLUE, "A2"), game.attack(GREEN, "A4")
    game.do(wins((2, (6, 6)), (3, (6, 6))))
    correct(game, 1, None, keep_the_rest=False)
    assert list(game.position.battles) == [1, 3]
    assert game.owner("A4") == GREEN
