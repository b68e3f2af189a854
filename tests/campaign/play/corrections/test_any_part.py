"""Correcting the dice, losses, armies and scores of a report, and what follows for the players."""

import random

import msgspec
import pytest

from campaign.battle import Side
from campaign.dice import Roller
from campaign.errors import Illegal, Invalid
from campaign.play import actions, history_log
from campaign.play.corrections import correction, entered_results
from campaign.play.corrections.correction import Correction
from campaign.rules.owed import OwedKind
from tests.campaign.play.corrections.test_correction import conflicts, correct
from tests.positions import BLUE, GREEN, RED, Game, at, units
from ui.views import log_rows
from ui.views.corrections import CorrectionPreview

ATTACKER, DEFENDER = Side.ATTACKER, Side.DEFENDER
MAP = "A1 red bastion; A2 blue; A3 blue; A4 green; A5 green"


def rolls(game, battle, winner, faces, **options):
    before = entered_results.position_before(game.timeline, battle)
    throws = correction.throws(game.timeline, Correction(battle, winner, **options), before)
    return correction.typed_rolls(throws, faces)


def result(game, battle, **changes):
    winner = game.position.battle(battle).winner
    return entered_results.result_with(game.timeline, battle, winner).but(**changes)


def shown(game, battle, winner, **options):
    wanted = Correction(battle, winner, **options)
    return CorrectionPreview.of(correction.preview(game.timeline, wanted))


def sheet(*results):
    return actions.RecordResults(tuple(actions.ReportedResult(*each) for each in results))


@pytest.fixture
def game():
    game = Game(MAP, attacks_per_turn=4)
    game.do(actions.ListArmy(RED, units("Boyz", "Nobz")))
    return game


def test_a_correction_saved_with_only_a_winner_is_still_read():
    saved = b'{"action":"correct","battle":2,"winner":null,"keep":{"7":false},"keep_the_rest":true}'
    assert msgspec.json.decode(saved, type=Correction) == Correction(2, None, {7: False}, True)


@pytest.mark.parametrize("way", ["quickly", "on a sheet", "by forfeit"])
def test_a_mistyped_die_is_replaced_and_the_log_keeps_it(game, way):
    battle, other = game.attack(RED, "A2"), game.attack(GREEN, "A3")
    won = actions.RecordResult(battle.id, ATTACKER)
    if way == "on a sheet":
        first = game.do(sheet((won, (1, 1)), (won.but(battle=other.id), (6, 5))))
    else:
        first = game.do(won if way == "quickly" else actions.Award(battle.id, ATTACKER), [1, 1])
    untouched = game.position.battle(other.id)
    correct(game, 1, ATTACKER, [], rolls=rolls(game, 1, ATTACKER, [1, 4]))
    assert (game.owner("A2"), game.position.battle(other.id)) == (RED, untouched)
    again = correct(game, 1, ATTACKER, [], rolls=rolls(game, 1, ATTACKER, [2, 4]))
    assert again.title.endswith("is corrected in its dice")
    now, was = log_rows.versions(history_log.lines(game.timeline)[first.position - 1])
    assert (now.dice[:4], was.dice[:4]) == ("2, 4", "1, 1")
    correct(game, 1, DEFENDER, [])
    now, _ = log_rows.versions(history_log.lines(game.timeline)[first.position - 1])
    assert now.dice == ("6, 5 (typed in)" if way == "on a sheet" else "")
    correct(game, 1, ATTACKER, [])
    assert game.position.battle(1).capture_roll.dice.faces == (2, 4)


def test_a_shield_die_is_replaced_and_the_same_dice_are_no_correction():
    game = Game("A1 red; A2 blue shield; A3 blue", blue="Daemons")
    game.fight(RED, "A2", ATTACKER, [3, 3, 6])
    with pytest.raises(Invalid, match="Too few dice: Shield at A2"):
        rolls(game, 1, ATTACKER, [3, 3])
    with pytest.raises(Illegal, match="has already"):
        correct(game, 1, ATTACKER, rolls=rolls(game, 1, ATTACKER, [3, 3, 6]))
    correct(game, 1, ATTACKER, [], rolls=rolls(game, 1, ATTACKER, [3, 3, 3]))
    assert game.owner("A2") == RED


