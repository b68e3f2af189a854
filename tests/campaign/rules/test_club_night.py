import pytest

from campaign.battle import Side
from campaign.errors import Refusal
from campaign.play import actions
from campaign.play.actions import SetAttendance
from campaign.rules import club_night
from campaign.rules.evening import Table
from tests.campaign.rules.test_pairings import club


def seating(game):
    return club_night.seating(game.position, club_night.current(game.position))


def tables(game):
    return {table.number: set(table.leads) for table in seating(game).tables}


def evening_of(size, here=None):
    game = club(size)
    game.do(SetAttendance(tuple(range(1, (here or size) + 1))))
    return game


def test_tables_keep_their_numbers_whatever_is_declared_settled_or_undone():
    game, first = evening_of(6), {1: {1, 2}, 2: {3, 4}, 3: {5, 6}}
    last = game.attack(6, "A5")
    assert (tables(game), seating(game).playing) == (first, {last.id})
    game.fight(3, "A4")
    assert (tables(game), seating(game).resting) == (first, {3, 4})
    for _ in range(3):
        game.undo()
        assert tables(game) == first


def test_a_battle_from_the_map_takes_the_table_of_one_of_its_players():
    game = evening_of(6)
    game.attack(3, "A5")
    assert tables(game) == {1: {1, 2}, 2: {3, 5}, 3: {4, 6}}


def test_a_second_game_is_given_only_when_asked_for_and_is_no_rematch():
    game = evening_of(4)
    game.fight(1, "A2")
    game.fight(3, "A4")
    assert (seating(game).suggested, seating(game).left_out) == ([], ())
    game.do(SetAttendance((1, 2), another_game=True))
    assert (seating(game).suggested, seating(game).left_out) == ([], (1, 2))
    game.do(SetAttendance((4,), another_game=True))
    assert tables(game)[3] == {1, 4}
    game.fight(4, "A1")
    assert (seating(game).resting, seating(game).left_out) == ({1, 3, 4}, (2,))


def test_a_late_arrival_disturbs_no_table_once_play_has_begun():
    game = club(6)
    game.fight(3, "A4")
    game.end_turn()
    game.do(SetAttendance((1, 2, 3, 4), tables=(Table(1, 1, 2), Table(2, 3, 4))))
    game.attack(1, "A2")
    game.do(SetAttendance((5,)))
    assert (tables(game), seating(game).left_out) == ({1: {1, 2}, 2: {3, 4}}, (5,))
    game.do(SetAttendance((6,)))
    assert tables(game) == {1: {1, 2}, 2: {3, 4}, 3: {5, 6}}


@pytest.mark.parametrize("way", [actions.VoidBattle(1), actions.Award(1, Side.ATTACKER)])
def test_a_player_who_is_stood_up_is_paired_again_once_the_battle_is_settled(way):
    game = evening_of(3)
    game.attack(1, "A2")
    game.do(SetAttendance((2,), here=False))
    assert (tables(game), seating(game).playing) == ({1: {1, 2}}, set())
    game.do(way)
    assert tables(game) == {1: {1, 2}, 2: {1, 3}}


def test_a_battle_that_is_carried_over_waits_for_its_players_and_holds_up_neither():
    game = evening_of(3)
    game.attack(1, "A2")
    game.end_turn(carry=(1,))
    assert (tables(game), seating(game).present) == ({1: {1, 2}}, set())
    game.do(SetAttendance((1, 3)))
    assert tables(game) == {1: {1, 2}, 2: {1, 3}}
    game.do(SetAttendance((2,)))
    assert (tables(game), seating(game).playing) == ({1: {1, 2}}, {1})


def test_a_new_evening_keeps_only_the_open_battles():
    game = evening_of(4)
    game.fight(1, "A2")
    game.attack(3, "A4")
    game.do(actions.StartEvening())
    assert (tables(game), seating(game).present) == ({1: {3, 4}}, set())
    game.do(SetAttendance((1, 2)))
    assert tables(game) == {1: {3, 4}, 2: {1, 2}}


@pytest.mark.parametrize(
    ("action", "cause"),
    [
        (SetAttendance((9,)), "no empire 9"),
        (SetAttendance((1,)), "as it is"),
        (SetAttendance(tables=(Table(1, 1, 2, base_points=0),)), "Base points"),
        (SetAttendance(tables=(Table(1, 1, 2), Table(1, 3, 4))), "same number"),
    ],
)
def test_a_senseless_arrangement_is_refused(action, cause):
    with pytest.raises(Refusal, match=cause):
        evening_of(4).do(action)
