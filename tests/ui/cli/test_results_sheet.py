import pytest


@pytest.fixture
def sheet(at_war, tmp_path):
    """Battle 2 is open too: Ashen Veil against Iron Pact, at B3."""
    at_war.do("attack", attacker="Ashen Veil", tile="B3")

    def write(*rows):
        path = tmp_path / "answers.csv"
        path.write_text("\n".join(["Timestamp,Which battle was it?,Who won?,Dice", *rows]))
        return path

    return write


def test_a_sheet_is_one_entry_and_a_second_import_changes_nothing(club, sheet):
    path = sheet("Monday,Battle 1,iron pact,2 3", "Monday,#2,Iron Pact,")
    rows = club.json("results", path)["rows"]
    assert [(row["winner"], row["captured"]) for row in rows] == [
        ("attacker", True),
        ("defender", False),
    ]
    assert club.tile("B4")["owner"] == "Iron Pact"
    before = club.file.read_bytes()
    assert "nothing new" in club.do("results", path).out
    assert club.file.read_bytes() == before
    club.do("undo")
    assert [battle["state"] for battle in club.json("status")["battles"]] == ["open", "open"]


def test_a_dry_run_neither_changes_nor_rolls(club, sheet):
    before = club.file.read_bytes()
    report = club.json("results", sheet("x,1,attacker,2 2", "x,2,attacker,"), dry_run=True)
    assert (report["entry"], [row["captured"] for row in report["rows"]]) == (None, [False, None])
    assert club.file.read_bytes() == before


def test_a_bad_row_or_a_disagreement_refuses_them_all(club, sheet):
    path = sheet("x,1,draw,", "x,2,attacker,", "x,2,defender,", "x,7,draw,")
    assert club.refused("results", path).splitlines() == [
        "Rows 3 and 4 disagree about the winner in battle 2.",
        "Row 5: There is no battle 7 in this campaign.",
    ]


def test_a_battle_settled_otherwise_is_flagged_and_left(club, sheet):
    club.do("result", 1, winner="draw")
    run = club.do("results", sheet("x,1,Iron Pact,", "x,2,draw,"))
    assert "hexfront correct FILE 1 --winner attacker" in run.err
    assert [battle["winner"] for battle in club.json("status")["battles"]] == ["draw", "draw"]
