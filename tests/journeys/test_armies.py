"""Lists come and go on Veridian, and veterans last."""

import re

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent

from campaign.armies import Army, Listing, Skill, Unit
from campaign.document import Document
from campaign.exchange.rosters import parse_roster
from campaign.play.actions import ArrangeOneOff, EditVeteran, ListArmy
from campaign.play.actions.one_off import OneOffSide
from tests.organiser import LEFT
from ui.drawing import army_roster
from ui.screens.armies.import_draft import ImportDraft

PACT = 1
LIST = "Kessel Rifles\n\nColonel - 90\n10 Riflemen - 120\nTank - 200\n"
UNITS = "Units of Kessel Rifles"


@pytest.fixture
def o(organiser, veridian, tmp_path):
    """At the armies screen, with a list imported from a file."""
    (tmp_path / "list.txt").write_text(LIST)
    organiser.launch(veridian).files.append(tmp_path / "list.txt")
    organiser.click("Armies")
    organiser.click_row("Standings", "Iron Pact")
    for step in ("Add an army", "Choose a file…", "Save army"):
        organiser.click(step)
    return organiser


def drop(o, path):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path)])
    keys = Qt.KeyboardModifier.NoModifier
    o.window.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, data, LEFT, keys))
    o.settle()


def make_veteran(o, unit, skill):
    o.click_row(UNITS, unit)
    o.click("Skills")
    o.click(skill)
    o.fill("Note for the log", "From last year")
    o.click("Set skills")


def test_a_veteran_trained_later_in_the_turn_outlasts_a_changed_list(o, tmp_path):
    assert "Iron Pact has played none this turn" in o.reads()
    o.click("Map")
    o.click_row("Standings", "Iron Pact")
    o.click_tile("B4")
    for step in ("Declare attack", "Enter result", "Iron Pact won", "Colonel", "Tank"):
        o.click(step)
    o.roll("Record result", [3, 2])

    o.click("Armies")
    assert "4+ on a D6 with 1 bastion: 50%" in o.reads()
    o.roll("Train Iron Pact", [4])
    o.pick("Skill for Riflemen", "Stealth")
    o.click("Learn this")
    assert "An empire trains once a turn" in o.reads()

    o.click("Map")
    (tmp_path / "new.txt").write_text("Week two\n\n20 riflemen - 240\nColonel - 90\nGun - 75")
    drop(o, tmp_path / "new.txt")
    assert [[row[0], *row[4:]] for row in o.rows("Preview")] == [
        ["riflemen", "★", "Changed: 120 → 240 points, 10 → 20 models"],
        ["Colonel", "", "Same"],
        ["Gun", "", "Added"],
        ["Tank", "", "Dropped"],
    ]
    o.click("Save army")
    assert o.rows(UNITS)[0] == ["riflemen", "", "20", "240", "★ Stealth"]

    o.click("Roll of honour")
    assert "Fought 1 · won 1 · survived 1" in o.reads()
    o.click("Record of riflemen")
    assert "Earned in battle 1, against Ashen Veil at B4" in o.reads()
    o.click("Open battle 1")
    assert "Victory for Iron Pact" in o.reads()


def test_a_match_and_a_count_are_corrected(o):
    make_veteran(o, "Riflemen", "Stubborn")
    assert "Given by the organiser" in o.reads()
    o.click("Import a newer list")
    o.type("Colonel - 90\nGrenadiers - 150")
    assert o.rows("Preview")[2][5] == "Dropped: sits out, and keeps its skills"
    o.click_row("Preview", "Grenadiers")
    o.pick("Same unit as", "Riflemen · 120 points · ★ Stubborn")
    o.fill("Models on this line", "8")
    o.click("Save army")
    assert o.rows(UNITS)[1:] == [["Grenadiers", "", "8", "150", "★ Stubborn"]]


def test_a_veteran_off_the_list_is_shown_sitting_out(o):
    make_veteran(o, "Tank", "Tank Hunters")
    o.click("Import a newer list")
    o.type("Colonel - 90")
    o.click("Save army")
    assert [row[:2] for row in o.rows(UNITS)] == [["Colonel", ""], ["Tank", "Sitting out"]]
    o.click("Show former units")
    assert len(o.rows(UNITS)) == 3


