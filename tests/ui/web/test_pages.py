"""The served pages, through plain forms and with no script."""

import re

import pytest

from campaign import limits
from campaign.battle import Side
from campaign.play import actions
from tests.phones import words
from tests.positions import BLUE, GREEN, RED, at, tiles, units

MARKUP = '<script>alert("x")</script>'
ADDRESSES = ("", "map", "results", "rules", "tile/A3", "tile/A4", "battle/1", "empire/2")


def entries(club):
    return len(club.document.timeline.entries)


def test_every_page_keeps_names_as_text_and_is_never_cached(club):
    club.do(actions.EditEmpire(club.position.empires[BLUE].but(name=MARKUP, player=MARKUP)))
    club.do(actions.ListArmy(BLUE, units(MARKUP), MARKUP))
    club.do(actions.DeclareAttack(RED, at("A3")))
    private = [
        club.links[e] + a for e in (RED, BLUE) for a in (*ADDRESSES, "army", "targets", "news")
    ]
    for address in [club.url + each for each in ADDRESSES] + private:
        answer = club.http.get(address)
        assert (answer.status_code, MARKUP in answer.text) == (200, False), address
        assert answer.headers["Cache-Control"] == "no-store"
        assert answer.headers["Referrer-Policy"] == "no-referrer"
        assert "default-src 'none'" in answer.headers["Content-Security-Policy"]
        assert address in private or "<form" not in answer.text
    assert f"Red against {MARKUP}" in words(club.page(RED))


@pytest.mark.parametrize("address", ["tile/Z99", "tile/what", "battle/7", "empire/9", "nowhere"])
def test_an_address_that_names_nothing_says_so(club, address):
    answer = club.page(RED, address)
    assert answer.status_code in (400, 404)
    assert "That did not work" in answer.text


def test_targets_show_the_chances_that_the_rules_give(club):
    # 3+ on 2D6 is 35 in 36, and 7+ at long range is 21 in 36.
    shown = words(club.page(RED, f"targets/{BLUE}"))
    assert "A3 Plains 97%" in shown
    assert "A4 Command bastion 58%" in shown
    assert "A4 Command bastion 100%" in shown
    assert "needs a spaceport" in words(club.page(BLUE, "targets"))


def test_targets_are_listed_only_for_the_opponent_that_was_chosen(club):
    def listed(address):
        shown = words(club.page(RED, address))
        return [row[:2] for row in ("A3 Plains 97%", "A4 Plains 58%") if row in shown]

    club.do(actions.EditTiles(tiles("A4 green")))
    opponents = club.page(RED, "targets")
    assert f'targets/{GREEN}"' in opponents.text
    assert "Green" not in words(club.page(RED, f"targets/{BLUE}"))
    assert "Green At long range or by Planetstrike" in words(opponents)
    assert [listed(f"targets{each}") for each in ("", f"/{BLUE}", f"/{GREEN}")] == [
        [],
        ["A3"],
        ["A4"],
    ]
    club.do(actions.DeclareAttack(GREEN, at("A3")))
    assert "no tile that you can attack just now" in words(club.page(RED, f"targets/{BLUE}"))


def test_a_planetstrike_among_the_targets_leads_to_a_page_that_offers_it_first(club):
    assert 'planetstrike/A4"' in club.page(RED, f"targets/{BLUE}").text
    for page, first in (("tile", "Declare attack"), ("planetstrike", "Launch Planetstrike")):
        buttons = re.findall(r"<button(.*?)</button>", club.page(RED, f"{page}/A4").text, re.S)
        assert [("primary" in each, first in each) for each in buttons] == [
            (True, True),
            (False, False),
        ]


def test_a_double_tap_and_a_reload_roll_once(club):
    club.do(actions.ListArmy(RED, units("Boyz", "Nobz")))
    club.do(actions.DeclareAttack(RED, at("A3")))
    club.do(actions.RecordResult(1, None))
    train, before = club.form(RED, "", "train"), entries(club)
    first, second = train(), train()
    assert (first.status_code, second.text) == (200, first.text)
    assert "Training roll (D6)" in words(first)
    assert entries(club) == before + 1

    club.run(club.document.undo)
    assert "The organiser has since undone this" in words(train())
    assert not club.position.trainings


