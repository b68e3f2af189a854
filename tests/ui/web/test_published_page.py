import os
import shutil

import pytest

from campaign.demo.turns import DYNASTY, VEIL
from tests.browser import Browser
from tests.club_news import STORY, edit, eventful
from ui.publish.news_files import publish_to

MARKUP = '<script>alert(1)</script><img src="x.png">'


@pytest.fixture(scope="module")
def browser(tmp_path_factory):
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    if not program:
        pytest.skip("There is no Chromium on PATH to open the page in.")
    if os.name != "posix":
        pytest.skip("Chromium is driven through a POSIX pipe.")
    browser = Browser(program, tmp_path_factory.mktemp("profile"))
    yield browser
    browser.close()


@pytest.fixture(scope="module")
def page(qapp, tmp_path_factory):
    timeline, folder = eventful(), tmp_path_factory.mktemp("site")
    edit(timeline, VEIL, name=MARKUP)
    edit(timeline, DYNASTY, player="W" * 50, team="M" * 50)
    publish_to(timeline, folder)
    return folder / "index.html"


@pytest.mark.parametrize(
    ("width", "scheme", "paper"),
    [(360, "light", "rgb(237, 240, 245)"), (1366, "dark", "rgb(11, 15, 21)")],
)
def test_the_page_fits_says_it_all_and_fetches_nothing(browser, page, width, scheme, paper):
    browser.open(page, width=width, scheme=scheme)
    browser.ask("document.querySelectorAll('details').forEach(each => each.open = true)")
    assert browser.ask("document.documentElement.scrollWidth") <= width
    assert browser.ask("getComputedStyle(document.body).backgroundColor") == paper
    assert browser.ask("[...document.images].map(each => each.naturalWidth > 1000)") == [True]
    assert browser.ask("document.scripts.length") == 0
    for section, phrases in {
        "standings": (MARKUP, "Loyalists", "Away: Cal stands in", "1 without a game"),
        "changes": ("Iron Pact took C6 from The Unbound",),
        "battles": (f"{MARKUP} against Iron Pact", "Attacker wins: takes D3"),
        "results": (STORY, "won by forfeit", "Turn 1"),
        "veterans": ("Tank Hunters",),
    }.items():
        shown = browser.ask(f"document.getElementById('{section}').innerText")
        assert [phrase for phrase in phrases if phrase not in shown] == []
    assert browser.requests() == [page.as_uri()]
    assert browser.complaints() == []


def test_the_policy_forbids_even_the_picture_next_door(browser, page):
    altered = page.with_name("altered.html")
    text = page.read_text(encoding="utf-8").replace("<main>", '<main><img src="map.png">')
    altered.write_text(text, encoding="utf-8")
    browser.open(altered, width=1366)
    assert browser.ask("document.images[0].naturalWidth") == 0
    assert "default-src 'none'" in text
