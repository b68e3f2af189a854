import io
import json

import pytest

from campaign.document import Document
from campaign.play import actions
from tests import roster_files

PACT = "Iron Pact"


def armies(club):
    return next(e["armies"] for e in club.json("status")["empires"] if e["name"] == PACT)


def pipe_in(monkeypatch, data):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(data)))


def test_a_list_comes_from_standard_input(club, monkeypatch):
    pipe_in(monkeypatch, "Café [bold]Guard 70 pts\nTank".encode("cp1252"))
    assert "Café [bold]Guard" in club.do("army", empire=PACT, list="-", name="1st").out
    units = [
        {"name": "Café [bold]Guard", "points": 70, "skills": []},
        {"name": "Tank", "points": None, "skills": []},
    ]
    assert armies(club) == [{"name": "1st", "units": units}]


def test_a_missing_or_empty_list_is_refused(club, monkeypatch, tmp_path):
    pipe_in(monkeypatch, b"")
    assert "has no units" in club.refused("army", empire=PACT, list="-")
    assert "no file" in club.refused("army", empire=PACT, list=tmp_path / "lost.txt")


def test_a_title_names_only_a_first_army(club):
    assert club.list_army(PACT, "# Old Guard\n\nScouts 70\nTank 150")["name"] == "Old Guard"
    assert club.list_army(PACT, "# New Guard\n\nScouts 70\nTank 150")["name"] == "Old Guard"


@pytest.fixture
def fought(at_war):
    """Only the Scouts came back. Iron Pact has one bastion, so it trains on a 4."""
    at_war.list_army(PACT, "Scouts 70\nTank 150")
    at_war.do("result", 1, winner="draw", destroyed="Tank")
    return at_war


@pytest.mark.parametrize(("face", "skill"), [(3, None), (4, "Stealth")])
def test_a_survivor_trains_once(fought, face, skill):
    done = fought.json("train", empire=PACT, skill="stealth", dice=face)
    assert (done["unit"], done["veteran"], done["skill"]) == ("Scouts", bool(skill), skill)
    assert "once a turn" in fought.refused("train", empire=PACT)


def test_only_veterans_stay_when_a_list_leaves_them_out(fought):
    fought.do("train", empire=PACT, skill="Stealth", dice=6)
    fought.list_army(PACT, "Ogryns 90")
    assert armies(fought)[0]["units"] == [
        {"name": "Ogryns", "points": 90, "skills": []},
        {"name": "Scouts", "points": 70, "skills": ["Stealth"]},
    ]


def test_a_skill_that_the_unit_has_gives_way_to_a_rolled_one(at_war, monkeypatch):
    at_war.list_army(PACT, "Scouts 70\nTank 150")
    at_war.do("result", 1, winner="draw")
    Document(at_war.file).do(actions.EditVeteran(army=1, unit=1, skills=("Stealth",)))
    monkeypatch.setattr("random.Random.randrange", lambda *_: 0)
    run = at_war.do("train", empire=PACT, skill="Stealth", dice=6)
    assert run.err == "Scouts already had Stealth, so Counter-attack was rolled instead.\n"


def test_a_roster_is_shown_without_a_campaign(hexfront, tmp_path):
    (path := tmp_path / "orks.rosz").write_bytes(roster_files.zipped(a=roster_files.xml()))
    assert "Orks (Xenos - Orks): 2 units, 250 points" in hexfront("roster", path).out
    shown = json.loads(hexfront("roster", path, "--json").out)
    assert (shown["name"], shown["race"], shown["points"]) == ("Da List", "Orks", 250)
    assert shown["units"][1].items() >= {"name": "Boyz", "points": 170, "models": 20}.items()


def test_a_wrong_total_is_a_notice(hexfront, monkeypatch):
    pipe_in(monkeypatch, b"unit,points\nScouts,70\nTotal,75")
    run = hexfront("roster", "-")
    assert (run.status, run.err) == (0, "The list gives a total of 75, but adds up to 70.\n")


def test_an_update_says_what_changed(club, monkeypatch):
    assert club.list_army(PACT, roster_files.xml())["changes"] == []
    pipe_in(monkeypatch, b"unit,points\nBoyz,180\nNobz,105")
    assert club.do("army", empire=PACT, list="-").out.splitlines()[1:4] == [
        "Changed: Boyz (170 → 180 points)",
        "Added: Nobz",
        "Dropped: Señor Warboss",
    ]
