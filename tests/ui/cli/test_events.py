import pytest

from tests import varcan
from tests.ui.cli.conftest import Club


@pytest.fixture
def club(hexfront, tmp_path):
    club = Club(hexfront, tmp_path / "Varcan.hexfront")
    club.do("new", map=varcan.write_map(tmp_path / "Varcan.csv"), rules="varcan")
    return club


def test_an_event_is_rolled_listed_and_chosen_for(club):
    assert {each["empire"] for each in club.json("events")["to_roll"]} == set(varcan.LANDS)
    (event,) = club.json("roll", empire="red", dice="2,4")["events"]
    assert (event["event"], event["state"]) == ("Sabotage", "waiting")
    assert set(event["options"]) == {"E1", "F1", "B7"}
    assert "Red chooses the enemy building to remove.\n  B7 · " in club.do("events").out
    assert "owed no roll" in club.refused("roll", empire="Red")
    assert 'cannot be "A1"' in club.refused("choose", "sabotage", empire="Red", option="A1")
    assert "no event or spoil" in club.refused("choose", "sabotage", empire="Blue", option="F1")
    club.do("choose", "sabotage", empire="Red", option="f1")
    assert club.tile("F1")["building"] is None


def test_an_event_is_picked_and_ended(club):
    assert "Did you mean Crumbling walls?" in club.refused("pick-event", "crumbling wall")
    given = club.json("pick-event", "crumbling walls")["events"]
    assert [each["lasts"] for each in given] == ["It lasts until the end of turn 1."] * 4
    club.do("end-event", "crumbling walls", empire="Gold")
    states = {each["empire"]: each["state"] for each in club.json("events")["events"]}
    assert states == {"Red": "in force", "Blue": "in force", "Green": "in force", "Gold": "over"}


def test_ending_a_turn_tells_each_empires_event(club):
    told = club.do("end-turn").out.splitlines()
    assert sorted(line.partition(":")[0] for line in told[-4:]) == sorted(varcan.LANDS)
