"""Results that players reported through a form, from the file to the map."""

import pytest

from campaign.document import Document
from campaign.play.actions import DeclareAttack, RecordResult
from tests.positions import at

ANSWERS = """Timestamp,Email,Fight,Who won?,Capture roll
Monday,a@example.org,1,Iron Pact,
Tuesday,a@example.org,Battle 2,Iron Pact,2 3
Tuesday,b@example.org,#2,Ashen Veil,
Tuesday,b@example.org,3,draw,
Friday,c@example.org,3,<b>Iron Pakt</b>,
"""


@pytest.fixture
def o(organiser, veridian):
    document = Document(veridian)
    document.do(DeclareAttack(1, at("A4")))
    document.do(RecordResult(1, None))
    document.do(DeclareAttack(1, at("B4")))
    document.do(DeclareAttack(2, at("B3")))
    organiser.launch(veridian)
    organiser.click("Battles")
    organiser.click("Results from a sheet")
    return organiser


def test_a_sheet_is_matched_settled_recorded_and_undone(o, tmp_path):
    sheet = tmp_path / "answers.csv"
    sheet.write_text(ANSWERS)
    o.files.append(sheet)
    o.click("Choose a sheet")
    assert 'no heading says which column is "battle"' in o.reads()
    o.pick("Column for battle", "Fight")
    assert [row[-1] for row in o.rows("Rows of the sheet")] == [
        "Settled otherwise",
        "Disputed",
        "Disputed",
        "To record",
        "Bad row",
    ]
    assert o.find("Correct battle 1").isEnabled()
    o.click("Use row 3")
    assert not o.find("Record 2 results").isEnabled()
    o.click("Leave out 1 bad or disputed row")
    o.click("Record 2 results")
    assert (o.owner("B4"), o.position.open_battles()) == ("Iron Pact", [])

    o.click("Results from a sheet")
    assert not o.find("Record").isEnabled()
    o.press("Ctrl+Z")
    assert (o.owner("B4"), len(o.position.open_battles())) == ("Ashen Veil", 2)


def test_a_file_that_is_no_sheet_says_why(o, tmp_path):
    o.files.append(tmp_path / "gone.csv")
    o.click("Choose a sheet")
    assert "There is no file at" in o.reads()
    o.click("‹ All battles")
    assert len(o.rows("All battles")) == 3


def test_a_heading_that_may_mean_something_else_is_asked_about(o, tmp_path):
    sheet = tmp_path / "answers.csv"
    sheet.write_text("Battle,Who won?,Objectives destroyed\n3,draw,The relay mast\n")
    o.files.append(sheet)
    o.click("Choose a sheet")
    assert 'it is not clear whether "Objectives destroyed" means "destroyed"' in o.reads()
    o.pick("Column for destroyed", "Not asked")
    o.click("Read it again")
    o.click("Record 1 result")
    assert [battle.id for battle in o.position.open_battles()] == [2]
