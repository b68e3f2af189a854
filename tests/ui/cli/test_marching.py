import pytest

from campaign.document import Document
from tests.positions import founding
from tests.ui.cli.conftest import Club

ROAD = "A1 red spaceport; A2; A3; A4 blue; A5 blue; A6 blue; A7 blue hive"


@pytest.fixture
def club(hexfront, tmp_path):
    """Red's one army is on A1, and Blue's on A5."""
    start = founding(ROAD, marching=True, armies_per_empire=1)
    return Club(hexfront, Document.create(tmp_path / "War.hexfront", start).path)


def places(club):
    return [each["tile"] for each in club.json("status")["counters"]]


def test_a_move_is_rolled_once_listed_again_and_then_made(club):
    rolled = club.json("move", empire="red", army="1st army", dice="2,6")
    assert rolled == {
        "army": "1st Army",
        "from": "A1",
        "move": 2,
        "move_at_home": 7,
        "reach": ["A1", "A2", "A3"],
        "launch": ["A2", "A3", "A4", "A5", "A6"],
    }
    assert "It can march to A1, A2 or A3." in club.do("move", empire="Red", army=1).out
    assert "rolled its move already" in club.refused("move", empire="Red", army=1, dice="3,6")
    assert "cannot land on" in club.refused("move", empire="Red", army=1, tile="A7")
    assert "marches from A1 to A3" in club.do("move", empire="Red", army=1, tile="a3").out
    assert (places(club), club.json("status")["to_move"]) == (["A3", "A5"], ["Blue"])
    club.do("undo")
    assert places(club) == ["A1", "A5"]
    assert club.json("move", empire="Red", army=1) == rolled


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ({"empire": "Blue", "army": 1}, "it is the turn of Red"),
        ({"empire": "Red", "army": "1st Amry"}, "1st Army"),
        ({"empire": "Red", "army": 1, "tile": "A2"}, "has not rolled"),
        ({"empire": "Red", "army": 1, "dice": "4,1"}, "D3"),
        ({"empire": "Red", "army": 1, "tile": "A2", "dice": "1,1"}, "without --tile"),
    ],
)
def test_a_move_that_cannot_be_made_is_refused_with_its_cause(club, flags, cause):
    assert cause in club.refused("move", **flags)


def test_an_army_that_lands_makes_a_planetstrike_once_the_movement_is_over(club):
    club.do("move", empire="Red", army=1, dice="1,1")
    club.do("move", empire="Red", army=1, tile="A6")
    strike = {"attacker": "Red", "tile": "A6", "planetstrike": True}
    assert "Blue has still to move" in club.refused("attack", **strike)
    club.do("end-movement")
    assert club.json("attack", **strike)["mission"] == "planetfall"


def test_sealed_orders_are_carried_out_when_they_are_revealed(club):
    club.do("settings", "sealed_orders=true")
    club.do("move", empire="Red", army=1, dice="3,1")
    assert club.json("move", empire="Red", army=1, tile="A4")["sealed"]
    assert club.json("attack", attacker="Red", tile="A4")["battle"] is None
    assert (places(club), club.json("status")["battles"]) == (["A1", "A5"], [])
    assert "Battle 1: Red attacks A4" in club.do("reveal").out
    assert places(club) == ["A4", "A5"]
    assert "no sealed order" in club.refused("reveal")


def test_without_marching_there_is_no_army_to_move(club):
    club.do("settings", "marching=false")
    assert "switched off" in club.refused("move", empire="Red", army=1)
    assert "counters" not in club.json("status")


def test_turns_fall_into_seasons_and_the_last_is_the_finale(club):
    club.do("settings", "marching=false", "last_turn=4", "turns_per_season=2", "finale_points=3000")
    for title, points in (("season 1", 1500),) * 2 + (("season 2", 1500), ("the finale", 3000)):
        assert f"of 4, {title}" in club.do("status").out
        briefing = club.json("attack", attacker="Red", tile="A4", planetstrike=True, dry_run=True)
        assert briefing["attacker"]["points"] == points
        club.do("end-turn")
