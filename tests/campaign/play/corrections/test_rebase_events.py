import inspect
import re
from typing import get_args

import pytest

from campaign.armies import Army, Unit
from campaign.battle import Side
from campaign.planet import Tile
from campaign.planet.backdrop import Placement
from campaign.play import actions, events
from campaign.play.corrections import correction, rebase_events
from campaign.play.corrections.correction import Correction
from campaign.rules.records import Bye, Expansion
from tests.positions import BLUE, RED, Game, at, units

NOBODY = 9


def test_every_kind_of_event_is_checked_by_name():
    listed = re.findall(r"events\.(\w+)\(", inspect.getsource(rebase_events._can_apply))
    assert sorted(listed) == sorted(kind.__name__ for kind in get_args(events.AnyEvent))


def expanded(turn, empire, place):
    return events.Expanded(Expansion(1, turn, empire, at(place)))


@pytest.mark.parametrize(
    ("sound", "unsound"),
    [
        (events.TileTaken(at("A2"), RED), events.TileTaken(at("A3"), RED)),
        (events.TileTaken(at("A2"), RED), events.TileTaken(at("A2"), NOBODY)),
        (expanded(1, RED, "A2"), expanded(2, RED, "A2")),
        (expanded(1, RED, "A2"), expanded(1, RED, "A3")),
        (events.ByeTaken(Bye(1, 1, RED)), events.ByeTaken(Bye(1, 2, RED))),
        (events.ByeTaken(Bye(1, 1, RED)), events.ByeTaken(Bye(1, 1, NOBODY))),
        (events.TilesSet((Tile(at("B1")),)), events.TilesSet((Tile(at("B1"), owner=NOBODY),))),
        (events.ArmySet(Army(2, RED, "Reserve")), events.ArmySet(Army(2, NOBODY, "Reserve"))),
        (
            events.ArmySet(Army(2, RED, "Reserve", (Unit(2, "Nobz"),))),
            events.ArmySet(Army(2, RED, "Reserve", (Unit(1, "Boyz"),))),
        ),
        (events.CampaignWon((RED,)), events.CampaignWon((NOBODY,))),
        (events.BackdropSet(None), events.BackdropPlaced(Placement(0, 1, 2, 0.5))),
    ],
)
def test_an_event_fits_only_if_what_it_refers_to_is_there(sound, unsound):
    game = Game("A1 red; A2 blue; A3 water")
    game.do(actions.ListArmy(RED, units("Boyz")))
    step = game.timeline.steps[-1]
    assert rebase_events.fits([sound], step, game.position)
    assert not rebase_events.fits([unsound], step, game.position)


def test_renaming_an_army_does_not_bring_it_back_from_a_dropped_battle():
    game = Game("A1 red; A2 blue; A3 blue", attacks_per_turn=2)
    game.fight(RED, "A2", Side.ATTACKER, [6, 6])
    declared = len(game.timeline.entries) + 1
    game.fight(RED, "A3")
    game.do(actions.NameSurvivors(2, BLUE, units("Nobz")))
    game.do(actions.RenameArmy(1, "Ladz"))
    wanted = Correction(1, None, {declared: False}, keep_the_rest=True)
    preview = correction.preview(game.timeline, wanted)
    assert not preview.conflicts[-1].can_keep
    assert not preview.position.armies
