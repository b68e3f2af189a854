"""Whole turns that the players play themselves, in a real browser of a phone's size."""

import random
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial

import pytest
from playwright.sync_api import expect
from PySide6.QtWidgets import QApplication

from campaign.document import Document
from campaign.play import actions
from tests.journeys.test_sharing import link, share
from tests.phones import chromium, faults, needs_chromium, phone
from tests.positions import BLUE, RED, at, founding, units

pytestmark = needs_chromium

MAP = "A1 red spaceport; A2 red bastion; A3 blue; A4 blue; A5 blue; B1; B2 red; B3 blue"


@pytest.fixture
def war(tmp_path):
    return Document.create(tmp_path / "War.hexfront", founding(MAP), rng=random.Random(1))


@pytest.fixture
def on_phones(qtbot):
    """Calls a function with the browser, on another thread, while the window carries on."""
    with ThreadPoolExecutor(1) as thread, ExitStack() as stack:
        browser = thread.submit(stack.enter_context, chromium()).result()

        def call(play):
            done = thread.submit(play, browser)
            qtbot.waitUntil(done.done, timeout=120_000)
            return done.result()

        yield call
        thread.submit(stack.close).result()


def tap(page, name):
    """Tap a link or a form's button, and wait for the page that it leads to."""
    with page.expect_navigation():
        page.get_by_role("button", name=name).or_(page.get_by_role("link", name=name)).first.tap()


def make_code(page, name):
    page.get_by_role("button", name=f"{name}: make a code").first.tap()


def roll(part, *faces):
    part.get_by_text("Use real dice").tap()
    for box, face in zip(part.locator("[name=dice]").all(), faces, strict=True):
        box.fill(str(face))


def test_two_players_play_a_turn_while_the_window_follows(organiser, war, on_phones, monkeypatch):
    monkeypatch.setattr("ui.web.server.network_addresses", lambda: ["127.0.0.1"])
    o = organiser.launch(war.path)
    share(o)
    links = link(o, "Red"), link(o, "Blue")
    o.click("Map")
    red, blue = on_phones(lambda browser: [phone(browser, each) for each in links])

    def red_attacks(_):
        tap(red, "I am here tonight")
        tap(red, "Army")
        red.get_by_label("Paste it").fill("10 Boyz - 90\n5 Nobz - 110")
        tap(red, "Send the list")
        expect(red.get_by_text("Nobz").first).to_be_visible()
        tap(red, "Targets")
        tap(red, "A3")
        tap(red, "Declare attack")
        expect(red.get_by_role("heading", name="Briefing")).to_be_visible()
        expect(blue.get_by_role("link", name="Briefing and result")).to_be_visible()

    on_phones(red_attacks)
    assert "Battle 1" in o.reads()

    def both_report_and_red_trains(_):
        red.get_by_text("Enter the result").tap()
        red.get_by_label("Red won").tap()
        red.get_by_text("Units that Red lost").tap()
        red.get_by_label("Boyz").tap()
        roll(red, 3, 4)
        tap(red, "Send my report")
        tap(blue, "See their report")
        assert faults(blue) == []
        tap(blue, "Confirm this result")
        roll(red.locator("#train-1"), 6)
        tap(red, "Train")
        red.get_by_label("Stealth").tap()
        tap(red, "Learn this")
        red.get_by_label("Tile to claim").select_option("B1")
        tap(red, "Claim")
        expect(red.get_by_role("alert")).to_contain_text("B1")

    on_phones(both_report_and_red_trains)
    assert [o.owner("A3"), o.owner("B1")] == ["Red", "Red"]

    def blue_strikes_back_and_loses(_):
        tap(blue, "Empire")
        blue.get_by_label("Tile to build on").select_option("A4")
        blue.get_by_label("Building").select_option("manufactorum")
        tap(blue, "Build")
        tap(blue, "Choose a target")
        tap(blue, "A3")
        tap(blue, "Declare attack")
        blue.get_by_text("Enter the result").tap()
        blue.get_by_label("Red won").tap()
        tap(blue, "Send my report")  # Admitting defeat needs no confirmation.
        tap(red, "Empire")
        red.get_by_label("Tile, and your chance").select_option("B3")
        roll(red.locator("#counter-attack-2"), 6, 6)
        assert faults(red) == []
        tap(red, "Counter-attack")
        expect(red.get_by_role("alert")).to_contain_text("takes B3")

    on_phones(blue_strikes_back_and_loses)
    o.click("End turn")
    o.click("End turn 1")
    on_phones(lambda _: expect(blue.locator("#turn")).to_contain_text("Turn 2"))

    assert (o.owner("B3"), o.position.planet[at("A4")].building) == ("Red", "manufactorum")
    (army,) = o.position.armies_of(RED)
    learnt = {unit.name: [skill.name for skill in unit.skills] for unit in army.units}
    assert learnt == {"Boyz": [], "Nobz": ["Stealth"]}
    _, *by_players, ending = o.document.timeline.entries
    assert ({entry.actor for entry in by_players}, ending.actor) == ({RED, BLUE}, None)


def test_a_turn_by_published_page_and_codes(organiser, war, on_phones, qtbot):
    war.do(actions.ListArmy(RED, units("Nobz")))
    o = organiser.launch(war.path)
    chat = []

    def publish_and_apply(*players):
        o.click("Publish")
        o.click("Publish now")
        (published,) = war.path.parent.rglob("index.html")
        for empire, order in players:
            said = on_phones(partial(post, published, empire, order))
            chat.append(f"[19:0{len(chat)}] {empire}: {said}")
        QApplication.clipboard().setText("\n".join(chat))
        o.click("Order codes")
        o.click("Paste the chat")
        qtbot.waitUntil(lambda: f"Ready: {len(players)}." in o.reads())
        o.click("Apply the codes")
        o.click("Back to the news")

    def post(published, empire, order, browser):
        page = phone(browser, published.as_uri())
        page.get_by_label("Choose your empire").select_option(label=empire)
        order(page)
        assert faults(page) == []
        return page.locator("#code textarea").input_value()

    def attack(page):
        page.get_by_role("radio", name="A3").first.tap()
        make_code(page, "Attack")

    def report(page):
        page.get_by_text("Enter the result").tap()
        page.get_by_label("Red won").tap()
        roll(page.locator("#result-form-1"), 3, 4)
        make_code(page, "Send my report")

    def train(page):
        roll(page.locator("#train-1"), 1)
        make_code(page, "Train")

    def claim(page):
        page.get_by_label("Tile to claim").select_option("B1")
        make_code(page, "Claim")

    publish_and_apply(("Red", attack))
    publish_and_apply(("Red", report))
    assert o.owner("A3") == "Blue"
    publish_and_apply(("Blue", lambda page: make_code(page, "Confirm this result")))
    publish_and_apply(("Red", train), ("Red", claim))
    o.click("End turn")
    o.click("End turn 1")

    assert chat[0].startswith("[19:00] Red: Red attacks A3. HX")
    assert [o.owner("A3"), o.owner("B1"), o.position.turn] == ["Red", "Red", 2]
    assert [each.passed for each in o.position.trainings.values()] == [False]
