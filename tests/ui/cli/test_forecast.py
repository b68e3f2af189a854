import pytest


def test_a_forecast_is_repeatable_adds_up_and_changes_nothing(club):
    club.do("settings", "last_turn=3")
    before = club.file.read_bytes()
    answer = club.json("forecast", runs=3, attendance="80%", seed=7)
    assert answer == club.json("forecast", runs=3, attendance=80, seed=7)
    assert (answer["runs"], len(answer["wins"])) == (3, 6)
    assert sum(answer["wins"].values()) == pytest.approx(1)
    for share in ("planetstrikes", "on_a_border", "change_the_map"):
        assert 0 <= answer[share] <= 1
        assert answer["margins"][share] > 0
    assert club.file.read_bytes() == before


def test_a_pack_is_compared_on_top_of_the_campaigns_own_rules(club):
    club.do("settings", "last_turn=1")
    flags = {"runs": 4, "attendance": 100, "players": "surest", "compare": "frontline"}
    answer = club.json("forecast", **flags)
    # Nobody has earned a Planetstrike in turn 1.
    assert answer["planetstrikes"] > answer["compared"]["planetstrikes"] == 0
    text = club.do("forecast", **flags).out
    assert "Frontline: fewer Planetstrikes" in text
    assert "100% attendance" in text


def test_the_standard_rules_are_compared_by_the_name_that_the_window_gives_them(club):
    club.do("settings", "last_turn=11")
    assert "Standard rules: " in club.do("forecast", runs=1, compare="Standard rules").out


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ({"attendance": 0}, "Attendance is from 1 to 100%"),
        ({"runs": 0}, "not 0"),
        ({"compare": "Frontlien"}, "Frontline"),
    ],
)
def test_bad_input_is_refused_with_its_cause(club, flags, cause):
    assert cause in club.refused("forecast", **flags)


def test_a_fraction_is_not_taken_for_a_percentage(club):
    run = club.run("forecast", attendance="0.65")
    assert (run.status, run.out) == (2, "")
    assert '"0.65" is not a whole percentage' in run.err
