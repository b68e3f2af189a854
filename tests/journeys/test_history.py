"""Looking back, and correcting a result, in the real window."""

import random

import pytest
from PySide6.QtWidgets import QProgressBar

from campaign.battle import Side
from campaign.document import Document
from campaign.play import actions
from tests.campaign.battle.steps import any_steps
from tests.positions import BLUE, GREEN, RED, at, founding, units
from ui.widgets import progress_dialog

MAP = "A1 red; A2 blue bastion; A3 blue; A4 blue; A5 green; B1 red; B2; B3 blue; B4 green; B5 green"
TAKES_A2 = "Battle 1: Red beats Blue and takes A2"


@pytest.fixture
def war(tmp_path):
    """Red takes A2 and trains there, then A3 from it. Green's win at A4 was entered as a draw."""
    document = Document.create(tmp_path / "War.hexfront", founding(MAP))
    document.do(actions.ListArmy(RED, units("Boyz")))
    document.do(actions.DeclareAttack(RED, at("A2")))
    document.do(actions.RecordResult(1, Side.ATTACKER), [1, 1])
    document.undo()
    document.do(actions.RecordResult(1, Side.ATTACKER), [3, 4])
    document.do(actions.Train(RED, skill="Fleet"), [6])
    document.do(actions.EndTurn())
    document.do(actions.DeclareAttack(RED, at("A3")))
    document.do(actions.RecordResult(2, Side.ATTACKER), [2, 2])
    document.do(actions.DeclareAttack(GREEN, at("A4")))
    document.do(actions.RecordResult(3, None))
    return document.path


def happenings(o):
    return [row[2] for row in o.rows("Log")]


def choose_entry(o, starting):
    log = o.find("Log")
    row = next(n for n, text in enumerate(happenings(o)) if text.startswith(starting))
    index = log.model().index(row, 2)
    log.scrollTo(index)
    o.click_at(log.viewport(), log.visualRect(index).center())


def tiles_held(o):
    return {row.empire.id: row.tiles for row in o.find("Standings").rows.rows}


def test_looking_back_changes_nothing(organiser, war):
    o = organiser.launch(war)
    before = o.position.snapshot(), war.read_bytes()
    o.click("History")
    undone = ["[undone] Battle 1: Red beats Blue but does not take A2", "1, 1 (typed in)"]
    assert undone in [row[2:4] for row in o.rows("Log")]
    o.pick("Empire", "Green")
    assert [text[:8] for text in happenings(o)] == ["Battle 3", "Battle 3", "Test cam"]
    assert "Won 0, drew 1 and lost 0." in o.reads()
    o.pick("Empire", "Every empire")
    o.pick("Tile", "A3")
    o.pick("Turn", "Turn 2")
    assert [text[:8] for text in happenings(o)] == ["Battle 2", "Battle 2"]
    assert "Turn 2: passed to Red." in o.reads()
    o.pick("Tile", "Every tile")
    o.pick("Turn", "Every turn")
    choose_entry(o, TAKES_A2)
    assert "Capture roll (2D6): 3, 4 (typed in)" in o.reads()

    o.click("Show the map then")
    assert tiles_held(o) == {RED: 3, BLUE: 3, GREEN: 3}
    o.click("Earlier")
    assert tiles_held(o) == {RED: 2, BLUE: 4, GREEN: 3}
    o.find("Moment").setFocus()
    o.press("End")
    assert tiles_held(o) == {RED: 4, BLUE: 2, GREEN: 3}
    o.press("Home")
    assert not o.find("Earlier").isEnabled()
    chart = o.find("Territory over time")
    assert chart.accessibleDescription() == "Red: 2, 3, 4. Blue: 4, 3, 2. Green: 3, 3, 3."
    o.click_row("Standings", "Blue")
    assert "Began with 4 tiles, and now holds 2." in o.reads()
    assert "Turn 1: lost A2." in o.reads()
    o.click_tile("A2")
    assert "At first it belonged to Blue." in o.reads()
    assert (o.position.snapshot(), war.read_bytes()) == before


