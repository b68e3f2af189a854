"""Forecasting from the Rules screen and from a new campaign, and checking for a fair start."""

import re

import pytest

from campaign.document import Document
from campaign.play.actions import EndTurn
from tests.positions import column, founding

PORTS = "A1 red spaceport; A2 red; A3 blue spaceport; A4 blue; A5 green spaceport; A6 green"


@pytest.fixture
def wait_for(organiser, qtbot):
    def wait(pattern):
        qtbot.waitUntil(lambda: bool(re.search(pattern, organiser.reads())), timeout=60_000)

    return wait


def short_campaign(tmp_path, land=PORTS):
    return Document.create(tmp_path / "Club.hexfront", founding(land, last_turn=1))


def test_two_sets_of_rules_are_compared_and_nothing_is_saved(organiser, tmp_path, wait_for):
    path = short_campaign(tmp_path).path
    before, o = path.read_bytes(), organiser.launch(path)
    o.click("Rules")
    o.click("Forecast")
    o.fill("Campaigns", "20\n")
    o.fill("Attendance", "100\n")
    o.pick("Kind of player", "Players who take the surest capture")
    wait_for("\n20 campaigns")
    assert re.search(r"100%\s±\s\d+ are Planetstrikes", o.reads())
    chances = re.findall(r"(\w+): \d+% ± \d+", o.find("Who wins").accessibleDescription())
    assert sorted(chances) == ["Blue", "Green", "Red"]
    o.pick("Compare with", "Frontline")
    wait_for("\n20 campaigns")
    assert "Frontline: fewer Planetstrikes (0%" in o.reads()
    o.pick("Try another setting", "Battles to earn a Planetstrike")
    o.fill("Battles to earn a Planetstrike", "0\n")
    wait_for("\n20 campaigns")
    assert "Frontline, changed" in o.reads()
    assert "fewer Planetstrikes" not in o.reads()
    o.click("Close the forecast")
    assert "Base points" in o.reads()
    assert path.read_bytes() == before


def test_a_cancelled_forecast_keeps_its_answer_and_can_start_again(organiser, tmp_path, wait_for):
    o = organiser.launch(short_campaign(tmp_path).path)
    o.click("Rules")
    o.click("Forecast")
    o.fill("Campaigns", "5000\n")
    wait_for("Who wins")
    o.click("Cancel the forecast")
    assert re.search(r"Cancelled after [1-9][\d,]* of 5,000 campaigns", o.reads())
    assert "Who wins" in o.reads()
    o.click("Start again")
    assert "Cancelled" not in o.reads()
    assert o.find("Campaigns played").maximum() == 5000


def test_a_finished_campaign_and_a_bad_pack_are_refused(organiser, tmp_path, wait_for):
    document = short_campaign(tmp_path)
    document.do(EndTurn())
    o = organiser.launch(document.path)
    o.click("Rules")
    o.click("Forecast")
    assert "The campaign is over, so there is nothing to forecast." in o.reads()
    o.click("Undo")
    wait_for("Who wins")
    o.files.append(tmp_path / "pack.toml")
    o.files[0].write_text("[settings]\nbase_pionts = 1", encoding="utf-8")
    o.click("Compare with a pack from a file")
    assert "base_pionts" in o.reads()
    assert "Who wins" not in o.reads()


def test_a_new_campaign_is_forecast_and_takes_the_most_even_map(organiser, monkeypatch, wait_for):
    monkeypatch.setattr("ui.screens.new_campaign.even_map._RUNS", 2)
    o = organiser.launch()
    o.click("New campaign")
    assert not o.find("Forecast").isEnabled()
    o.fill("List of players", "Asha\nBen")
    o.click("Add these players")
    o.click("Next: the map")
    o.fill("Seed", "7\n")
    o.click("Find an even map")
    wait_for("Most even")
    rows = re.findall(r"Seed (\d+)\n.*\n([\d.]+) ±", o.reads())
    assert sorted(int(seed) for seed, _ in rows) == list(range(7, 13))
    gaps = [float(gap) for _, gap in rows]
    assert gaps == sorted(gaps)
    chosen = next(int(seed) for seed, _ in rows if seed != "7")
    o.click(f"Use seed {chosen}")
    assert o.find("Seed").value() == chosen
    assert "Most even" in o.reads()
    o.click("Forecast")
    wait_for("Who wins")
    assert "Asha: " in o.find("Who wins").accessibleDescription()
    assert "One of the largest empires" in o.reads()


def test_the_editor_names_a_much_better_start_and_its_cause(organiser, tmp_path, wait_for):
    land = "C1 blue; C2 green" + column("B", 5, "red")
    o = organiser.launch(short_campaign(tmp_path, land).path)
    o.click("Editor")
    wait_for("Red has a much better start")
    assert "more tiles (5 against the usual 1)" in o.reads()
