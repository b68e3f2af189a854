import doctest
import re
import tomllib

import pytest
from PySide6.QtCore import QUrl
from PySide6.QtGui import QTextDocument
from PySide6.QtWidgets import QWidget

import resources
from ui.screens.help import pages
from ui.screens.help.search import search

MANUAL = resources.manual().resolve()
FILES = sorted(MANUAL.rglob("*.md"))
GROUPS = {"Start here": "start", "How to": "how-to", "Rules": "rules", "Reference": "reference"}


def name_of(file):
    return file.resolve().relative_to(MANUAL).with_suffix("").as_posix()


def links(text):
    return re.findall(r"\]\((?!https:)([^)]+)\)", text)


def addresses(name):
    """A page's own name, and each of its headings."""
    return {section.address for section in pages.page(name).sections}


def open_help(o):
    o.press("F1")
    return o.window.manual


def part(o, name):
    return next(w for w in o.window.manual.findChildren(QWidget) if w.accessibleName() == name)


def heading(o):
    return part(o, "Page").toPlainText().splitlines()[0]


@pytest.mark.parametrize("file", [*FILES, MANUAL.parent / "README.md"], ids=lambda file: file.stem)
def test_every_link_and_picture_leads_somewhere(file):
    for target in links(file.read_text(encoding="utf-8")):
        name, _, anchor = target.partition("#")
        linked = file.parent / (name or file.name)
        assert linked.is_file()
        assert not anchor or f"{name_of(linked)}#{anchor}" in addresses(name_of(linked))


def test_every_page_for_organisers_is_listed():
    assert list(pages.contents()) == list(GROUPS)
    for group, listed in pages.contents().items():
        in_folder = (MANUAL / GROUPS[group]).glob("*.md")
        assert sorted(page.name for page in listed) == sorted(map(name_of, in_folder))


def test_the_index_lists_every_page_and_agrees_with_help():
    index = (MANUAL / "README.md").read_text(encoding="utf-8")
    groups = {part.splitlines()[0]: links(part) for part in index.split("\n## ")[1:]}
    listed = [MANUAL / link for group in groups.values() for link in group]
    assert sorted([*listed, MANUAL / "README.md"]) == FILES
    for group, in_help in pages.contents().items():
        assert groups[group] == [f"{page.name}.md" for page in in_help]


def test_the_examples_of_the_rule_functions_give_what_they_show():
    page = MANUAL / "reference/scripting.md"
    failed, tried = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert tried > 0
    assert failed == 0


def test_every_link_and_picture_in_help_starts_from_the_top_of_the_manual():
    for page in (page for group in pages.contents().values() for page in group):
        for target in re.findall(r'(?:href|src)="(?!https:)([^"#]*)', page.html):
            assert (MANUAL / target).is_file(), page.name


@pytest.mark.parametrize(
    ("steps", "title"),
    [
        ([], "A first campaign in five minutes"),
        (["New campaign"], "Create a campaign"),
        (["One-off battle"], "Play a battle"),
        (["Try the demo", "Armies"], "Keep army lists and veterans"),
        (["Try the demo", "Editor"], "Edit the map"),
    ],
)
def test_help_opens_at_the_page_for_the_screen(organiser, steps, title):
    o = organiser.launch()
    for step in steps:
        o.click(step)
    open_help(o)
    assert heading(o) == title
    assert part(o, "Contents").currentIndex().data() == title


def test_pictures_are_shown_and_fit_the_page(organiser):
    o = organiser.launch()
    o.click("A first campaign in five minutes")
    reader = part(o, "Page")
    kind = QTextDocument.ResourceType.ImageResource
    first = re.search(r'<img src="([^"]+)"', reader.toHtml())[1]
    picture = reader.document().resource(kind, QUrl(first))
    assert 600 < picture.width() < reader.viewport().width()
    assert reader.horizontalScrollBar().maximum() == 0


def test_a_link_is_followed_and_back_returns_to_the_same_place(organiser):
    o = organiser.launch()
    open_help(o)
    reader, back = part(o, "Page"), part(o, "Back")
    assert not back.isEnabled()
    reader.verticalScrollBar().setValue(500)
    reader.anchorClicked.emit(QUrl("how-to/correct-a-result.md#correct-a-result"))
    assert heading(o) == "Look back and correct a result"
    assert reader.verticalScrollBar().value() > 0
    back.click()
    assert heading(o) == "A first campaign in five minutes"
    assert reader.verticalScrollBar().value() == 500


def test_a_search_goes_to_the_best_section_and_marks_the_words(organiser):
    o = organiser.launch()
    manual = open_help(o)
    part(o, "Search the manual").setText("Joining LATE")
    assert manual.address == "how-to/add-and-change-players#add-a-player-who-is-joining-late"
    marked = {mark.cursor.selectedText().lower() for mark in part(o, "Page").extraSelections()}
    assert {"joining", "late", "join"} <= marked
    part(o, "Search the manual").setText("<b>(zzz")
    assert part(o, "Contents").model().index(0).data() == "NOTHING WAS FOUND"
    assert heading(o) == "A first campaign in five minutes"


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        ("wrong result", "how-to/correct-a-result#correct-a-result"),
        ("How do I fix a result?", "how-to/correct-a-result#correct-a-result"),
        ("new player joins", "how-to/add-and-change-players#add-a-player-who-is-joining-late"),
        ("player can't come", "how-to/add-and-change-players#mark-a-player-as-away"),
        ("my file is damaged", "how-to/restore-a-backup#if-a-file-is-said-to-be-damaged"),
    ],
)
def test_a_newcomers_words_find_the_answer(typed, address):
    assert search(typed)[0].section.address == address


def test_the_addresses_in_the_index_exist():
    index = tomllib.loads(resources.text("help.toml"))
    for address in (*index["screens"].values(), *index["other_words"]):
        assert address in addresses(address.partition("#")[0])


def test_help_closes_with_the_window(organiser):
    o = organiser.launch()
    manual = open_help(o)
    o.window.close()
    assert not manual.isVisible()


def test_choosing_from_the_contents_and_following_a_link_each_lay_out_one_page(organiser):
    o = organiser.launch()
    open_help(o)
    reader, contents, opened = part(o, "Page"), part(o, "Contents"), []
    lay_out = reader.open
    reader.open = lambda address, query: opened.append(address) or lay_out(address, query)
    contents.setCurrentIndex(contents.model().index(4))
    reader.anchorClicked.emit(QUrl("how-to/add-and-change-players.md#withdraw-a-player"))
    assert opened == ["how-to/create-a-campaign", "how-to/add-and-change-players#withdraw-a-player"]


def test_no_page_is_wider_than_the_reader(organiser):
    o = organiser.launch()
    open_help(o)
    reader = part(o, "Page")
    for page in (page for group in pages.contents().values() for page in group):
        reader.anchorClicked.emit(QUrl(f"{page.name}.md"))
        o.settle()
        assert heading(o) == page.title
        assert reader.horizontalScrollBar().maximum() == 0, page.name
