"""Deadlines, and playing on after a victory."""

from datetime import date

import pytest

from campaign.errors import Illegal
from campaign.play import actions
from campaign.rules.records import Status
from tests.positions import BLUE, RED, Game

MAP = "A1 red bastion; A2 blue; A3 green; A4 blue bastion; A5 blue; B1; B2 hive"


def test_a_deadline_binds_nobody_and_lapses_with_its_turn():
    game = Game(MAP)
    game.do(actions.SetDeadline(date(2001, 1, 1)))
    assert game.fight(RED, "A2").status is Status.PLAYED
    assert game.position.header.deadline == date(2001, 1, 1)
    game.end_turn()
    assert game.position.header.deadline is None


@pytest.mark.parametrize("setting", [{"last_turn": 1}, {"victory_tiles": 3}])
def test_playing_on_gives_that_many_more_turns(setting):
    game = Game(MAP, **setting)
    with pytest.raises(Illegal, match="not over"):
        game.do(actions.PlayOn(2))
    game.end_turn()
    game.do(actions.PlayOn(2))
    game.end_turn()
    assert (game.position.turn, game.position.header.victors) == (3, ())
    game.end_turn()
    assert game.position.header.victors == (BLUE,)
