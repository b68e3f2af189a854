import re
from contextlib import closing

import pytest

from campaign.document import Document
from campaign.play import actions
from campaign.play.actions.sealed_orders import revealing
from campaign.rules import sealed_orders
from tests.phones import Club, words
from tests.positions import BLUE, GREEN, RED, at, founding

ROAD = "A1 red; A2; A3; A4 blue; A5 blue; A6 blue; A7 green; A8 green"


@pytest.fixture
def club(tmp_path):
    """Each empire has one army, and Red's, on A1, moves first."""
    start = founding(ROAD, marching=True, armies_per_empire=1)
    with closing(Club(Document.create(tmp_path / "Club.hexfront", start))) as club:
        yield club


def change(club, **settings):
    club.do(actions.ChangeSettings(club.position.settings.but(**settings)))


def test_a_player_rolls_sees_the_reach_and_moves(club):
    assert "Your move" in words(club.page(RED))
    assert "Red moves next, then Green and Blue." in words(club.page(BLUE, "move"))
    assert "Armies are moving. Red moves next" in words(club.http.get(club.url))
    rolled = club.form(RED, "move", "roll-move")(dice=["2", "6"])
    assert re.findall(r'<option value="(\w+)"', rolled.text) == ["A1", "A2", "A3"]
    too_far = club.form(RED, "move", "move")(tile="A4")
    assert (too_far.status_code, "A4 is out of reach" in words(too_far)) == (409, True)
    assert "marches from A1 to A3" in words(club.form(RED, "tile/A3", "move")())
    assert "1st Army of Red is on A3." in club.http.get(f"{club.url}map").text
    club.form(GREEN, "move", "finish-moving")()
    assert "Your move" in words(club.page(BLUE))


def test_a_link_moves_only_its_own_armies(club):
    answer = club.form(RED, "move", "roll-move")(counter="2")
    assert (answer.status_code, "belongs to another empire" in words(answer)) == (403, True)


def test_a_roll_that_is_sent_twice_is_made_once(club):
    roll = club.form(RED, "move", "roll-move")
    assert [roll().status_code for _ in range(2)] == [200, 200]
    assert len(club.position.counters[1].last_march.rolls) == 1


def test_a_sealed_order_is_changed_until_it_is_revealed_or_handed_back(club):
    change(club, marching=False, sealed_orders=True)
    assert club.api(GREEN, "attack", tile="A5").json() == {"battle": None, "sealed": True}
    assert "Attack A5." in words(club.page(GREEN))
    assert "Attack A5." not in words(club.form(GREEN, "", "take-back")())
    assert "Attack A6." in words(club.form(GREEN, "tile/A6", "attack")())
    assert club.api(RED, "attack", tile="A6").status_code == 200
    assert len(sealed_orders.waiting(club.position)) == 2
    for action in revealing(club.position):
        club.do(action)
    assert [(b.attacker, b.tile) for b in club.position.open_battles()] == [(RED, at("A6"))]
    assert "Attack A6. It was handed back. A6 is under attack" in words(club.page(GREEN))


def test_the_moving_army_comes_before_the_map_with_the_totals_of_its_dice(club):
    change(club, armies_per_empire=3)
    rolled = club.form(RED, "move", "roll-move")(dice=["2", "1"])
    assert "Move at home (D6+1): 1 (typed in), which makes 2" in words(rolled)
    sections = re.findall(r'<section id="(destination|map|army)', rolled.text)
    assert sections == ["destination", "map", "army", "army"]


def test_the_pages_stop_calling_orders_secret_and_name_the_armies_that_fight(club):
    change(club, sealed_orders=True)
    club.do(actions.PlaceArmy(1, at("A3")))
    club.form(RED, "move", "roll-move")()
    club.form(RED, "move", "move")(tile="A4")
    fighting = "1st Army of Red attacks, and 1st Army of Blue defends. A beaten army falls back"
    assert fighting in words(club.page(RED, "tile/A4"))
    club.do(actions.SealAttack(RED, at("A4")))
    assert "Nobody else sees" in words(club.page(RED))
    for action in revealing(club.position):
        club.do(action)
    assert "Nobody else sees" not in words(club.page(RED))
    assert fighting in words(club.page(BLUE, "battle/1"))
