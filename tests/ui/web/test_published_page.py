import pytest
from playwright.sync_api import expect

from campaign.demo.turns import DYNASTY, VEIL
from campaign.play import actions
from tests.club_news import STORY, edit, eventful
from tests.phones import faults, needs_chromium, phone
from ui.publish.news_files import publish_to

pytestmark = needs_chromium

MARKUP = '<script>alert(1)</script><img src="x.png">'


@pytest.fixture(scope="module")
def published(qapp, tmp_path_factory):
    timeline, folder = eventful(), tmp_path_factory.mktemp("site")
    edit(timeline, VEIL, name=MARKUP)
    edit(timeline, DYNASTY, player="W" * 50, team="M" * 50)
    timeline.play(actions.ChangeSettings(timeline.state.settings.but(base_points=2000)))
    publish_to(timeline, folder)
    return folder / "index.html"


@pytest.mark.parametrize(
    ("width", "scheme", "paper"),
    [(360, "light", "rgb(237, 240, 245)"), (1366, "dark", "rgb(11, 15, 21)")],
)
def test_the_page_fits_says_it_all_and_fetches_nothing(browser, published, width, scheme, paper):
    screen = {"viewport": {"width": width, "height": 740}, "is_mobile": width < 900}
    page = phone(browser, published.as_uri(), scheme=scheme, **screen)
    page.get_by_label("Choose your empire").select_option(str(VEIL))
    page.evaluate("document.querySelectorAll('details').forEach(each => each.open = true)")
    assert page.evaluate("getComputedStyle(document.body).backgroundColor") == paper
    for section, phrases in {
        "mine": (MARKUP, "Manufactorums", "On your border or by Planetstrike", "Send my report"),
        "standings": (MARKUP, "Loyalists", "Away: Cal stands in", "1 without a game"),
        "changes": ("Iron Pact took C6 from The Unbound",),
        "battles": (f"{MARKUP} against Iron Pact", "Attacker wins: takes D3"),
        "results": (STORY, "won by forfeit", "Turn 1"),
        "veterans": ("Tank Hunters",),
        "rules": ('sets "Base points" to 2,000',),
    }.items():
        shown = page.inner_text(f"#{section}")
        assert [phrase for phrase in phrases if phrase not in shown] == []
    assert [each for each in page.fetched if not each.startswith("data:")] == [published.as_uri()]
    assert faults(page) == []


def test_with_no_scripts_the_news_is_all_there_and_says_what_is_not(browser, published):
    page = phone(browser, published.as_uri(), java_script_enabled=False)
    expect(page.get_by_role("img", name="Map. Tiles held")).to_be_visible()
    expect(page.get_by_text(STORY)).to_be_visible()
    expect(page.get_by_text("a web browser that runs scripts")).to_be_visible()


def test_the_policy_forbids_even_the_picture_next_door(browser, published):
    altered = published.with_name("altered.html")
    text = published.read_text(encoding="utf-8").replace("<main>", '<main><img src="map.png">')
    altered.write_text(text, encoding="utf-8")
    assert phone(browser, altered.as_uri()).evaluate("document.images[0].naturalWidth") == 0
