"""The story from a phone."""

import re

import pytest
from playwright.sync_api import expect

from campaign import limits
from campaign.play import actions
from campaign.rules.story import INTRODUCTION, Topic
from tests.phones import faults, needs_chromium, phone, words
from tests.photos import PLACE, adding, camera_file, opened
from tests.positions import BLUE, GREEN, RED, at


@pytest.fixture(autouse=True)
def battle(club):
    club.do(actions.DeclareAttack(RED, at("A3")))


def send(club, empire, order, *photos, **fields):
    files = [("photos", ("table.jpg", each)) for each in photos] or None
    address = f"{club.links[empire]}story/1"
    return club.http.post(address, data={"order": order, **fields}, files=files)


def test_both_sides_tell_it_and_anyone_reads_it(club):
    club.do(actions.WritePassage(INTRODUCTION, "A cold world."))
    send(club, RED, "write", text="We **held**. <b>Just</b>")
    assert "Saved." in words(send(club, BLUE, "write", text="They ran."))
    assert "Saved." in words(send(club, BLUE, "add-photos", camera_file(orientation=6)))
    for address in ("story", "battle/1"):
        page = club.http.get(club.url + address)
        assert "We <strong>held</strong>. &lt;b&gt;Just" in page.text
        assert "As told by Blue They ran. Photo: Blue" in words(page)
    jpeg = club.http.get(club.url + re.search(r'src="/(photo/.*?)"', page.text)[1]).content
    assert (opened(jpeg).size, PLACE.encode() in jpeg) == ((60, 80), False)
    assert "A cold world." in words(club.page(GREEN, "story"))


def test_a_player_touches_only_their_own_battles_and_photos(club):
    club.do(adding(1, "red", author=RED))
    entries = len(club.document.timeline.entries)
    refused = [
        club.page(GREEN, "story/1"),
        send(club, GREEN, "write", text="I was there."),
        send(club, GREEN, "add-photos", camera_file()),
        send(club, BLUE, "remove-photo", photo="1"),
    ]
    assert [each.status_code for each in refused] == [403] * 4
    assert len(club.document.timeline.entries) == entries
    assert "story/1" not in club.page(GREEN, "battle/1").text


def test_a_removed_photo_is_no_longer_served(club):
    club.do(adding(1, "red", author=RED))
    address = f"{club.url}photo/{club.position.photos[1].picture.digest}.jpg"
    assert club.http.get(address).headers["Content-Type"] == "image/jpeg"
    send(club, RED, "remove-photo", photo="1")
    assert club.http.get(address).status_code == 404


def test_a_resent_photo_counts_once(club):
    answers = [send(club, RED, "add-photos", camera_file(), revision="2") for _ in range(2)]
    assert [each.status_code for each in answers] == [200, 200]
    assert len(club.position.photos) == 1


def test_bad_input_saves_nothing_and_keeps_what_was_typed(club):
    answer = send(club, RED, "add-photos", camera_file(), b"A list", caption="The last stand")
    assert (answer.status_code, "The last stand" in answer.text) == (400, True)
    assert "table.jpg is not a picture" in words(answer)
    assert "20 MB" in words(send(club, RED, "add-photos", bytes(limits.FILE_BYTES + 70_000)))
    answer = send(club, RED, "write", text="x" * 20_001)
    assert "the limit is 20,000" in words(answer)
    assert "x" * 20_001 in answer.text
    assert (len(club.position.photos), len(club.position.passages)) == (0, 0)


@needs_chromium
def test_on_a_phone(browser, club):
    page = phone(browser, f"{club.links[RED]}battle/1")
    page.get_by_text("Add photos or a battle report").tap()
    chosen = {"name": "a.jpg", "mimeType": "image/jpeg", "buffer": camera_file()}
    page.get_by_label("20 MB").set_input_files(chosen)
    page.get_by_role("button", name="Send the photos").tap()
    expect(page.get_by_text("gains 1 photo")).to_be_visible()
    page.get_by_label("**bold**").fill("Рассвет.\n\n" + "Ж" * 19_000)
    page.get_by_role("button", name="Save my battle report").tap()
    page.get_by_text("See how it reads").tap()
    page.get_by_alt_text("Photo 1 of battle 1").scroll_into_view_if_needed()
    expect(page.get_by_alt_text("Photo 1 of battle 1")).to_have_js_property("naturalWidth", 80)
    assert faults(page) == []
    assert club.position.passage(Topic(battle=1, author=RED)).text.startswith("Рассвет.\n\nЖ")