def test_corrected_losses_outlast_a_correction_of_the_winner(game):
    game.fight(RED, "A2", DEFENDER, destroyed=(1,), scores=(2, 5))
    right = result(game, 1, destroyed=(2,), scores=(3, 5))
    assert shown(game, 1, DEFENDER, result=right).amendments == (
        "Losses: Red lost Nobz (was: Red lost Boyz).",
        "Scores: 3 to 5 (was: 2 to 5).",
    )
    correct(game, 1, DEFENDER, result=right)
    correct(game, 1, None)
    report = game.position.battle(1).report
    assert (report.attacker.destroyed, report.scores) == ((2,), None)
    correct(game, 1, DEFENDER)
    assert game.position.battle(1).report.scores == (3, 5)


def test_a_training_passes_to_a_survivor_or_is_a_conflict(game):
    game.fight(RED, "A2", None, destroyed=(2,))
    game.do(actions.Train(RED, skill="Fleet"), [6])
    (conflict,) = conflicts(game, 1, None, result=result(game, 1, destroyed=(1, 2)))
    assert "no survivors" in conflict.reason
    right = result(game, 1, destroyed=(1,))
    (revised,) = shown(game, 1, None, result=right).revised
    assert revised.startswith("Red trains Nobz")
    assert "was: Red trains Boyz" in revised
    correct(game, 1, None, [], result=right)
    assert [game.position.unit(each).veteran for each in (1, 2)] == [False, True]


def test_another_army_fought_and_the_first_one_s_losses_go(game):
    game.do(actions.ListArmy(RED, units("Grots"), "Reserve"))
    game.fight(RED, "A2", None, armies=(1,), destroyed=(1,))
    before = entered_results.position_before(game.timeline, 1)
    correct(game, 1, None, result=entered_results.with_army(result(game, 1), before, 2))
    battle = game.position.battle(1)
    assert battle.army_of(RED) == 2
    assert [unit.name for unit in battle.report.attacker.survivors] == ["Grots"]


def test_survivors_that_were_named_later_never_put_the_old_report_back(game):
    game.do(actions.ListArmy(RED, units("Grots"), "Reserve"))
    game.fight(RED, "A2")
    game.do(actions.NameSurvivors(1, RED, units("Kans"), "Third"))
    correct(game, 1, DEFENDER, result=result(game, 1, armies=(2,)), keep_the_rest=True)
    assert (game.position.battle(1).winner, game.position.battle(1).army_of(RED)) == (DEFENDER, 2)


def test_a_forfeit_has_no_losses(game):
    game.do(actions.Award(game.attack(RED, "A2").id, DEFENDER))
    with pytest.raises(Illegal, match="no armies, losses or scores"):
        correct(game, 1, DEFENDER, result=actions.RecordResult(1, DEFENDER, (1,)))


def test_the_die_of_a_counter_attack_and_of_a_training(game):
    game.fight(RED, "A2", DEFENDER)
    trained = game.timeline.play(
        actions.Train(RED, choose_later=True), Roller([6], random.Random(0))
    )
    game.do(actions.ChooseSkill(1, "Fleet"))
    countered = game.do(actions.CounterAttackTile(1, at("A1")), [1, 1])
    for entry, faces in ((countered, [1, 2]), (trained, [1])):
        right = rolls(game, 1, DEFENDER, faces, entry=entry.position)
        correct(game, 1, DEFENDER, [], rolls=right, entry=entry.position, keep_the_rest=True)
    assert (game.owner("A1"), game.position.training(1).passed) == (BLUE, False)
    assert not any(unit.veteran for unit in game.position.army(1).units)
    with pytest.raises(Illegal, match="Entry 1 is not a counter-attack or a training"):
        correct(game, 1, DEFENDER, entry=1)