def test_a_correction_is_previewed_decided_and_undone(organiser, war):
    o = organiser.launch(war)
    before = o.position.snapshot()
    o.click("History")
    choose_entry(o, TAKES_A2)
    o.click("Correct this result")
    assert not o.find("Correct the result").isEnabled()
    o.click("Blue won")
    assert "A2 passes from Red to Blue" in o.reads()
    assert "Training needs a command bastion" in o.reads()
    assert list(o.canvas.marks.changes) == [at("A2")]
    o.click("Drop: Battle 2: Red attacks A3, held by Blue")
    assert list(o.canvas.marks.changes) == [at("A2"), at("A3")]
    assert "CANNOT BE KEPT" in o.reads()
    assert o.position.snapshot() == before

    o.click("Correct the result")
    assert (o.owner("A2"), o.owner("A3"), o.position.unit(1).veteran) == ("Blue", "Blue", True)
    assert {
        f"[revised] {TAKES_A2}",
        "[now] Battle 1: Blue holds A2 against Red",
        "[dropped] Battle 2: Red beats Blue and takes A3",
    } <= set(happenings(o))
    o.press("Ctrl+Z")
    assert o.position.snapshot() == before
    assert TAKES_A2 in happenings(o)


def test_dice_that_were_never_rolled_are_typed_on_confirming(organiser, war):
    o = organiser.launch(war)
    o.window.view.campaign.correction_wanted.emit(3)
    o.settle()
    o.click("Green won")
    assert "if the capture roll succeeds" in o.reads()
    o.roll("Correct the result", [5, 6])
    assert (o.owner("A4"), o.position.battle(3).capture_roll.dice.faces) == ("Green", (5, 6))
    o.click("The map through time")
    assert tiles_held(o)[GREEN] == 4


def test_the_steps_of_a_game_are_folded_away(organiser, war):
    document = Document(war)
    document.do(actions.DeclareAttack(BLUE, at("A5")))
    steps = (actions.TakeStep(4, step) for step in any_steps(random.Random(0), [1]))
    taken = document.do(next(step for step in steps if not step.refusal(document.position)))
    o = organiser.launch(war)
    o.click("History")
    assert taken.title not in happenings(o)
    o.click("Game steps and attendance")
    assert happenings(o)[0] == taken.title


def test_a_one_off_battle_has_a_log_and_can_be_corrected(organiser, tmp_path):
    arranged = actions.ArrangeOneOff(actions.OneOffSide("Orks"), actions.OneOffSide("Tau"))
    document = Document.create(tmp_path / "Game.hexfront", arranged)
    result = document.do(actions.RecordResult(1, Side.ATTACKER))
    o = organiser.launch(document.path)
    o.click("History")
    choose_entry(o, result.title)
    o.click("Correct this result")
    o.click("A draw")
    o.click("Correct the result")
    assert "[now] Battle 1: a draw" in happenings(o)


def test_a_mistyped_die_the_army_and_the_losses_are_corrected(organiser, tmp_path):
    document = Document.create(tmp_path / "War.hexfront", founding(MAP))
    document.do(actions.ListArmy(RED, units("Boyz")))
    document.do(actions.ListArmy(RED, units("Grots", "Kans"), "Reserve"))
    document.do(actions.DeclareAttack(RED, at("A2")))
    document.do(actions.RecordResult(1, Side.ATTACKER, (1,), armies=(1,)), [1, 1])
    o = organiser.launch(document.path)
    o.click("History")
    choose_entry(o, "Battle 1: Red beats")
    o.click("Correct this result")
    o.fill("Right dice for Capture roll", "6")
    assert "Too few dice" in o.reads()
    assert not o.find("Correct the result").isEnabled()
    o.type(",5")
    assert "A2 passes from Blue to Red" in o.reads()
    o.click("Armies and losses")
    o.pick("Army of the attacker", "Reserve")
    o.click("Kans")
    assert "Losses: Red lost Kans (was: Red lost Boyz)." in o.reads()
    o.fill("Score of Red", "12")
    o.fill("Score of Blue", "7")
    o.click("Correct the result")
    battle = o.position.battle(1)
    assert (o.owner("A2"), battle.capture_roll.dice.faces) == ("Red", (6, 5))
    assert (battle.army_of(RED), battle.report.scores) == (2, (12, 7))
    assert [unit.name for unit in battle.report.attacker.fallen] == ["Kans"]