def test_an_attack_on_a_tile_that_has_changed_hands_is_refused_with_the_news(club):
    attack = club.form(RED, "tile/A3", "attack")
    gift = club.do(actions.EditTiles(tiles("A3 green")))
    answer = attack()
    assert answer.status_code == 409
    assert f"Meanwhile: {gift.title}" in words(answer)
    assert not club.position.battles
    assert "held by Green" in words(club.form(RED, "tile/A3", "attack")())


def test_what_others_do_elsewhere_does_not_make_a_form_stale(club):
    attack = club.form(RED, "tile/A3", "attack")
    club.api(GREEN, "attack", tile="A4")
    assert "Saved. Battle 2: Red attacks A3" in words(attack())


def test_a_report_that_was_changed_is_not_confirmed_unseen(club):
    club.api(RED, "attack", tile="A3")
    club.api(RED, "report", battle=1, winner="draw")
    confirm = club.form(BLUE, "battle/1", "confirm")
    club.api(RED, "report", battle=1, winner="attacker")
    assert confirm().status_code == 409
    assert club.position.battles[1].report is None


def test_a_refused_report_comes_back_as_it_was_typed(club):
    club.do(actions.ListArmy(BLUE, units("Boyz", "Nobz")))
    club.api(RED, "attack", tile="A3")
    report = club.form(RED, "battle/1", "report")
    answer = report(winner="attacker", destroyed="2", score=["85", "40"], dice=["6", "9"])
    assert (answer.status_code, "A D6 has no 9" in answer.text) == (400, True)
    for kept in ('value="attacker" required checked', 'value="2" checked', '"85"', 'value="9"'):
        assert kept in answer.text

    report(winner="attacker", destroyed="2", score=["85", "40"], dice=["6", "5"])
    theirs = words(club.page(BLUE, "battle/1"))
    for told in ("85 to Red, 40 to Blue", "Dice, as typed: 6, 5", "Blue lost Nobz"):
        assert told in theirs


def test_one_empire_cannot_spend_what_another_is_owed(club):
    club.do(actions.DeclareAttack(RED, at("A3")))
    club.do(actions.RecordResult(1, Side.DEFENDER))
    order = {"order": "counter-attack", "battle": 1, "tile": "A2"}
    assert club.http.post(club.links[GREEN], data=order).status_code == 403
    club.form(BLUE, "", "counter-attack")(tile="A2", dice=["6", "6"])
    assert club.position.tile(at("A2")).owner == BLUE


def test_a_player_with_no_list_names_the_survivors_and_trains(club):
    club.do(actions.DeclareAttack(RED, at("A3")))
    club.do(actions.RecordResult(1, None))
    club.form(RED, "", "survivors")(list="Nobz")
    club.form(RED, "", "train")(dice="6")
    club.form(RED, "", "skill")(skill="Tank Hunters")
    assert "★ Tank Hunters" in words(club.page(RED, "army"))


def test_saying_who_is_here_seats_them(club):
    club.form(RED, "", "attend")()
    club.form(BLUE, "", "attend")()
    assert "You are at table 1" in words(club.page(RED))
    club.form(BLUE, "", "attend")()
    assert "no game waiting" in words(club.page(RED))


def test_a_list_is_pasted_or_uploaded_and_an_oversized_one_is_refused(club):
    def send(data=None, file=b""):
        upload = {"file": ("list.txt" if file else "", file)}
        return club.http.post(f"{club.links[RED]}army", data=data, files=upload)

    assert "160 points · 2 units" in words(send({"list": "Warboss - 70\n10 Boyz - 90"}))
    updated = words(send(file=b"Warboss - 70\r\n5 Stormboyz - 65" + b"\r\n" * 200_000))
    assert "Added: Stormboyz Dropped: Boyz" in updated
    before = entries(club)
    assert "Paste the list" in words(send())
    assert "is a PDF" in words(send(file=b"%PDF-1.4"))
    too_large = send(file=bytes(limits.FILE_BYTES + 100_000))
    assert (too_large.status_code, "20 MB" in too_large.text) == (413, True)
    assert (entries(club), len(club.position.armies)) == (before, 1)
