"""An upgrade for one engine lasts exactly as long as that engine."""

import pytest

from campaign.armies import Listing
from campaign.armies.engines import Engines
from campaign.battle import GameSystem, Side
from campaign.battle.epic_40000.detachment_steps import CountLosses, MarkEngines
from campaign.battle.epic_40000.turn_steps import SetOption
from campaign.battle.rule_data.epic_40000 import Option
from campaign.errors import Invalid
from campaign.play import actions
from tests.campaign.battle.epic_40000.games import Ground, unit
from tests.positions import RED, Game

TANKS = Listing("Shadowswords", 600, 3)
ON_THE_THIRD = (("turbo-weapon", 3),)


def campaign(copies=1):
    game = Game("A1 red; A2 blue; B1 blue", red="Imperial Guard", system=GameSystem.EPIC)
    game.do(actions.ListArmy(RED, (TANKS,)))
    for _ in range(copies):
        game.do(actions.AwardHonour(1, "Turbo Weapon"))
    return game


def fates(game, tile, engines, count=0):
    battle = game.fight(RED, tile, engines=((1, engines),), casualties=((1, count),))
    return " ".join(each.fate for each in battle.reckonings[0].verdicts)


@pytest.mark.parametrize(
    ("copies", "engines", "count", "expected"),
    [
        (1, Engines((1,)), 0, "lost"),
        (1, Engines((2, 3)), 0, "kept"),
        (1, Engines((1,), ON_THE_THIRD), 0, "kept"),
        (1, Engines((3,), ON_THE_THIRD), 0, "lost"),
        (2, Engines((1,)), 0, "lost kept"),
        (2, Engines((1, 2, 3)), 0, "lost lost"),
        (2, Engines((1,)), 2, "lost unsure"),
        (1, Engines(), 1, "unsure"),
    ],
)
def test_an_upgrade_goes_with_its_engine(copies, engines, count, expected):
    assert fates(campaign(copies), "A2", engines, count) == expected


def test_an_upgrade_stays_on_its_engine_for_the_next_battle():
    game = campaign()
    assert fates(game, "A2", Engines(carriers=ON_THE_THIRD)) == "kept"
    game.do(actions.EditUnit(1, TANKS.but(points=650)))
    assert fates(game, "B1", Engines((3,))) == "lost"


def test_an_engine_that_the_detachment_lacks_is_refused():
    with pytest.raises(Invalid, match="numbered from 1 to 3"):
        fates(campaign(), "A2", Engines((4,)))


def test_naming_engines_in_a_game_keeps_the_count_of_losses_in_step():
    g, red = Ground([unit(1, models=4)]), Side.ATTACKER
    g.step(CountLosses(red, 1, 1))
    for named, count in (((2,), 1), ((2, 4), 2), ((4,), 1)):
        g.step(MarkEngines(red, 1, Engines(named)))
        assert (g.report.attacker.casualties, g.report.engines) == (
            {1: count},
            ((1, Engines(named)),),
        )
    g.step(CountLosses(red, 1, 0))
    assert (g.report.attacker.casualties, g.report.engines) == ({}, ())


def test_no_honour_is_lost_in_a_game_with_honours_switched_off():
    game = campaign()
    battle = game.attack(RED, "A2")
    game.do(actions.TakeStep(battle.id, SetOption(Option.HONOURS, False)))
    game.do(actions.RecordResult(battle.id, None, destroyed=(1,)))
    assert [each.name for each in game.position.unit(1).honours] == ["Turbo Weapon"]
