import re
from base64 import b64decode

import pytest
from playwright.sync_api import expect

from campaign import demo
from campaign.play import actions
from campaign.play.timeline import Timeline
from campaign.rules.story import INTRODUCTION, Topic
from tests import phones
from tests.benchmarks import planets
from tests.photos import adding, opened
from ui.main import main
from ui.publish.news_files import publish_to
from ui.web import published_story

PHOTOS = adding(1, "red", "lime")


@pytest.fixture
def document(qapp, tmp_path):
    document = demo.fresh_copy(tmp_path)
    document.do(actions.WritePassage(INTRODUCTION, "A *cold* world."))
    document.do(actions.WritePassage(Topic(turn=3), "The thaw."))
    document.do(PHOTOS)
    return document


def publish(document, *flags):
    folder = document.path.with_name("site")
    assert not main(["publish", str(document.path), str(folder), *flags])
    return folder


def text(path):
    return path.read_text(encoding="utf-8")


def embedded(folder):
    found = re.findall(r'src="data:image/jpeg;base64,(.*?)"', text(folder / "index.html"))
    return [opened(b64decode(each)) for each in found]


@phones.needs_chromium
def test_the_news_holds_its_photos_and_the_story_page_finds_them_beside_it(document):
    folder = publish(document)
    assert {file.read_bytes() for file in (folder / "photos").iterdir()} == set(PHOTOS.jpegs)
    with phones.chromium() as browser:
        page = phones.phone(browser, (folder / "index.html").as_uri())
        page.locator("#story").get_by_text("Turn 1").tap()
        for _ in ("the news", "the story"):
            photo = page.get_by_alt_text("Photo 2 of battle 1")
            photo.scroll_into_view_if_needed()
            expect(photo).to_have_js_property("naturalWidth", 80)
            expect(page.get_by_text("The thaw.")).to_be_visible()
            if page.url.endswith("index.html"):
                assert [each for each in page.fetched if each.startswith("file")] == [page.url]
                page.get_by_text("read the whole story").tap()
        assert phones.faults(page) == []


def test_what_is_removed_goes_from_the_folder_and_from_earlier_turns_too(document):
    folder = publish(document)
    (folder / "photos" / "mine.jpg").write_bytes(b"The organiser's own")
    document.do(actions.RemovePhoto(1))
    publish(document, "--turn", "2")
    left = {file.read_bytes() for file in (folder / "photos").iterdir()}
    assert left == {PHOTOS.jpegs[1], b"The organiser's own"}
    assert len(embedded(folder)) == 1
    assert "<em>cold</em>" in text(folder / "story.html")
    assert "The thaw." not in text(folder / "story.html")


def test_only_the_newest_photos_go_in_the_news_when_there_are_too_many(document, monkeypatch):
    monkeypatch.setattr(published_story, "PHOTO_BYTES", len(PHOTOS.jpegs[1]) * 2)
    folder = publish(document)
    (shown,) = embedded(folder)
    assert shown.getpixel((5, 5))[1] > 200  # It is the green one.
    assert "Photos that are not on this page: 1." in text(folder / "index.html")
    assert text(folder / "story.html").count("<img") == 2


def test_a_long_story_leaves_the_page_of_300_tiles_under_500_kb(qapp, tmp_path):
    timeline = Timeline()
    timeline.play(actions.FoundCampaign("Long", planets.setup(20, 15)))
    for turn in range(1, 11):
        timeline.play(actions.WritePassage(Topic(turn=turn), f"Day {turn}. " + "戦" * 19_000))
        timeline.play(actions.EndTurn())
    publish_to(timeline, tmp_path)
    news = text(tmp_path / "index.html")
    assert (tmp_path / "index.html").stat().st_size < 500_000
    assert ("Day 10." in news, "Day 1." in news, "is left out" in news) == (True, False, True)
    assert "Day 1." in text(tmp_path / "story.html")
