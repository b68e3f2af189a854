"""Tonight as the record of an evening. Each empire holds one column, and is named for it."""

import pytest
from PySide6.QtWidgets import QLabel

from campaign.armies import Listing
from campaign.battle import Side
from campaign.document import Document
from campaign.play.actions import FoundCampaign, ListArmy
from campaign.play.corrections.correction import Correction
from campaign.play.setup import Setup
from campaign.rules.ruleset import Ruleset
from tests.positions import tiles

EMPIRES = ("Ash", "Bone", "Cinder", "Dusk", "Ember", "Frost", "Gale", "Haze")
PLAYERS = ("Anvil", "Bishop", "Comet", "Dagger", "Echo", "Falcon", "Ghost", "Hammer")


@pytest.fixture
def club(tmp_path):
    rules = Ruleset.standard()
    empires = tuple(
        rules.new_empire(number, name, "Orks")[0].but(player=player)
        for number, (name, player) in enumerate(zip(EMPIRES, PLAYERS, strict=True), 1)
    )
    land = tuple(
        tiles(f"{empire.name[0]}{row}")[0].but(owner=empire.id)
        for empire in empires
        for row in (1, 2, 3)
    )
    found = FoundCampaign("Club", Setup(land, empires), rules)
    return Document.create(tmp_path / "Club.hexfront", found)


def arrive(organiser, club, count):
    o = organiser.launch(club.path)
    o.click("Tonight")
    for name in EMPIRES[:count]:
        o.click(f"{name} is here")
    return o


def table(o, number):
    return " ".join(label.text() for label in o.find(f"Table {number}").findChildren(QLabel))


def enter_result(o, battle, result):
    o.click(f"Enter the result of battle {battle}")
    o.click(result)
    o.click("Record result")
    o.click("Tonight")


def test_an_evening_with_a_no_show_a_late_arrival_and_a_second_game(organiser, club):
    o = arrive(organiser, club, 6)
    assert table(o, 3).startswith("Table 3 Waiting Echo Ember attacks Falcon Frost")
    o.click("Declare for Ember")
    assert table(o, 3).startswith("Table 3 Playing Echo Ember attacks Falcon Frost")
    o.click("Declare all")

    o.click("Dusk is here")
    assert "Dagger (Dusk) is not here." in table(o, 2)
    assert o.find("Void battle 3").isEnabled()
    o.roll("Dusk forfeits battle 3", [6, 6])
    assert "Cinder won by forfeit and took the tile" in table(o, 2)
    o.click("Gale is here")
    assert table(o, 4).startswith("Table 4 Waiting Ghost Gale attacks Comet Cinder")
    o.click("Declare all")

    enter_result(o, 2, "Bone won")
    enter_result(o, 1, "A draw")
    assert table(o, 1).startswith("Table 1 Finished Anvil Ash attacks Bishop Bone")
    assert "1,500 points each Bone won and held the tile" in table(o, 1)
    assert not o.find("Declare all").isEnabled()
    o.click("Another game for Bone")
    o.pick("Opponent for Bone", "Falcon (Frost), for another game")
    assert "6 here · 5 tables · 1 waiting · 1 playing · 3 finished" in o.reads()

    record = [table(o, number) for number in range(1, 6)]
    o.press("Ctrl+T")
    assert [table(o, number) for number in range(1, 6)] == record
    o.launch(club.path).click("Tonight")
    assert [table(o, number) for number in range(1, 6)] == record

    assert o.window.view.campaign.correct(Correction(2, None))
    o.settle()
    assert table(o, 1).endswith("Draw")
    assert [table(o, number) for number in range(2, 6)] == record[1:]
    o.click("Start a new evening")
    assert "0 here · 1 table · 1 waiting" in o.reads()
    o.click("Undo")
    assert [table(o, number) for number in range(2, 6)] == record[1:]


def test_points_and_our_own_mission_are_set_at_the_table(organiser, club):
    club.do(ListArmy(2, (Listing("Boyz", points=1200),)))
    o = arrive(organiser, club, 2)
    o.fill("Points at table 1", "1000\n")
    assert "The list of Bone is 200 points over the limit of 1,000." in table(o, 1)
    o.fill("Points at table 1", "750")
    o.click("Declare for Ash")
    assert o.position.battle(1).briefing.base_points == 750
    assert "450 points over the limit of 750." in table(o, 1)
    o.fill("Points at table 1", "1250")
    o.click("Our own mission at table 1")
    briefing = o.position.battle(1).briefing
    assert (briefing.base_points, briefing.own_mission) == (1250, True)
    assert "over the limit" not in table(o, 1)


def test_void_tables_stay_and_those_who_were_stood_up_get_a_new_one(organiser, club):
    o = arrive(organiser, club, 4)
    o.click("Declare all")
    for name, battle in (("Bone", 1), ("Dusk", 2)):
        o.click(f"{name} is here")
        o.click(f"Void battle {battle}")
    assert table(o, 1).startswith("Table 1 Void")
    o.click("Declare for Ash")
    assert table(o, 3).startswith("Table 3 Playing Anvil Ash attacks Comet Cinder")


def test_what_is_owed_is_one_click_away_even_after_the_player_has_left(organiser, club):
    o = arrive(organiser, club, 3)
    o.click("Declare all")
    o.pick("Side for Cinder", "With Bone, at table 1")
    assert o.position.battle(1).side_of(3) is Side.DEFENDER
    o.click("Cinder is here")
    o.click("Cinder stands down from battle 1")
    enter_result(o, 1, "Bone won")
    o.click("Bone is here")
    o.click("Bone: Counter-attack after battle 1")
    assert o.window.view.current == "Map"
