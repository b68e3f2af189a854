"""The optional Epic rules and the reference, through the real window."""

import pytest

from campaign.battle import GameSystem
from campaign.battle.epic_40000.detachment_steps import AddDetachment
from campaign.battle.epic_40000.turn_steps import NextTurn
from campaign.battle.side import Side
from campaign.document import Document
from campaign.play.actions import ArrangeOneOff, TakeStep
from campaign.play.actions.one_off import OneOffSide
from ui.views.battle_sheet import content
from ui.widgets.battle.rules_reference import RulesReference


@pytest.fixture
def battle(organiser, tmp_path):
    def open_at(page, attacker="Space Marines", defender="Tyranids"):
        one_off = ArrangeOneOff(OneOffSide(attacker), OneOffSide(defender), system=GameSystem.EPIC)
        document = Document.create(tmp_path / "air.hexfront", one_off)
        document.do(TakeStep(1, AddDetachment(Side.ATTACKER, "Terminators", 220, 4)))
        organiser.launch(document.path).click(page)
        return organiser

    return open_at


def next_turn(o):
    o.window.view.campaign.do_quietly(TakeStep(1, NextTurn()))
    o.settle()


def add_flight(o, name, side, numbers=()):
    o.pick("Side", side)
    o.fill("Name", name)
    for label, number in dict(numbers).items():
        o.fill(label, str(number))
    o.click("Add the flight")


def test_the_marines_get_out(battle):
    o = battle("Scenario")
    o.click("Get Us Out of Here!")
    o.fill("The Marines' points", "800")
    assert "allows the Marines 750 points: they are 50 over" in o.reads()
    o.click("Air and drops")
    add_flight(o, "Thunderhawk", "Space Marines")
    next_turn(o)
    o.click("Thunderhawk arrives")
    o.click("Evac")
    o.fill("Distance to the flyer (cm)", "16")
    assert "must be within 15 cm" in o.reads()
    o.fill("Distance to the flyer (cm)", "15")
    o.click("Not hit: lift them off")
    assert "The scenario adds 5 to army morale" in o.reads()
    assert o.find("Distance to the flyer (cm)").value() == 15
    o.click("Take back")
    o.roll("Hit on the ground", [1, 4, 5, 3])
    assert "2 of 4 aboard escape" in o.reads()
    o.click("Scenario")
    o.click("Terminators leaves the table")
    assert "got away: +5" in o.reads()
    sheet = content.sheet(o.position, o.position.battles[1])
    assert {"Get Us Out of Here!", "Flyers"} <= {each.title for each in sheet.sections}


def test_a_raid_on_an_airbase(battle):
    o = battle("Air and drops")
    add_flight(o, "Marauders", "Space Marines")
    add_flight(o, "Harridans", "Tyranids", {"Flyers in it": 2, "Intercept": 2})
    next_turn(o)
    o.click("Counterstrike")
    o.click("Switch on counterstrike")
    o.fill("Heavy barrages", "3")
    assert "= 12 FP" in o.reads()
    assert "clear on 2 or less, 33%" in o.reads()
    o.click("Flyers")
    o.pick("Mission of Marauders", "Counterstrike")
    o.click("Counterstrike")
    o.roll("Scramble", [2, 3])
    o.click("Hit one of Harridans")
    assert "Harridans (1)\nclear" in o.reads()


def test_cargo_gargoyles_and_teleporters(battle):
    o = battle("Air and drops")
    o.click("Gargoyles that may land")
    add_flight(o, "Brood", "Tyranids")
    next_turn(o)
    o.click("Cargo")
    o.fill("Rhinos", "1")
    assert "both players must agree" in o.reads()
    o.fill("Infantry stands", "2")
    assert "fits the Intrepid load" in o.reads()
    o.click("Gargoyles and Hawks")
    o.click("Land Brood")
    assert "on the ground" in o.reads()
    o.click("Teleporting")
    o.pick("Detachment", "Terminators (4)")
    o.click("Number the stands")
    o.pick("Stand 3", "Lost off the table")
    o.click("The rest landed")
    assert "3 safe, 1 lost" in o.reads()


def test_the_purgation(battle):
    o = battle("Scenario", "Imperial Guard", "Eldar")
    o.click("The Purgation of XCV-78")
    assert "250 short" in o.reads()
    o.roll("Roll D3 for how many", [1])
    o.roll("Fire an orbital barrage", [2, 3, 4])
    assert "An orbital barrage of 9 FP" in o.reads()
    assert not o.find("Fire an orbital barrage").isEnabled()
    o.pick("Blitzkrieg's result", "Eldar won")
    assert o.position.battles[1].game.declared_winner is Side.DEFENDER


def test_one_reference_window_opens_at_each_tools_rule(battle):
    o = battle("Air and drops")
    o.click("Cargo")
    o.click("Rules for thunderhawk")
    assert "Only three vehicles on Rhino hulls" in o.reads()
    o.click("Teleporting")
    o.click("Rules for teleporting")
    (window,) = o.window.findChildren(RulesReference)
    assert not window.isModal()
    assert "Rhino hulls" not in o.reads()
    o.find("Search the rules").setText("zzyzx")
    assert "No rule has those words" in o.reads()
