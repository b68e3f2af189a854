"""A club's season of six turns, played in the window. Every figure comes from the rules.

Eight Ork empires each start with a column of three tiles, Ash on A to Haze on H. A capture needs
3 on 2D6. Games that Tonight is free to arrange are drawn, so the map never hangs on its choice.
"""

import pytest

from campaign.document import Document
from campaign.play.actions import FoundCampaign
from campaign.play.setup import Setup
from campaign.rules.ruleset import Ruleset
from tests.positions import tiles

FOUNDERS = ("Ash", "Bone", "Cinder", "Dusk", "Ember", "Frost", "Gale", "Haze")
COLUMNS = "ABCDEFGH"
MAP = """
    A1;              B1; C1; D1 shield; E1; F1; G1; H1
    A2;              B2; C2; D2;        E2; F2; G2; H2 power
    A3 manufactorum; B3; C3; D3;        E3; F3; G3; H3
"""


@pytest.fixture
def club(tmp_path):
    rules = Ruleset.standard()
    rules = rules.but(settings=rules.settings.but(last_turn=6))
    empires = tuple(rules.new_empire(n, name, "Orks")[0] for n, name in enumerate(FOUNDERS, 1))
    land = tuple(tile.but(owner=COLUMNS.index(str(tile.hex)[0]) + 1) for tile in tiles(MAP))
    found = FoundCampaign("Season", Setup(land, empires), rules)
    return Document.create(tmp_path / "Season.hexfront", found).path


def test_eight_players_see_a_season_through(organiser, club):
    o = organiser.launch(club)
    everyone_fights_a_neighbour(o)
    end_turn(o, 1)
    tonight_finds_new_opponents(o)
    end_turn(o, 2)
    haze_forfeits(o)
    end_turn(o, 3)
    haze_drops_out_and_ivy_joins(o)
    end_turn(o, 4)
    the_points_limit_goes_up(o)
    end_turn(o, 5)
    the_first_result_is_corrected(o)
    tables = a_night_of_draws(o)
    assert set().union(*tables) == {*FOUNDERS, "Ivy"} - {"Haze"}
    end_turn(o, 6)
    assert "Ember holds the planet" in o.reads()  # But for the correction, Ash would.

    before = o.position.snapshot()
    o.launch()
    o.click("Open Season")
    assert "Ember holds the planet" in o.reads()
    assert o.position.snapshot() == before
    assert owners(o) == ["ABCDEEGI", "AACEEFGI", "ABCDEFGI"]
    assert standings(o, "Tiles") == {
        "Ash": "4",
        "Bone": "2",
        "Cinder": "3",
        "Dusk": "2",
        "Ember": "5",
        "Frost": "2",
        "Gale": "3",
        "Haze": "0",
        "Ivy": "3",
    }
    o.click("History")
    assert {
        "[revised] Battle 1: Ash beats Bone and takes B1",
        "[now] Battle 1: Bone holds B1 against Ash",
        "[dropped] Battle 9: Ash beats Cinder and takes C1",
    } <= set(happenings(o))


def everyone_fights_a_neighbour(o):
    for attacker, tile in (("Ash", "B1"), ("Cinder", "D1"), ("Ember", "F1"), ("Gale", "H1")):
        declare(o, attacker, tile)
    record(o, 1, "Ash won", [3, 4])
    record(o, 2, "Cinder won", [2, 3])  # Less 3 for the generator on the tile: one short.
    record(o, 3, "Ember won", [1, 2])
    record(o, 4, "Haze won")
    assert owners(o) == ["AACDEEGH", "ABCDEFGH", "ABCDEFGH"]


def tonight_finds_new_opponents(o):
    tables = a_night_of_draws(o)
    assert set().union(*tables) == set(FOUNDERS)
    for met in ({"Ash", "Bone"}, {"Cinder", "Dusk"}, {"Ember", "Frost"}, {"Gale", "Haze"}):
        assert met not in tables
    assert standings(o, "Played") == dict.fromkeys(FOUNDERS, "2")


def haze_forfeits(o):
    declare(o, "Ash", "C1")  # Within reach only from B1.
    record(o, 9, "Ash won", [2, 2])
    declare(o, "Gale", "H2")
    o.click("End turn")
    o.click("Forfeit 10")
    o.pick("Who forfeits battle 10", "Haze forfeits")
    o.roll("Award 10", [3, 3])
    assert owners(o) == ["AAADEEGH", "ABCDEFGG", "ABCDEFGH"]
    forfeits = standings(o, "Forfeits")
    assert (forfeits["Gale"], forfeits["Haze"]) == ("1 won, 0 lost", "0 won, 1 lost")
    assert standings(o, "Played")["Gale"] == "2"


