"""Each form is filled in as a person would, with clicks, Tab and keys, and what is saved is read.

The result form, the survivors, typed dice and an empire's details are in test_typing.py.
"""

import pytest

from campaign.armies import Listing
from campaign.battle import GameSystem
from campaign.document import Document
from campaign.planet import Hex
from campaign.play.actions import ChangeSettings, ListArmy


def enter(o, name, text):
    o.click(name)
    o.type(text)


@pytest.fixture
def o(organiser, veridian):
    """An Epic campaign in which Iron Pact has a list."""
    document = Document(veridian)
    document.do(ChangeSettings(document.position.settings.but(system=GameSystem.EPIC)))
    document.do(ListArmy(1, (Listing("Reaver titan", 500, 1),), "Legio"))
    return organiser.launch(veridian)


def test_new_campaign(organiser, tmp_path):
    o = organiser.launch()
    o.click("New campaign")
    o.fill("Campaign name", "Winter War")
    enter(o, "List of players", "Asha - Orks\nBen - Eldar")
    o.press("Ctrl+T")
    o.click("Add these players")
    enter(o, "Empire 2", "Swarm\tTyranids\t")
    o.files.append(tmp_path / "Winter.hexfront")
    o.click("Create campaign")
    ben = o.position.empires[2]
    assert o.position.header.name == "Winter War"
    assert (ben.player, ben.name, ben.faction or ben.race) == ("Ben", "Swarm", "Tyranids")


def test_one_off_battle(organiser):
    o = organiser.launch()
    o.click("One-off battle")
    enter(o, "Name of the attacker", "Asha\t2\t3")
    o.press("Ctrl+T")
    enter(o, "Points a side", "750")
    o.click("Start the battle")
    battle = o.position.battles[1]
    assert (o.position.name_of(battle.attacker), battle.briefing.base_points) == ("Asha", 750)


def test_an_attack_and_its_detachments(o):
    o.click_row("Standings", "Iron Pact")
    o.click_tile("B4")
    enter(o, "Base points", "1250")
    for step in ("Declare attack", "Play", "Set up"):
        o.click(step)
    assert o.position.battles[1].briefing.base_points == 1250
    enter(o, "New detachment of the defender", "Rangers\t350\t12")
    o.click("Add a detachment of the defender")
    assert "Army morale 7" in o.reads()  # One for each 50 points.
    assert o.find("New detachment of the defender").text() == ""


def test_a_unit_its_formation_and_its_skills(o):
    o.click("Armies")
    o.click_row("Standings", "Iron Pact")
    o.click("Add a unit")
    o.type("Scouts\tThe Lost\t\t80\t4")
    o.click("End turn")
    o.click("Armies")
    o.click("Save unit")
    scouts = o.position.army(1).units[-1]
    assert (scouts.name, scouts.nickname, scouts.points) == ("Scouts", "The Lost", 80)
    assert scouts.models == 4

    o.click_row("Units of Legio", "Reaver")
    o.click("Skills")
    enter(o, "Another skill", "Grudge\tFrom last year")
    o.click("Set skills")
    assert o.position.army(1).units[0].knows("Grudge")


def test_a_pasted_list_and_an_honour(o):
    o.click("Armies")
    o.click_row("Standings", "Ashen Veil")
    o.click("Add an army")
    o.type("Archon - 90\n10 Warriors - 120")
    o.fill("Army name", "Kabal")
    o.click("Save army")
    army = o.position.army(2)
    assert (army.name, [unit.points for unit in army.units]) == ("Kabal", [90, 120])

    o.click("Honours and abilities")
    o.click("Add your own")
    enter(o, "Name", "Old Faithful\tNever stalls.\t35")
    o.click("Save to the list")
    enter(o, "Search the honours", "faithful")
    ((name, *_, effect),) = o.rows("The list")
    assert name == "Old Faithful"
    assert "Never stalls." in effect


def test_the_rules(o):
    o.click("Rules")
    o.click("Bonuses")
    enter(o, "Points for triple", "250")
    o.click("Building grid")
    assert o.position.rules.tiers.triple.points == 250
    enter(o, "New race", "Kroot")
    o.click("Add race")
    assert "Kroot" in [race.name for race in o.position.rules.races]
    assert o.find("New race").text() == ""


def test_the_editor(o):
    o.click("Editor")
    o.click_tile("B4")
    enter(o, "Tile name", "Bitter Ford\tSafe in summer\t")
    tile = o.position.planet[Hex.parse("B4")]
    assert (tile.name, tile.note) == ("Bitter Ford", "Safe in summer")


def test_a_new_player_and_a_stand_in(o):
    o.click("People")
    o.click("Add a player")
    o.type("Hive Fleet\tIvo\tTyranids")
    o.click("Join the campaign")
    o.click("Mark away")
    enter(o, "Stand-in", "Kim\t")
    (new,) = (each for each in o.position.empires.values() if each.name == "Hive Fleet")
    assert (new.player, new.faction or new.race, new.stand_in) == ("Ivo", "Tyranids", "Kim")