def test_the_true_winner_gains_a_counter_attack_and_the_false_one_loses_it(game):
    game.fight(RED, "A2", ATTACKER, [6, 6])
    assert shown(game, 1, DEFENDER).rights == (
        "Blue gains the right to counter-attack after battle 1.",
    )
    correct(game, 1, DEFENDER)
    (lost,) = correction.preview(game.timeline, Correction(1, None)).rights.lost
    assert (lost.empire, lost.kind) == (BLUE, OwedKind.COUNTER_ATTACK)
    game.do(actions.CounterAttackTile(1, at("A1")), [6, 6])
    assert game.owner("A1") == BLUE


@pytest.mark.parametrize(
    ("then", "reason"),
    [
        (Game.end_turn, "was won in turn 1"),
        (lambda game: game.change(counter_attacks=False), "switched off"),
        (lambda game: game.edit("A1 red hive"), "no tile within reach"),
    ],
)
def test_the_preview_says_why_there_is_no_counter_attack(game, then, reason):
    game.fight(RED, "A2")
    then(game)
    (warning,) = shown(game, 1, DEFENDER).warnings
    assert warning.startswith("Blue gets no counter-attack")
    assert reason in warning


def test_a_turn_that_carried_over_what_was_owed_carries_the_counter_attack(game):
    game.fight(RED, "A2")
    game.end_turn(carry_owed=True)
    assert shown(game, 1, DEFENDER).warnings == ()
    correct(game, 1, DEFENDER)
    game.do(actions.CounterAttackTile(1, at("A1")), [6, 6])
    assert game.owner("A1") == BLUE


def test_the_preview_names_a_lapsed_training_and_an_empire_with_no_tiles():
    game = Game("A1 red; A2 blue bastion; A3 green")
    game.fight(RED, "A2")
    game.end_turn()
    assert shown(game, 1, ATTACKER).warnings == (
        "Red would have had the right to train, but turn 1 has ended.",
        "Blue is left with no tiles.",
    )


@pytest.mark.parametrize("keep", [True, False])
def test_each_result_of_a_sheet_is_kept_or_dropped_alone(keep):
    game = Game("A1 red; A2 blue; A3 green; A4 blue; A5 green; A6 blue", attacks_per_turn=4)
    game.fight(RED, "A2", ATTACKER, [1, 1])
    battles = [game.attack(GREEN, place) for place in ("A2", "A4", "A6")]
    game.do(sheet(*((actions.RecordResult(each.id, ATTACKER), (6, 6)) for each in battles)))
    right = rolls(game, 1, ATTACKER, [6, 6])
    attack, won = conflicts(game, 1, ATTACKER, rolls=right)
    assert (won.battle, won.entry.title) == (2, "Green wins battle 2 (taking A2)")
    answers = {"keep": {attack.entry.position: True}, "keep_results": {2: keep}}
    correct(game, 1, ATTACKER, [], rolls=right, **answers)
    owners = [game.owner(place) for place in ("A2", "A4", "A6")]
    assert owners == [GREEN if keep else RED, GREEN, GREEN]
    assert game.position.battle(2).status == ("played" if keep else "open")
    correct(game, 3, None, [], keep_the_rest=True)
    assert (game.owner("A2"), game.owner("A4")) == (owners[0], BLUE)


def test_the_latest_entries_are_marked_and_leave_out_attendance(game):
    game.fight(RED, "A2", ATTACKER, [6, 6])
    game.do(actions.SetAttendance((RED,)))
    correct(game, 1, None)
    assert log_rows.latest(game.timeline, 4)[1:3] == [
        "[revised] Battle 1: Red beats Blue and takes A2",
        "Battle 1: Red attacks A2, held by Blue",
    ]