def haze_drops_out_and_ivy_joins(o):
    o.click("People")
    o.click_row("Full standings", "Haze")
    o.click("Withdraw")
    assert owners(o) == ["AAADEEG.", "ABCDEFGG", "ABCDEFG."]

    o.click("Add a player")
    o.type("Ivy\n")
    o.click("Clear the tiles")
    o.click_tile("H1")
    o.click_tile("H3")
    assert "2 tiles: 2 unowned." in o.reads()
    o.click("Join the campaign")

    o.click("Tonight")
    assert not o.find("Haze is here").isEnabled()
    o.click("Nobody")
    o.click("Gale is here")
    o.click("Ivy is here")
    o.click("Ground on H2")
    o.click("Declare for Ivy")  # The attack goes to whoever has made fewer.
    record(o, 11, "Ivy won", [5, 1])
    assert owners(o) == ["AAADEEGI", "ABCDEFGI", "ABCDEFGI"]


def the_points_limit_goes_up(o):
    declare(o, "Ember", "D2")
    o.click("Rules")
    o.fill("Base points", "2000\n")
    declare(o, "Ash", "B2")
    o.click("Tonight")
    o.click("Everyone")
    # A battle keeps the limit it was declared with. The only manufactorum is triple: 150 more.
    assert "1,500 points each" in line(o, "Battle 12 · ")
    assert "2,150 against 2,000 points" in line(o, "Battle 13 · ")
    record(o, 12, "Ember won", [2, 2])  # Less 1 for the generator next door: just enough.
    record(o, 13, "Ash won", [6, 5])
    assert owners(o) == ["AAADEEGI", "AACEEFGI", "ABCDEFGI"]
    held = standings(o, "Tiles")
    assert (held["Ash"], held["Ember"]) == ("6", "5")


def the_first_result_is_corrected(o):
    o.click("History")
    log = o.find("Log")
    index = log.model().index(happenings(o).index("Battle 1: Ash beats Bone and takes B1"), 2)
    log.scrollTo(index)
    o.click_at(log.viewport(), log.visualRect(index).center())
    o.click("Correct this result")
    o.click("Bone won")
    assert "B1 passes from Ash to Bone" in o.reads()
    o.click("Drop: Battle 9: Ash attacks C1, held by Cinder")
    assert "C1 passes from Ash to Cinder" in o.reads()
    assert o.owner("B1") == o.owner("C1") == "Ash"
    o.click("Correct the result")
    assert owners(o) == ["ABCDEEGI", "AACEEFGI", "ABCDEFGI"]  # B2 was in reach from A2.


def declare(o, attacker, tile):
    o.click("Map")
    o.press("Escape")
    o.click_row("Standings", attacker)
    o.click_tile(tile)
    o.click("Declare attack")


def record(o, battle, result, dice=None):
    o.click("Map")
    o.click(f"Enter the result of battle {battle}")
    enter(o, result, dice)


def enter(o, result, dice=None):
    o.click(result)
    if dice:
        o.roll("Record result", dice)
    else:
        o.click("Record result")


def a_night_of_draws(o):
    """Play the games that Tonight suggests, and return who met at each table."""
    o.click("Tonight")
    o.click("Everyone")
    assert "8 here · 4 tables" in o.reads()
    o.click("Declare all")
    battles, before = o.position.open_battles(), owners(o)
    for battle in battles:
        o.click("Tonight")
        o.click(f"Enter the result of battle {battle.id}")
        enter(o, "A draw")
    assert (len(battles), owners(o)) == (4, before)
    return [set(map(o.position.name_of, (each.attacker, each.defender))) for each in battles]


def end_turn(o, turn):
    assert f"Turn {turn} of 6" in o.reads()
    assert not o.position.open_battles()
    o.click("End turn")
    o.click(f"End turn {turn}")


def owners(o):
    """The map, row by row, as each owner's initial. A dot is an unowned tile."""
    return ["".join((o.owner(f"{column}{row}") or ".")[0] for column in COLUMNS) for row in "123"]


def standings(o, heading):
    o.click("People")
    headings = [column.title for column in o.find("Full standings").model().columns]
    return {row[0]: row[headings.index(heading)] for row in o.rows("Full standings")}


def happenings(o):
    return [row[2] for row in o.rows("Log")]


def line(o, starting):
    return next(each for each in o.reads().splitlines() if each.startswith(starting))
