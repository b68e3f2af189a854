import re

import pytest

from campaign.battle import GameSystem, Side
from campaign.play import actions
from tests.positions import RED, Game, units
from ui.views.battle_sheet import chat_text, content

MAP = "A1 red spaceport power; A2 blue; A3 blue hive; B1 red bastion; B2 red; C1 blue manufactorum"
OLD_TERMS = "front armour|assault phase|routed|immobilised|independent char|HQ|Heavy Support|Troops"


def words(game, number=1):
    sheet = content.sheet(game.position, game.position.battles[number])
    return " ".join(line for section in sheet.sections for line in chat_text.lines(section))


def declared(system, tile, *, planetstrike=False):
    game = Game(MAP, system=system)
    game.attack(RED, tile, planetstrike=planetstrike)
    return game


def test_a_current_sheet_has_no_old_edition_terms_in_any_mission():
    game = declared(GameSystem.CURRENT, "A2")
    for mission in game.position.rules.battles.missions:
        game.do(actions.ChooseMissions(1, mission.name, mission.name))
        assert re.findall(OLD_TERMS, words(game)) == []
    game.do(actions.ChooseSystem(1, GameSystem.CLASSIC))
    assert "independent characters" in words(game)


@pytest.mark.parametrize(("tile", "planetstrike"), [("A2", True), ("C1", True), ("A3", False)])
def test_a_landing_says_where_its_stratagems_and_firestorm_are_explained(tile, planetstrike):
    said = words(declared(GameSystem.CURRENT, tile, planetstrike=planetstrike))
    assert "are in the Planetstrike expansion" in said
    assert re.findall(OLD_TERMS, said) == []


@pytest.mark.parametrize("system", GameSystem)
def test_our_own_mission_keeps_only_the_bonuses_and_the_stakes(system):
    game = declared(system, "A2")
    game.do(actions.UseOwnMission(1))
    sheet = content.sheet(game.position, game.position.battles[1])
    titles = [section.title for section in sheet.sections]
    assert titles == ["", "Our own mission", "At stake", "Result", "Before you leave"]
    assert "Force chart" not in words(game)
    assert "takes A2 on 3+" in words(game)


def test_a_list_over_the_limit_is_flagged():
    game = declared(GameSystem.CURRENT, "A2")
    (tank,) = units("Tank")
    game.do(actions.ListArmy(RED, (tank.but(points=1200),)))
    assert "over the limit" not in words(game)
    game.do(actions.SetBattlePoints(1, 1000))
    assert "200 points over the limit of 1,000" in words(game)


def test_the_sheet_has_boxes_for_what_is_owed_and_can_be_earned():
    game = Game(MAP)
    game.fight(RED, "A2", Side.DEFENDER)
    game.attack(RED, "C1")
    *_, section = content.sheet(game.position, game.position.battles[2]).sections
    boxes = [line.text for line in section.columns[1].items if line.tick]
    assert {"Counter-attack, if you win", "Still owed: counter-attack after battle 1"} <= set(boxes)
