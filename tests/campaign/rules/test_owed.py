import pytest

from campaign.battle import Side
from campaign.errors import Illegal
from campaign.play.actions import (
    Build,
    Claim,
    CounterAttackTile,
    ListArmy,
    NameSurvivors,
    PlayOn,
    Train,
)
from campaign.rules.owed import OwedKind, still_owed
from tests.campaign.play.corrections.test_correction import conflicts, correct
from tests.positions import BLUE, RED, Game, at, units

MAP = "A1 red; A2 red; A3 blue bastion; A4 blue; A5; A6; A7; A8"
COUNTER, TRAIN, EXPAND = OwedKind.COUNTER_ATTACK, OwedKind.TRAIN, OwedKind.EXPAND
USES = (CounterAttackTile(1, at("A2")), Train(BLUE), Claim(BLUE, at("A5")))


def after_a_defence(**settings):
    """Blue has held A3 in battle 1, and has earned one of everything."""
    game = Game(MAP, **settings)
    game.do(ListArmy(BLUE, units("Boyz")))
    game.fight(RED, "A3", Side.DEFENDER)
    return game


def owed_to(game, empire):
    owed = still_owed(game.position)
    return [(due.kind, due.battle, due.times, due.carried) for due in owed if due.empire == empire]


def use_everything(game):
    for action, dice in zip(USES, ([6, 6], [4], []), strict=True):
        game.do(action, dice)


def test_what_is_owed_lapses_unless_it_is_carried_over():
    game = after_a_defence()
    game.end_turn()
    assert still_owed(game.position) == []
    assert all(action.refusal(game.position) for action in USES)


def test_what_is_carried_over_is_used_once_with_no_new_battle():
    game = after_a_defence()
    game.end_turn(carry_owed=True)
    assert owed_to(game, BLUE) == [
        (COUNTER, 1, 1, True),
        (TRAIN, 1, 1, True),
        (EXPAND, None, 1, True),
    ]
    use_everything(game)
    assert (game.owner("A2"), game.owner("A5")) == (BLUE, BLUE)
    assert game.position.unit(1).veteran
    assert owed_to(game, BLUE) == []
    for again in (CounterAttackTile(1, at("A1")), Train(BLUE), Claim(BLUE, at("A6"))):
        assert again.refusal(game.position)


def test_what_was_used_is_not_carried_over():
    game = after_a_defence()
    use_everything(game)
    game.end_turn(carry_owed=True)
    assert owed_to(game, BLUE) == []
    assert owed_to(game, RED) == [(EXPAND, None, 1, True)]


@pytest.mark.parametrize("carried_first", [True, False])
def test_it_is_in_addition_to_what_the_next_turn_earns(carried_first):
    game = after_a_defence()
    game.end_turn(carry_owed=True)
    if carried_first:
        use_everything(game)
    game.fight(RED, "A3", Side.DEFENDER)
    if not carried_first:
        use_everything(game)
    assert owed_to(game, BLUE) == [
        (COUNTER, 2, 1, False),
        (TRAIN, 2, 1, False),
        (EXPAND, None, 1, False),
    ]
    game.do(Train(BLUE), [1])
    game.do(Build(BLUE, at("A4"), "power station"))
    assert [done.battle for done in game.position.trainings.values()] == [1, 2]
    assert "once a turn" in Train(BLUE).refusal(game.position)
    assert "no more" in Claim(BLUE, at("A6")).refusal(game.position)


def test_a_carried_training_is_not_a_second_one_for_this_turns_battle():
    game = after_a_defence()
    game.end_turn(carry_owed=True)
    game.fight(RED, "A3")
    game.do(Train(BLUE, battle=2), [1])
    assert "once a turn" in Train(BLUE, battle=2).refusal(game.position)
    assert game.do(Train(BLUE), [1]).title == "Blue trains Boyz after battle 1, without success"


def test_two_battles_in_a_turn_carry_one_training_after_either():
    game = after_a_defence()
    game.fight(RED, "A3")
    game.end_turn(carry_owed=True)
    game.do(Train(BLUE, battle=1), [1])
    assert "once a turn" in Train(BLUE, battle=2).refusal(game.position)


def test_survivors_can_be_named_for_a_carried_training():
    game = Game(MAP)
    game.fight(RED, "A3")
    game.end_turn(carry_owed=True)
    game.do(NameSurvivors(1, BLUE, units("Grots")))
    game.do(Train(BLUE), [4])
    assert game.position.unit(1).veteran


def test_it_lapses_a_turn_later_unless_it_is_carried_again():
    game = after_a_defence(expansions_per_turn=2)
    game.do(Claim(BLUE, at("A5")))
    game.end_turn(carry_owed=True)
    game.fight(RED, "A3")
    before = game.position.snapshot()
    game.end_turn()
    assert still_owed(game.position) == []
    game.undo()
    assert game.position.snapshot() == before
    game.end_turn(carry_owed=True)
    assert owed_to(game, BLUE) == [
        (COUNTER, 1, 1, True),
        (TRAIN, 1, 1, True),
        (TRAIN, 2, 1, True),
        (EXPAND, None, 3, True),
    ]


def test_nothing_is_carried_past_the_end_even_if_the_club_plays_on():
    game = after_a_defence(last_turn=2)
    game.end_turn(carry_owed=True)
    game.end_turn(carry_owed=True)
    assert still_owed(game.position) == []
    game.do(PlayOn(1))
    assert still_owed(game.position) == []


def test_a_correction_carries_over_what_the_true_winner_was_denied():
    game = Game(MAP)
    game.fight(RED, "A3")
    game.end_turn(carry_owed=True)
    assert USES[0].refusal(game.position)
    correct(game, 1, Side.DEFENDER)
    game.do(USES[0], [6, 6])
    assert game.owner("A2") == BLUE


def test_a_correction_keeps_the_carried_uses_that_still_hold():
    game = after_a_defence()
    game.end_turn(carry_owed=True)
    use_everything(game)
    (conflict,) = conflicts(game, 1, None)
    assert "Only a defender who wins" in conflict.reason
    correct(game, 1, None, keep_the_rest=False)
    assert (game.owner("A2"), game.owner("A5")) == (RED, BLUE)
    assert game.position.unit(1).veteran
    assert owed_to(game, BLUE) == []


def test_a_correction_that_takes_the_bastion_takes_the_carried_training():
    game = after_a_defence()
    game.end_turn(carry_owed=True)
    game.do(Train(BLUE), [4])
    correct(game, 1, Side.ATTACKER, dice=[6, 6], keep_the_rest=False)
    assert not game.position.unit(1).veteran
    assert owed_to(game, RED) == [(TRAIN, 1, 1, True), (EXPAND, None, 1, True)]
    with pytest.raises(Illegal, match="needs a command bastion"):
        game.do(Train(BLUE))


def test_a_correction_that_ends_the_campaign_carries_nothing():
    game = Game(MAP, victory_tiles=3)
    game.fight(RED, "A3")
    game.end_turn(carry_owed=True)
    correct(game, 1, Side.ATTACKER, dice=[6, 6])
    assert game.position.header.victors == (RED,)
    assert still_owed(game.position) == []
