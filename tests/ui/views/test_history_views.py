import pytest

from campaign.battle import Side
from campaign.play import history_log
from campaign.play.corrections.correction import Correction, preview
from campaign.play.past_positions import Past
from tests.positions import BLUE, GREEN, RED, Game, at
from ui.views import corrections, history, log_rows
from ui.views.corrections import CorrectionPreview


@pytest.fixture
def game():
    """Red takes A2 from Blue in turn 1, and Green draws with Blue in turn 2."""
    game = Game("A1 red; A2 blue; A3 blue; A4 green")
    game.fight(RED, "A2", Side.ATTACKER, [3, 4])
    game.end_turn()
    game.fight(GREEN, "A3")
    return game


def test_an_empires_history(game):
    assert history.of_empire(game.position, Past(game.timeline), BLUE).lines == (
        "Began with 2 tiles, and now holds 1.",
        "Won 0, drew 1 and lost 1.",
        "Turn 1: lost A2.",
    )


def test_a_tiles_history(game):
    assert history.of_tile(game.position, Past(game.timeline), at("A2")).lines == (
        "At first it belonged to Blue.",
        "Turn 1: battle 1. Red won and took the tile.",
        "Turn 1: passed to Red.",
    )


def test_an_undone_entry_stays_in_the_log_with_its_dice():
    game = Game("A1 red; A2 blue")
    game.fight(RED, "A2", Side.ATTACKER, [3, 4])
    game.undo()
    (row,) = log_rows.versions(history_log.lines(game.timeline)[-2])
    assert row.text == "[undone] Battle 1: Red beats Blue and takes A2"
    assert (row.dice, row.superseded, row.set_aside) == ("3, 4 (typed in)", True, True)


def test_the_winner_as_entered_can_be_chosen_too(game):
    position, battle = game.position, game.position.battle(1)
    choices = corrections.choices(position, battle)
    assert corrections.heading(game.timeline, Correction(1, Side.ATTACKER)) == (
        "Correct battle 1",
        "Turn 1: Red against Blue, for A2.",
    )
    assert [(each.victor, each.as_entered, bool(each.refusal)) for each in choices] == [
        ("Red", True, False),
        ("", False, False),
        ("Blue", False, False),
    ]


def test_a_correction_that_gives_a_tile_back_needs_no_dice(game):
    shown = CorrectionPreview.of(preview(game.timeline, Correction(1, Side.DEFENDER)))
    assert [(each.sentence, each.label) for each in shown.owner_changes] == [
        ("A2 passes from Red to Blue", "Was RE")
    ]
    assert (shown.assumption, shown.lost) == ("", ())


def test_a_correction_to_an_attackers_win_assumes_its_capture_roll(game):
    shown = CorrectionPreview.of(preview(game.timeline, Correction(2, Side.ATTACKER)))
    assert [each.sentence for each in shown.owner_changes] == ["A3 passes from Blue to Green"]
    assert shown.assumption == "This is what follows if the capture roll succeeds."
