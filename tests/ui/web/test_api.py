import json
import logging
from concurrent.futures import ThreadPoolExecutor

import pytest

from campaign.battle import Side
from campaign.document import Document
from campaign.errors import Invalid
from campaign.play import actions
from campaign.play.corrections.correction import Correction
from campaign.rules.records import Status
from tests.phones import Club
from tests.positions import BLUE, GREEN, RED, at
from ui.main import main
from ui.web.server import Server


@pytest.fixture
def battle(club):
    assert club.api(RED, "attack", tile="a3").json()["battle"] == 1
    return lambda: club.position.battles[1]


def state(answer):
    return answer.json()["state"]


def test_status_and_targets_answer_as_the_commands_do(club, capsys):
    file = str(club.document.path)
    for address, words in {
        f"{club.url}api/status": ["status", file],
        f"{club.links[RED]}api/targets": ["targets", file, "--attacker", "Red"],
    }.items():
        assert not main([*words, "--json"])
        assert club.http.get(address).json() == json.loads(capsys.readouterr().out)


def test_a_report_waits_in_the_file_until_the_opponent_confirms_it(club, battle):
    assert state(club.api(RED, "report", battle=1, winner="attacker", dice=[3, 4])) == "waiting"
    assert Document(club.document.path).position.battles[1].player_reports[0].dice == (3, 4)
    assert club.api(RED, "confirm", battle=1).status_code == 403
    assert club.position.tile(at("A3")).owner == BLUE

    assert state(club.api(BLUE, "confirm", battle=1)) == "settled"
    assert battle().capture_roll.dice.faces == (3, 4)
    assert club.position.tile(at("A3")).owner == RED
    assert [entry.actor for entry in club.document.timeline.entries] == [None, RED, RED, BLUE]


def test_a_confirmed_report_is_corrected_like_any_result(club, battle):
    club.api(RED, "report", battle=1, winner="attacker", dice=[3, 4])
    club.api(BLUE, "confirm", battle=1)
    club.run(club.document.correct, Correction(1, Side.DEFENDER))
    assert (battle().winner, club.position.tile(at("A3")).owner) == (Side.DEFENDER, BLUE)


@pytest.mark.parametrize(
    ("second", "outcome"),
    [
        ({"winner": "defender"}, "disputed"),
        ({"winner": "draw"}, "disputed"),
        ({"winner": "attacker", "dice": [1, 1]}, "disputed"),
        ({"winner": "attacker", "dice": [3, 4]}, "settled"),
        ({"winner": "attacker"}, "settled"),
    ],
)
def test_a_second_report_agrees_or_disputes(club, battle, second, outcome):
    club.api(RED, "report", battle=1, winner="attacker", dice=[3, 4])
    assert state(club.api(BLUE, "report", battle=1, **second)) == outcome
    assert (battle().status is Status.OPEN) == (outcome == "disputed")


def test_admitting_defeat_needs_no_confirmation(club, battle):
    assert state(club.api(RED, "report", battle=1, winner="defender")) == "settled"
    assert battle().winner is Side.DEFENDER


def test_by_setting_a_report_counts_at_once(club, battle):
    club.do(actions.ChangeSettings(club.position.settings.but(reports_count_at_once=True)))
    assert state(club.api(RED, "report", battle=1, winner="attacker")) == "settled"


@pytest.mark.parametrize(
    ("empire", "route", "body", "status", "cause"),
    [
        (GREEN, "report", {"battle": 1, "winner": "draw"}, 403, "Green is not in battle 1"),
        (GREEN, "confirm", {"battle": 1}, 403, "Green is not in battle 1"),
        (BLUE, "confirm", {"battle": 1}, 409, "Nobody has reported"),
        (BLUE, "attack", {"tile": "A4"}, 409, "belongs to Blue"),
        (BLUE, "attack", {"tile": "four"}, 400, "four"),
        (BLUE, "attack", {}, 400, "tile"),
        (RED, "report", {"battle": 1, "winner": "me"}, 400, "winner"),
        (RED, "report", {"battle": 1, "winner": "attacker", "dice": [3, 7]}, 400, "no 7"),
        (RED, "report", {"battle": 1, "winner": "attacker", "dice": [3]}, 400, "Too few dice"),
        (RED, "attack", {"tile": "A" * 70_000}, 413, "64 KB"),
    ],
)
def test_a_refusal_names_its_cause_and_changes_nothing(
    club, battle, empire, route, body, status, cause
):
    answer = club.api(empire, route, **body)
    assert (answer.status_code, cause in answer.json()["error"]) == (status, True)
    assert len(club.document.timeline.entries) == 2


def test_the_same_key_gets_the_same_answer_even_after_a_restart(club):
    first = club.api(RED, "attack", key="k", tile="A3").json()
    again = Club(Document(club.document.path))
    try:
        assert again.links[RED].split("/p/")[1] == club.links[RED].split("/p/")[1]
        assert again.api(RED, "attack", key="k", tile="A3").json() == first
        assert again.api(GREEN, "attack", key="k", tile="A4").json()["battle"] == 2
    finally:
        again.close()
    assert club.http.get(f"{club.url}revision").text == "3"


def test_of_two_phones_that_want_one_tile_at_once_one_gets_it(club):
    with ThreadPoolExecutor() as both:
        answers = both.map(lambda empire: club.api(empire, "attack", tile="A3"), (RED, GREEN))
    assert sorted(answer.status_code for answer in answers) == [200, 409]
    assert len(club.position.battles) == 1


def test_a_replaced_link_stops_working_and_no_link_is_logged(club, caplog):
    caplog.set_level(logging.DEBUG)
    for quiet in ("httpx", "httpcore"):  # These are the phone's own.
        caplog.set_level(logging.ERROR, quiet)
    club.run(club.server.replace_link, RED)
    assert club.api(RED, "attack", tile="A3").status_code == 404
    assert "replaced" in club.page(RED).text
    club.links = club.run(club.server.links)
    assert club.api(RED, "attack", tile="A3").status_code == 200
    token = club.links[RED].split("/")[-2]
    assert len(bytes.fromhex(token)) >= 16
    assert token not in caplog.text + club.http.get(club.url).text
    assert token.encode() not in club.document.path.read_bytes()


def test_a_link_that_changes_too_fast_is_told_to_wait(club, monkeypatch):
    monkeypatch.setattr("ui.web.links.monotonic", lambda: 5.0)
    statuses = [club.api(RED, "confirm", battle=9).status_code for _ in range(11)]
    assert (429 in statuses[:10], statuses[10]) == (False, 429)
    assert club.api(BLUE, "attack", tile="A2").status_code == 200


def test_another_host_name_is_refused(club):
    assert club.http.get(club.url, headers={"Host": "elsewhere.example"}).status_code == 400


def test_a_port_in_use_is_named(club):
    port = int(club.url.rstrip("/").rpartition(":")[2])
    with pytest.raises(Invalid, match=f"port {port}. Another program"):
        Server(club.document, None, "127.0.0.1", port)


def test_a_phone_is_told_when_the_file_is_gone_but_not_where_it_was(club):
    club.document.path.unlink()
    answer = club.api(RED, "attack", tile="A3")
    assert (answer.status_code, "not saved" in answer.text) == (503, True)
    assert "Club.hexfront" not in answer.text
