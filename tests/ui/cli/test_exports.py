import re
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from PySide6.QtGui import QImage


@pytest.mark.parametrize("name", ["map.csv", "MAP.XLSX"])
def test_a_sheet_starts_the_same_campaign(club, hexfront, tmp_path, name):
    before = club.json("status")
    assert club.json("export", tmp_path / name) == {"file": str(tmp_path / name)}
    club.file = tmp_path / "Again.hexfront"
    club.do("new", map=tmp_path / name, name="Veridian")
    assert club.json("status") == before


def test_a_sheet_is_written_without_qt(club, tmp_path):
    script = (
        "import sys; from ui.main import main\n"
        "for out in sys.argv[2:]: assert main(['export', sys.argv[1], out]) == 0\n"
        "assert 'PySide6' not in sys.modules"
    )
    words = [sys.executable, "-c", script, club.file, tmp_path / "a.csv", tmp_path / "a.xlsx"]
    assert subprocess.run(words, capture_output=True).stderr == b""


def test_the_political_view_is_exported_only_when_asked_for(qapp, club, tmp_path):
    def has_terrain_key(**flags):
        club.do("export", tmp_path / "map.svg", **flags)
        return ">Plains<" in (tmp_path / "map.svg").read_text(encoding="utf-8")

    assert (has_terrain_key(), has_terrain_key(political=True)) == (True, False)


def test_a_picture_is_as_wide_as_asked(qapp, club, tmp_path):
    for name in ("map.png", "map.svg", "map.pdf"):
        club.do("export", tmp_path / name, width=801)
    assert QImage(str(tmp_path / "map.png")).width() == 801
    assert ElementTree.parse(tmp_path / "map.svg").getroot().get("width") == "801"
    page = (tmp_path / "map.pdf").read_bytes()
    assert float(re.search(rb"/MediaBox \[0 0 (\S+)", page)[1]) in (595, 842)  # A4 all the same.
    assert b"/Subtype /Image" not in page


@pytest.mark.parametrize(
    ("name", "flags", "cause"),
    [
        ("map.jpg", {}, ".png, .svg, .pdf, .csv or .xlsx"),
        ("map.png", {"width": 0}, "from 100 to 20,000"),
        ("map.png", {"width": 10**9}, "from 100 to 20,000"),
        ("nowhere/map.csv", {}, "there is no folder"),
        ("folder.csv", {}, "is a folder"),
        ("m" * 300 + ".csv", {}, "cannot be written"),
    ],
)
def test_a_refusal_names_its_cause_and_leaves_nothing(club, tmp_path, name, flags, cause):
    (tmp_path / "folder.csv").mkdir()
    before = set(tmp_path.iterdir())
    assert cause in club.refused("export", tmp_path / name, **flags)
    assert set(tmp_path.iterdir()) == before


def test_the_campaign_is_never_written_over(club, tmp_path):
    club.file = club.file.rename(tmp_path / "war.csv")
    assert "never written over" in club.refused("export", club.file)


def test_publishing_twice_changes_nothing_in_the_campaign(qapp, at_war, tmp_path):
    before, site = at_war.file.read_bytes(), tmp_path / "site"
    assert at_war.json("publish", site)["files"] == ["index.html", "map.png", "bulletin.txt"]
    at_war.do("publish", site)
    assert "Iron Pact against Ashen Veil" in (site / "bulletin.txt").read_text(encoding="utf-8")
    assert at_war.file.read_bytes() == before


@pytest.mark.parametrize("name", ["map.png", "index.html"])
def test_publishing_refuses_a_file_that_is_not_its_own(qapp, club, tmp_path, name):
    site = tmp_path / "site"
    site.mkdir()
    (site / name).write_text("mine")
    assert f"{name} was not written by Hexfront" in club.refused("publish", site)
    assert [(each.name, each.read_text()) for each in site.iterdir()] == [(name, "mine")]


@pytest.mark.parametrize("far", ["A12000", "YZZ1"])
def test_a_map_that_is_nearly_all_empty_space_is_published(hexfront, tmp_path, far):
    (tmp_path / "map.csv").write_text(f"tile,owner\nA1,Red\n{far},Blue\n")
    hexfront("new", tmp_path / "far.hexfront", "--map", tmp_path / "map.csv")
    run = hexfront("publish", tmp_path / "far.hexfront", tmp_path / "news")
    assert (run.status, run.err) == (0, "")
    assert (tmp_path / "news" / "map.png").read_bytes().startswith(b"\x89PNG")


def test_an_earlier_turn_is_published(at_war, tmp_path):
    at_war.do("result", 1, winner="draw")
    for _ in range(3):
        at_war.do("end-turn")
    at_war.do("publish", tmp_path / "news", turn=1)
    text = (tmp_path / "news" / "bulletin.txt").read_text(encoding="utf-8")
    assert text.startswith("Turn 1 of 12")
    assert "Battle 1" in text
    assert "no turn 9" in at_war.refused("publish", tmp_path / "news", turn=9)
