import random

import pytest

from campaign.battle import Side
from campaign.dice import Roller
from campaign.document import Document
from campaign.errors import Illegal
from campaign.play import actions, battle_effects, map_changes
from campaign.play.corrections import correction
from campaign.play.corrections.correction import Correction
from campaign.play.timeline import Timeline
from tests.campaign.battle.steps import any_steps
from tests.positions import BLUE, GREEN, RED, Game, at, founding, units

ATTACKER, DEFENDER = Side.ATTACKER, Side.DEFENDER
CHAIN = "A1 red; A2 blue bastion; A3 blue; A4 blue; A5 green; A6 green"


def correct(game, battle, winner, dice=None, **answers):
    """Make a correction, checking that it is one step and that its story leads to the present."""
    timeline, before = game.timeline, game.position.snapshot()
    entry = correction.draft(timeline, Correction(battle, winner, **answers), Roller(dice))
    assert game.position.snapshot() == before
    timeline.apply(entry)
    after = game.position.snapshot()
    game.undo()
    assert game.position.snapshot() == before
    timeline.apply(timeline.draft_redo())
    assert game.position.snapshot() == timeline.revised().state.snapshot() == after
    return entry


def conflicts(game, battle, winner, **answers):
    return correction.preview(game.timeline, Correction(battle, winner, **answers)).conflicts


@pytest.fixture
def game():
    """Red has taken A2, with its bastion, in battle 1."""
    game = Game(CHAIN, attacks_per_turn=4)
    game.do(actions.ListArmy(RED, units("Boyz")))
    game.fight(RED, "A2", ATTACKER, [3, 4], scores=(5, 2))
    return game


def test_there_and_back_again_keeps_the_dice_and_the_scores(game):
    game.end_turn()
    before = game.position.snapshot()
    correct(game, 1, DEFENDER, dice=[])
    assert (game.owner("A2"), game.position.turn) == (BLUE, 2)
    correct(game, 1, ATTACKER, dice=[])
    assert game.position.snapshot() == before


def test_a_capture_that_was_never_rolled_is_rolled_once():
    game = Game(CHAIN)
    game.fight(RED, "A2", DEFENDER)
    preview = correction.preview(game.timeline, Correction(1, ATTACKER))
    assert preview.owner_changes == [(at("A2"), BLUE, RED)]
    assert [roll.expression for roll in preview.rolls] == ["2D6"]
    correct(game, 1, ATTACKER, [1, 1])
    correct(game, 1, None)
    assert correct(game, 1, ATTACKER).chances == ()
    assert (game.owner("A2"), game.position.battle(1).capture_roll.dice.faces) == (BLUE, (1, 1))


def test_whether_it_is_refused_never_depends_on_our_dice():
    game = Game("A1 red; A2 blue shield; A3 green")
    game.fight(RED, "A2")
    game.fight(GREEN, "A2")
    for seed in range(20):
        with pytest.raises(Illegal, match="A2 would have belonged to Red"):
            correction.draft(
                game.timeline, Correction(1, ATTACKER), Roller(rng=random.Random(seed))
            )


@pytest.mark.parametrize(("keep", "owner"), [(True, RED), (False, BLUE)])
def test_an_attack_from_a_tile_never_owned(game, keep, owner):
    game.fight(RED, "A3", ATTACKER, [2, 2])
    (conflict,) = conflicts(game, 1, DEFENDER)
    assert "beside A3 that Red would not have owned" in conflict.reason
    with pytest.raises(Illegal, match="Keep or drop"):
        correct(game, 1, DEFENDER)
    correct(game, 1, DEFENDER, keep_the_rest=keep)
    assert (game.owner("A2"), game.owner("A3"), 2 in game.position.battles) == (BLUE, owner, keep)


@pytest.mark.parametrize("keep", [True, False])
def test_training_at_a_bastion_never_held(game, keep):
    trained = game.do(actions.Train(RED, skill="Fleet"), [6])
    game.do(actions.RenameArmy(1, "Ladz"))
    assert "command bastion" in conflicts(game, 1, None)[0].reason
    correct(game, 1, None, keep={trained.position: keep})
    assert (game.position.unit(1).veteran, game.position.army(1).name) == (keep, "Ladz")


def test_a_kept_training_does_not_bring_back_a_dropped_one(game):
    first = game.do(actions.Train(RED, skill="Fleet"), [6])
    game.end_turn()
    game.fight(BLUE, "A1")
    game.do(actions.Train(RED, skill="Stealth"), [6])
    correct(game, 1, None, keep={first.position: False}, keep_the_rest=True)
    assert [skill.name for skill in game.position.unit(1).skills] == ["Stealth"]


def test_a_dropped_attack_takes_its_steps_result_and_training(game):
    battle = game.attack(RED, "A3")
    steps = (actions.TakeStep(battle.id, step) for step in any_steps(random.Random(0), [1]))
    game.do(next(step for step in steps if not step.refusal(game.position)))
    game.result(battle, ATTACKER, [6, 6])
    game.do(actions.Train(RED, battle=2, choose_later=True), [6])
    game.do(actions.ChooseSkill(1, "Fleet"))
    found = conflicts(game, 1, DEFENDER, keep_the_rest=False)
    assert [each.can_keep for each in found] == [True, False, False, False, False]
    assert "dropping 5 later entries" in correct(game, 1, DEFENDER, keep_the_rest=False).title
    assert (list(game.position.battles), list(game.position.trainings)) == ([1], [])
    assert not game.position.unit(1).veteran
    assert game.attack(RED, "A2").id == 3