def test_a_bad_file_or_a_taken_name_changes_nothing(o, tmp_path):
    before = o.document.path.read_bytes()
    (tmp_path / "cut.rosz").write_bytes(b"PK\x03\x04 and no more")
    drop(o, tmp_path / "cut.rosz")
    assert "Nothing has changed" in o.reads()
    assert "cut.rosz" in o.reads()
    assert not o.find("Save army").isEnabled()
    o.fill("Units", "Grots - 30")
    o.fill("Army name", "kessel rifles")
    o.click("Save army")
    assert "Kessel Rifles is already an army" in o.reads()
    o.click("Cancel")
    assert o.document.path.read_bytes() == before


def test_units_are_added_edited_moved_retired_and_recalled(o):
    o.click("Add a unit")
    o.click("Save unit")
    assert "A unit's name" in o.reads()
    assert len(o.rows(UNITS)) == 3
    o.type("Scouts")
    o.pick("Slot", "Troops")
    o.fill("Points", "70")
    o.click("Save unit")
    o.click_row(UNITS, "Scouts")
    o.click("Edit unit")
    o.fill("Nickname", "<b>Ghosts\n")
    assert o.rows(UNITS)[0] == ["<b>Ghosts (Scouts)", "Troops", "", "70", ""]
    o.click("Retire")
    assert o.rows(UNITS)[-1][1] == "Retired"
    o.click("Recall")
    assert "480 points · 4 units" in o.reads()

    o.click("Add an army")
    o.type("Sentinel")
    o.click("Save army")
    o.click("Rename army")
    o.type("Reserve\n")
    o.click_row("Units of Reserve", "Sentinel")
    o.pick("Move to another army", "Kessel Rifles")
    assert "Sentinel" in [row[0] for row in o.rows(UNITS)]
    o.press("Esc")
    assert "Cannot train now" in o.reads()
    while o.position.armies:
        o.press("Ctrl+Z")
    assert "Iron Pact has no army list." in o.reads()


def test_a_long_roster_runs_over_pages_and_keeps_names_as_text(o, tmp_path):
    listings = tuple(Listing(f"<i>Squad &amp; {n}", 10) for n in range(90))
    o.window.view.campaign.do(ListArmy(PACT, listings))
    o.window.view.campaign.do(EditVeteran(1, 1, ("<u>Grit",)))
    o.files.append(tmp_path / "roster")
    o.click("Roster as PDF")
    assert len(re.findall(rb"/Type /Page\b", (tmp_path / "roster.pdf").read_bytes())) > 1
    text = army_roster.document(o.position, o.position.army(1)).toPlainText()
    for words in ("<i>Squad &amp; 0", "<i>Squad &amp; 89", "<u>Grit", "Sitting out", "900 points"):
        assert words in text


def test_a_one_off_battle_has_armies_but_no_training(organiser, tmp_path):
    battle = ArrangeOneOff(OneOffSide("Orks"), OneOffSide("Necrons"))
    o = organiser.launch(Document.create(tmp_path / "one.hexfront", battle).path)
    for step in ("Armies", "Necrons", "Add an army"):
        o.click(step)
    o.type("Overlord - 190")
    o.click("Save army")
    assert "Training" not in o.reads()
    o.click_row("Units of 1st Army", "Overlord")
    for step in ("Skills", "Fearless", "Set skills"):
        o.click(step)
    assert o.position.armies_of(2)[0].units[0].skills == (Skill("Fearless"),)


def test_a_match_made_by_hand_outlasts_more_typing():
    army, fixes = Army(1, 1, "Mob", (Unit(7, "Lootas", veteran=True),)), {}
    ImportDraft(parse_roster("Dakka Gitz 180"), army, fixes).rematch(0, 7)
    assert ImportDraft(parse_roster("Boyz 90\nDakka Gitz 170"), army, fixes).matches == (None, 7)
