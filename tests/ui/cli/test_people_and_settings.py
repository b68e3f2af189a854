import tomllib

import pytest

import resources

STANDARD = tomllib.loads(resources.text("rules/campaign.toml"))["settings"]


def test_a_newcomer_gets_a_start_like_a_founders(club):
    joined = club.json("join", empire="Hive Fleet", race="Tyranids", player="Maw-7")
    tiles = [each for each in club.json("status")["tiles"] if each["owner"] == "Hive Fleet"]
    assert (joined["race"], joined["tiles"]) == ("Tyranids", [each["tile"] for each in tiles])
    assert {"power station", "manufactorum"} <= {each["building"] for each in tiles}


def test_named_tiles_are_given_as_they_are_and_an_unknown_race_is_noted(club):
    run = club.do("join", empire="Sisters", race="Adepta Sororitas", tile=["d3", "C4"])
    assert "Any Other" in run.err
    assert (club.tile("D3")["owner"], club.tile("C4")["owner"]) == ("Sisters", "Sisters")
    assert club.tile("D3")["building"] is None


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ({"empire": "iron pact"}, "Two empires"),
        ({"empire": " "}, "name"),
        ({"empire": "New", "tile": "F4"}, "water"),
        ({"empire": "New", "tile": "Z99"}, "no tile Z99"),
    ],
)
def test_a_bad_join_is_refused(club, flags, cause):
    assert cause in club.refused("join", race="Orks", **flags)


def test_an_empire_that_is_away_cannot_be_attacked_until_it_is_back(club):
    club.do("away", empire="ashen veil")
    assert "away" in club.refused("attack", attacker="Iron Pact", tile="B4")
    club.do("away", empire="Ashen Veil", back=True)
    assert club.json("attack", attacker="Iron Pact", tile="B4")["battle"] == 1


def test_settings_have_the_keys_of_a_rules_file(club):
    assert club.json("settings") == STANDARD
    assert "base_points" in club.do("settings").out


def test_settings_change_together_and_asking_twice_changes_nothing(club):
    changes = "base_points=2,000", "Long-Range=off", "system=40k current", "underdog=true"
    wanted = {"base_points": 2000, "long_range": False, "system": "40k Current", "underdog": True}
    assert club.json("settings", *changes) == STANDARD | wanted
    assert club.json("settings", *changes) == club.json("settings")
    assert len(club.json("log")) == 2


def test_every_bad_setting_is_named_and_none_is_changed(club):
    bad = "base_ponts=1", "last_turn=0", "underdog=maybe", "capture_target=1.5", "system"
    problems = club.refused("settings", "base_points=1000", *bad).splitlines()
    causes = "base_points", "from 1 to 9,999", '"maybe"', "whole number", "needs a value"
    assert [cause in line for cause, line in zip(causes, problems, strict=True)] == [True] * 5
