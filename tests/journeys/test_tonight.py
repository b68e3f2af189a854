import re

from PySide6.QtWidgets import QPushButton

from campaign.battle import Side
from campaign.document import Document
from campaign.play.actions import MarkAway
from tests.positions import BLUE, GREEN, RED, founding


def attackers(o):
    buttons = (button.accessibleName() for button in o.visible(QPushButton))
    return [name.removeprefix("Declare for ") for name in buttons if name.startswith("Declare for")]


def three_players(tmp_path, **options):
    land = "A1 red power; A2 blue power; A3 blue; A4 green"
    return Document.create(tmp_path / "Club.hexfront", founding(land, **options))


def test_a_night_is_arranged_and_its_sheets_saved(organiser, veridian, tmp_path):
    o = organiser.launch(veridian)
    o.click("Tonight")
    assert "Tick who has turned up." in o.reads()
    assert not o.find("Declare all").isEnabled()
    o.click("Everyone")
    o.click("Map")
    o.click("Tonight")
    assert "6 here · 3 tables" in o.reads()
    before = o.reads()
    o.click("Other pairings")
    assert o.reads() != before
    wanted, advice = attackers(o), o.reads()
    o.click("Declare all")
    battles = o.position.open_battles()
    assert [o.position.name_of(battle.attacker) for battle in battles] == wanted
    advised = re.findall(r"Best: (a Planetstrike on )?(\w+)", advice)
    assert [(b.planetstrike, str(b.tile)) for b in battles] == [(bool(a), b) for a, b in advised]
    assert len({empire for b in battles for empire in (b.attacker, b.defender)}) == 6
    o.files.append(tmp_path / "sheets.pdf")
    o.click("Save all as PDF")
    assert b"/Count 3" in (tmp_path / "sheets.pdf").read_bytes()
    o.launch(veridian).click("Tonight")
    assert "6 here · 3 tables" in o.reads()


def test_a_pairing_is_amended_and_the_odd_one_joins_a_side(organiser, tmp_path):
    o = organiser.launch(three_players(tmp_path, green="Daemons", blue="Daemons").path)
    o.click("Tonight")
    o.click("Everyone")
    o.pick("Opponent for Red", "Green")
    assert o.find("Give Blue a bye").isEnabled()
    o.pick("Opponent for Red", "Blue")
    o.click("Ground on A2")
    o.click("Swap sides, Red and Blue")
    assert not o.find("Side for Green").isEnabled()
    o.roll("Declare for Blue", [6])
    o.pick("Side for Green", "With Red, at table 1")
    battle = o.position.battle(1)
    assert (battle.attacker, battle.defender, battle.side_of(GREEN)) == (BLUE, RED, Side.DEFENDER)
    assert battle.briefing.attacker.power.value == 11  # D6+5, with the 6 that was typed.


def test_the_odd_one_takes_a_bye(organiser, tmp_path):
    o = organiser.launch(three_players(tmp_path).path)
    o.click("Tonight")
    o.click("Everyone")
    o.click("Give Green a bye")
    assert o.position.has_bye(GREEN)
    assert "has earned its expansion" in o.reads()


def test_an_empire_that_is_away_cannot_be_ticked(organiser, tmp_path):
    document = three_players(tmp_path)
    document.do(MarkAway(GREEN))
    o = organiser.launch(document.path)
    o.click("Tonight")
    o.click("Everyone")
    assert "Away since turn 1" in o.reads()
    assert "2 here · 1 table" in o.reads()
    assert not o.find("Green is here").isEnabled()
