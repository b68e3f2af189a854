"""A titan on Veridian earns a battle honour, and loses it with its engine."""

import pytest

from campaign.armies import Listing
from campaign.battle import GameSystem
from campaign.document import Document
from campaign.play.actions import ChangeSettings, ListArmy
from ui.drawing import army_roster

UNITS = "Units of Legio"


@pytest.fixture
def o(organiser, veridian):
    document = Document(veridian)
    settings = document.position.settings
    document.do(ChangeSettings(settings.but(system=GameSystem.EPIC, attacks_per_turn=3)))
    legio = (
        Listing("Reaver titan", 500, 1),
        Listing("Shadowswords", 600, 3),
        Listing("Scouts", 80, 4),
    )
    document.do(ListArmy(1, legio, "Legio"))
    return organiser.launch(veridian)


def open_unit(o, name):
    o.click("Armies")
    o.click_row("Standings", "Iron Pact")
    o.click_row(UNITS, name)


def attack(o):
    o.click("Map")
    o.click_row("Standings", "Iron Pact")
    o.click_tile("B4")
    for step in ("Declare attack", "Enter result", "A draw"):
        o.click(step)


def test_an_honour_is_earned_in_one_battle_and_lost_with_its_engine_in_another(o):
    attack(o)
    for step in ("Shadowswords", "Scouts", "Record result"):
        o.click(step)
    o.roll("Train Iron Pact", [4])
    o.pick("Honour for Reaver titan", "Heavy Armor")
    o.click("Learn this")
    assert "Reaver titan: veteran with Heavy Armor" in o.reads()

    open_unit(o, "Reaver")
    assert "Earned in battle 1" in o.reads()
    assert "Damage capacity +4" in o.reads()
    for award in ("Ejection Pods", "Lucky"):
        o.pick("Honour", award)
        o.click("Award")
    assert "Heavy Armor" in army_roster.document(o.position, o.position.army(1)).toPlainText()
    o.click("Roll of honour")
    assert "Heavy Armor" in o.reads()

    attack(o)
    o.click("Reaver titan ★")
    o.fill("Engines lost by Shadowswords", "1\n")
    o.roll("Record result", [2])
    assert "Heavy Armor\n✕ lost\nEjection Pods\n✕ lost\nLucky\n✓ escaped" in o.reads()
    assert "Shadowswords lost 1 of 3" in o.reads()
    open_unit(o, "Reaver")
    assert o.rows(UNITS)[0] == ["Reaver titan", "Titan", "1", "500", "★ Lucky"]


def test_an_observer_needs_recon_and_both_are_paid_for(o):
    open_unit(o, "Scouts")
    o.click("Describe formation")
    o.pick("Forward observer", "Forward observer III, +45")
    assert "Only a Recon unit or a detachment's original HQ" in o.reads()
    o.click("Recon")
    assert "80 + 53 in upgrades = 133 points" in o.reads()
    o.click("Save formation")
    assert "1,233 points" in o.reads()


def test_an_honour_that_an_engine_may_not_take_says_why(o):
    open_unit(o, "Shadowswords")
    o.pick("Honour", "Extra Shielding (not allowed)")
    assert "only for titans, gargants and Lords of Battle" in o.reads()
    assert not o.find("Award").isEnabled()


def test_the_lists_are_searched_renamed_and_added_to(o):
    o.click("Armies")
    o.click("Honours and abilities")
    o.fill("Search the honours", "chaos firefight die")
    o.click_row("The list", "Berzerker")
    o.fill("Name", "Plague Shroud\n")
    assert [row[0] for row in o.rows("The list")] == ["Plague Shroud"]
    for step in ("Abilities", "Add your own"):
        o.click(step)
    o.fill("Name", "Missile air defence")
    o.fill("Cost", "10")
    o.click("Save to the list")
    open_unit(o, "Scouts")
    o.click("Describe formation")
    o.click("Missile air defence")
    assert "80 + 40 in upgrades" in o.reads()