def test_a_game_already_played_keeps_its_briefing():
    game = Game("A1 red; A2 blue manufactorum; A3 blue; B1 green")
    game.fight(RED, "A2", ATTACKER, [6, 6])
    issued = game.fight(GREEN, "A1").briefing
    assert issued.defender.bonuses.points
    correct(game, 1, DEFENDER)
    assert game.position.battle(2).briefing == issued


def test_a_forfeit_can_go_the_other_way_but_is_never_a_draw():
    game = Game(CHAIN)
    game.do(actions.Award(game.attack(RED, "A2").id, DEFENDER))
    with pytest.raises(Illegal, match="never a draw"):
        correct(game, 1, None)
    correct(game, 1, ATTACKER, [5, 5])
    assert (game.owner("A2"), game.position.battle(1).status) == (RED, "forfeit")


def test_an_edit_changes_only_what_it_changed_at_the_time(game):
    game.edit("A2 red power")
    correct(game, 1, DEFENDER)
    assert (game.owner("A2"), game.position.tile(at("A2")).building) == (BLUE, "power station")


def test_an_edit_outlives_the_dropped_battle_that_it_voided(game):
    game.attack(RED, "A3")
    game.edit("A3 water", void_battles=True)
    correct(game, 1, DEFENDER, keep_the_rest=False)
    assert game.position.tile(at("A3")).is_water


def test_a_list_that_now_makes_more_units_takes_no_other_army_s_ids(game):
    game.fight(RED, "A3")
    game.do(actions.NameSurvivors(2, BLUE, units("Nobz")))
    game.do(actions.ListArmy(BLUE, units("Nobz")))
    game.do(actions.ListArmy(GREEN, units("Grots")))
    correct(game, 1, DEFENDER, keep_the_rest=False)
    armies = game.position.armies.values()
    assert {army.empire: [unit.name for unit in army.units] for army in armies} == {
        RED: ["Boyz"],
        BLUE: ["Nobz"],
        GREEN: ["Grots"],
    }
    assert len({unit.id for army in armies for unit in army.units}) == 3


def test_results_recorded_together_are_corrected_and_dropped_one_by_one(game):
    battles = [game.attack(*each) for each in ((RED, "A3"), (GREEN, "A4"), (BLUE, "A5"))]
    won = (actions.ReportedResult(actions.RecordResult(b.id, ATTACKER), (4, 4)) for b in battles)
    game.do(actions.RecordResults(tuple(won)))
    correct(game, 3, None, dice=[])
    correct(game, 1, None, dice=[], keep_the_rest=False)
    assert [game.owner(each) for each in ("A2", "A3", "A4", "A5")] == [BLUE, BLUE, BLUE, BLUE]
    correct(game, 4, None, dice=[])
    correct(game, 3, ATTACKER, dice=[])
    assert [game.owner(each) for each in ("A4", "A5")] == [GREEN, GREEN]


def test_a_correction_after_victory_changes_the_victor():
    game = Game("A1 red; A2 blue; A3 blue", last_turn=1)
    game.fight(RED, "A2", ATTACKER, [3, 3])
    game.end_turn()
    assert game.position.header.victors == (RED,)
    correct(game, 1, DEFENDER)
    assert game.position.header.victors == (BLUE,)


@pytest.mark.parametrize(("keep", "victors", "turn"), [(True, (), 2), (False, (RED,), 1)])
def test_a_victory_that_would_have_come_sooner(keep, victors, turn):
    game = Game("A1 red; A2 blue; A3 green; B1 red", victory_tiles=3)
    game.fight(RED, "A2")
    game.end_turn()
    game.fight(GREEN, "A1")
    correct(game, 1, ATTACKER, [6, 6], keep_the_rest=keep)
    assert (game.position.header.victors, game.position.turn) == (victors, turn)
    assert (2 in game.position.battles) == keep


def test_the_results_screen_and_the_changes_tell_the_corrected_story(game):
    game.fight(GREEN, "A4")
    correct(game, 1, DEFENDER)
    correct(game, 2, ATTACKER, [5, 5])
    assert list(map_changes.this_turn(game.timeline)) == [at("A4")]
    before, after = battle_effects.of_result(game.timeline, game.position.battle(2))
    assert (before.standings[BLUE].tiles, after.standings[BLUE].tiles) == (3, 2)


def test_a_reopened_file_can_be_corrected_again_and_undone(tmp_path):
    document = Document.create(tmp_path / "war.hexfront", founding(CHAIN, attacks_per_turn=2))
    for number, place in enumerate(("A2", "A3"), 1):
        document.do(actions.DeclareAttack(RED, at(place)))
        document.do(actions.RecordResult(number, ATTACKER), [3, 3])
    before = document.position.snapshot()
    document.correct(Correction(1, None, keep_the_rest=False))
    reopened = Document(document.path)
    assert reopened.position.snapshot() == document.position.snapshot()
    reopened.correct(Correction(1, ATTACKER), [])
    assert [reopened.position.tile(at(each)).owner for each in ("A2", "A3")] == [RED, BLUE]
    reopened.undo()
    reopened.undo()
    assert Timeline(Document(document.path).timeline.entries).state.snapshot() == before
