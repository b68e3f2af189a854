"""A club's own places and events, on phones and on the published page."""

import random

import pytest

from campaign.battle import Side
from campaign.document import Document
from campaign.exchange import order_codes
from campaign.exchange.shipped_packs import find
from campaign.play import actions
from tests import phones
from tests.phones import faults, needs_chromium, phone, words
from tests.positions import BLUE, RED, at, founding
from ui.views.news import News
from ui.views.news_text import chat_messages
from ui.web import published_page

MAP = "A1 red; A2 red; A3 blue; A4 blue; A5 green"


@pytest.fixture
def club(tmp_path):
    """Red has won a battle under Relic hunt, and has an omen to choose a tile for."""
    start = founding(MAP).but(rules=find("relic hunt").rules)
    document = Document.create(tmp_path / "Club.hexfront", start, rng=random.Random(1))
    document.do(actions.DeclareAttack(RED, at("A3")))
    document.do(actions.RecordResult(1, Side.ATTACKER), [1, 1])
    document.do(actions.RollOnTable("Omens", RED), [5, 5])
    club = phones.Club(document)
    yield club
    club.close()


def test_only_the_chooser_chooses(club):
    (omen,) = club.position.table_results
    sent = {"order": "choose", "event": omen, "choice": "A1"}
    assert "is not yours" in words(club.http.post(club.links[BLUE], data=sent))
    choose = club.form(RED, "", "choose")
    assert "cannot be chosen" in words(choose(choice="A4"))
    assert "is not a tile" in words(choose(choice="<b>"))
    assert "A1 has it until the end of turn 2." in words(choose(choice="A1"))
    for page in ("news", "tile/A1", "rules"):
        assert "Holy ground" in words(club.page(BLUE, page))
    assert "Red: Holy ground." in "".join(chat_messages(News.of(club.document.timeline)))


def test_a_new_kind_is_built_from_a_phone_and_shown(club):
    club.form(RED, "", "build")(tile="A2", building="relic shrine")
    assert "Relic shrine" in words(club.page(BLUE, "map"))
    assert "+75 points in battles on or next to its tile" in words(club.page(BLUE, "tile/A2"))
    assert "Relic shrine at A2: +75 points" in words(club.page(BLUE, "tile/A2"))


@needs_chromium
def test_the_published_page_makes_codes_for_them(club, browser, tmp_path):
    timeline, file = club.document.timeline, tmp_path / "index.html"
    file.write_text(published_page.html(News.of(timeline), timeline), encoding="utf-8")
    page = phone(browser, file.as_uri())
    assert "Red chooses the tile that it falls on." in page.locator("#events").inner_text()
    page.get_by_label("Choose your empire").select_option(label="Red")
    page.get_by_label("The tile that it falls on").select_option("A1")
    page.get_by_label("Tile to build on").select_option("A2")
    page.get_by_label("Building, which").select_option("relic shrine")
    page.locator("#roll-1").get_by_text("Use real dice").tap()
    page.locator("#roll-1 [name=dice]").fill("3")
    assert faults(page) == []
    for button in ("Choose", "Build", "Roll"):
        page.get_by_role("button", name=f"{button}: make a code").tap()
        code = page.locator("#code textarea").input_value().split()[-1]
        page.locator("#close").tap()
        order = order_codes.decode(code).form.order(club.position)
        club.do(order.action, order.dice)
    assert club.position.tile(at("A2")).building == "relic shrine"
    results = {each.row.name: each.tile for each in club.position.table_results.values()}
    assert results == {"Holy ground": at("A1"), "Touched by the relic": None}
