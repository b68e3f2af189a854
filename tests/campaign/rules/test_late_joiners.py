from collections import Counter

import pytest

from campaign.battle import Side
from campaign.errors import Refusal
from campaign.play import actions
from campaign.play.founders import founders_share
from campaign.rules.empire import Empire
from campaign.rules.late_joiners import StartingShare, missing_features
from tests.positions import RED, Game, at

MAP = """
    A1 red spaceport power;  B1 blue spaceport power;  C1 green power;      D1;  E1 water
    A2 red bastion;          B2 blue bastion;          C2 green spaceport;  D2 power
    A3 red;                  B3 blue manufactorum;     C3;                  D3
"""
GOLD = Empire(0, "Gold", "Orks", "#ccaa00")
FREE = tuple(map(at, ("D1", "D2", "D3")))


def test_the_founders_share_is_the_middle_one_as_play_began():
    game = Game(MAP)
    game.fight(RED, "B1", Side.ATTACKER, [6, 6])
    game.edit("B2 red")
    share = founders_share(game.timeline)
    assert share.tiles == 3
    assert +share.features == {
        "spaceport": 1,
        "power station": 1,
        "command bastion": 1,
    }
    assert game.owner("B1") == RED


def test_a_newcomer_is_built_only_what_its_tiles_lack():
    game = Game(MAP)
    features = missing_features(game.position, FREE, founders_share(game.timeline))
    game.do(actions.Join(GOLD, FREE, *features))
    held = Counter(each for place in FREE for each in game.position.tile(place).features)
    assert held == {"spaceport": 1, "power station": 1, "command bastion": 1}
    assert {game.position.tile(place).owner for place in FREE} == {4}


def test_short_of_room_every_kind_is_built_before_a_second_of_any():
    share = StartingShare(9, Counter({"power station": 3, "command bastion": 1}))
    buildings, _ = missing_features(Game(MAP).position, [at("C3"), at("D3")], share)
    assert {kind for _, kind in buildings} == {"power station", "command bastion"}


def test_a_newcomer_builds_on_nobody_elses_land():
    with pytest.raises(Refusal, match="only on its tiles, not A3"):
        Game(MAP).do(actions.Join(GOLD, FREE, ((at("A3"), "manufactorum"),)))