def test_the_die_of_a_training_is_corrected(organiser, war):
    o = organiser.launch(war)
    o.click("History")
    choose_entry(o, "Red trains")
    o.click("Correct these dice")
    (roll,) = o.document.timeline.entries[6].rolls_used()
    o.fill(f"Right dice for {roll.purpose}", "1")
    o.click("Correct the dice")
    assert not o.position.unit(1).veteran


def test_the_preview_gives_a_counter_attack_or_says_why_not(organiser, war):
    o = organiser.launch(war)
    o.click("History")
    choose_entry(o, TAKES_A2)
    o.click("Correct this result")
    o.click("Blue won")
    assert "Blue gets no counter-attack." in o.reads()
    o.click("Cancel")
    choose_entry(o, "Battle 2: Red beats")
    o.click("Correct this result")
    o.click("Blue won")
    assert "Blue gains the right to counter-attack after battle 2." in o.reads()


def test_the_results_of_a_sheet_are_kept_or_dropped_one_by_one(organiser, tmp_path):
    tiles = "A1 red; A2 blue; A3 green; A4 blue; A5 green; A6 blue"
    document = Document.create(tmp_path / "War.hexfront", founding(tiles, attacks_per_turn=4))
    document.do(actions.DeclareAttack(RED, at("A2")))
    document.do(actions.RecordResult(1, Side.ATTACKER), [1, 1])
    for place in ("A2", "A4"):
        document.do(actions.DeclareAttack(GREEN, at(place)))
    won = (actions.RecordResult(battle, Side.ATTACKER) for battle in (2, 3))
    document.do(actions.RecordResults(tuple(actions.ReportedResult(r, (6, 6)) for r in won)))
    o = organiser.launch(document.path)
    o.click("History")
    choose_entry(o, "Battle 1: Red beats")
    o.click("Correct this result")
    o.fill("Right dice for Capture roll", "6,6")
    o.click("Drop: Green wins battle 2 (taking A2)")
    o.click("Correct the result")
    assert (o.owner("A2"), o.owner("A4")) == ("Red", "Green")


def test_a_slow_history_shows_progress_and_can_be_cancelled(organiser, war, monkeypatch):
    report, seen, cancelling = progress_dialog.ProgressDialog.report, set(), True

    def watched(dialog, share):
        report(dialog, share)
        seen.add(dialog.findChild(QProgressBar).accessibleName())
        if cancelling:
            dialog.reject()
        else:
            assert dialog.isVisible()

    o = organiser.launch(war)
    monkeypatch.setattr(progress_dialog, "SECONDS_BEFORE_SHOWING", 0)
    monkeypatch.setattr(progress_dialog.ProgressDialog, "report", watched)
    o.click("History")
    assert "Reading the log was cancelled." in o.reads()
    cancelling = False
    o.click("Read the log")
    assert TAKES_A2 in happenings(o)
    cancelling = True
    o.click("The map through time")
    assert TAKES_A2 in happenings(o)
    cancelling = False
    choose_entry(o, TAKES_A2)
    o.click("Correct this result")
    cancelling = True
    o.click("Blue won")
    assert "The preview was cancelled." in o.reads()
    assert not o.find("Correct the result").isEnabled()
    assert seen == {"Reading the log…", "Replaying the campaign…", "Working out what would change…"}
