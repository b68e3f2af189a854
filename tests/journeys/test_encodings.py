"""Importing files that were not saved as Unicode, and choosing their encoding in the preview."""

import pytest
from PySide6.QtWidgets import QComboBox

from campaign.document import Document
from campaign.exchange.rules_file import rules_text
from campaign.play.actions import DeclareAttack, ListArmy
from campaign.rules.ruleset import Ruleset
from tests.positions import at, units

WESTERN = "was read as Western European (Windows)"


@pytest.fixture
def offer(organiser, tmp_path):
    """Saves a file, which is then the answer to the next file dialog."""

    def save(text, encoding):
        path = tmp_path / f"{encoding}.csv"
        path.write_bytes(text.encode(encoding))
        organiser.files.append(path)

    return save


def offers_encodings(o):
    return any(box.accessibleName() == "Encoding" for box in o.visible(QComboBox))


def test_a_map_sheet_is_read_again_in_the_chosen_encoding(organiser, offer, tmp_path):
    o = organiser.launch()
    offer("tile,name,owner,race\nA1,Dąbrowa,Żelazny Pakt,Orks\nA2,Łódź,Veil,Tau\n", "cp1250")
    for step in ("New campaign", "Map and empires", "Import", "Choose a file…"):
        o.click(step)
    assert WESTERN in o.reads()
    o.pick("Encoding", "Central European (Windows)")
    o.click("Read again")
    o.files.append(tmp_path / "Club.hexfront")
    o.click("Create campaign")
    assert [empire.name for empire in o.position.empires.values()] == ["Żelazny Pakt", "Veil"]


def test_a_refused_army_list_can_be_given_its_encoding(organiser, offer, veridian):
    o, text = organiser.launch(veridian), "Müller - 90\nScouts - 120\n"
    o.click("Armies")
    o.click("Add an army")
    offer(text, "cp850")
    o.click("Choose a file…")
    assert "could not be read as a list" in o.reads()
    o.pick("Encoding", "Western European (DOS)")
    assert [row[0] for row in o.rows("Preview")] == ["Müller", "Scouts"]

    offer(text, "utf-8")
    o.click("Choose a file…")
    assert o.rows("Preview")[0][0] == "Müller"
    assert not offers_encodings(o)


def test_a_results_sheet_is_reviewed_again_in_the_chosen_encoding(organiser, offer, veridian):
    document = Document(veridian)
    document.do(ListArmy(1, units("Żelazni")))
    document.do(DeclareAttack(1, at("B4")))
    o = organiser.launch(veridian)
    offer("battle,winner,destroyed\n1,draw,Żelazni\n", "cp1250")
    for step in ("Battles", "Results from a sheet", "Choose a sheet"):
        o.click(step)
    assert WESTERN in o.reads()
    o.pick("Encoding", "Unicode (UTF-8)")
    assert "cannot be read as Unicode (UTF-8)" in o.reads()
    o.pick("Encoding", "Central European (Windows)")
    assert o.rows("Rows of the sheet")[0][2:] == ["Draw · Żelazni destroyed", "To record"]


def test_loading_a_rules_file_names_the_guessed_encoding(organiser, offer, veridian):
    o = organiser.launch(veridian)
    offer(rules_text(Ruleset.standard().with_new_race("Kâhl")), "cp1252")
    o.click("Rules")
    o.click("Load rules…")
    o.answer("Change the rules")
    assert o.position.rules.races[-2].name == "Kâhl"
    assert WESTERN in o.reads()
