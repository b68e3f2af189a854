"""Writing the story, adding photos and making the book, in the real window."""

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QDialog, QScrollArea

from campaign.battle import Side
from campaign.document import Document
from campaign.play import actions
from campaign.play.orders import Order
from campaign.rules.story import INTRODUCTION, Topic
from tests.photos import PLACE, adding, camera_file, opened
from tests.positions import BLUE, RED, at, founding
from ui.screens.history.story_photos import BattleCard
from ui.widgets import progress_dialog

REPORT, BLUES_REPORT = Topic(battle=1), Topic(battle=1, author=BLUE)


@pytest.fixture
def war(tmp_path):
    document = Document.create(tmp_path / "War.hexfront", founding("A1 red; A2 blue; A3 blue"))
    document.do(actions.DeclareAttack(RED, at("A2")))
    document.do(actions.RecordResult(1, Side.ATTACKER), [6, 6])
    return document


def at_turn_1(organiser, war):
    o = organiser.launch(war.path)
    o.click("History")
    o.click("The story")
    o.click_row("Contents", "Turn 1")
    return o


def file(path, contents):
    path.write_bytes(contents)
    return path


def test_the_organiser_writes_each_part(organiser, war, qtbot):
    o = at_turn_1(organiser, war)
    o.click("Write the dispatch")
    o.type("**Red** <b>won")
    qtbot.waitUntil(lambda: "<strong>Red</strong> &lt;b&gt;won" in o.reads())
    o.click_row("Contents", "Introduction")
    o.click("Write the introduction")
    o.type("Cold.")
    assert o.rows("Contents") == [["Introduction", "Not saved yet"], ["Turn 1", "Dispatch"]]
    o.click("Save the introduction")
    o.click_row("Contents", "Turn 1")
    o.click("Write the report of battle 1")
    o.type("No.")
    o.click("Cancel the report of battle 1")
    assert o.rows("Contents") == [["Introduction", "Written"], ["Turn 1", "Dispatch"]]
    o.click("Remove the dispatch")
    assert "won</p>" not in o.reads()
    o.click("Undo")
    assert "won</p>" in o.reads()
    o.click("Write the report of battle 1")
    o.type("Unsaved.")
    o.quit()
    saved = {each.topic: each.text for each in Document(war.path).position.passages.values()}
    assert saved == {INTRODUCTION: "Cold.", Topic(turn=1): "**Red** <b>won", REPORT: "Unsaved."}


def test_writing_is_saved_for_the_book_and_on_leaving_the_screen(organiser, war, tmp_path):
    o = at_turn_1(organiser, war)
    o.click("Write the dispatch")
    o.type("Snow.")
    o.files += [tmp_path / "War.pdf"]
    o.click("Make the book")
    assert o.position.passage(Topic(turn=1)).text == "Snow."
    o.click("Write the report of battle 1")
    o.type("Ice.")
    o.click("Publish")
    assert o.position.passage(REPORT).text == "Ice."


def test_a_player_and_the_organiser_do_not_spoil_each_others_writing(organiser, war):
    war.do(actions.WritePassage(BLUES_REPORT, "We ran."))
    o = at_turn_1(organiser, war)
    o.click("Edit the report of battle 1 by Blue")
    o.click("Write the dispatch")
    o.type("ac")
    o.press("Left")
    o.document.take_order(Order(BLUE, actions.WritePassage(BLUES_REPORT, "We withdrew.")))
    o.settle()
    o.type("b")
    o.quit()
    position = Document(war.path).position
    assert position.passage(Topic(turn=1)).text == "abc"
    assert position.passage(BLUES_REPORT).text == "We withdrew."


def test_a_text_that_is_too_long_is_refused_and_not_lost(organiser, war):
    o, text = at_turn_1(organiser, war), ("Guns fire. " * 99 + "Guns fire.\n") * 20
    o.click("Write the dispatch")
    o.find("the dispatch").setPlainText(text)
    o.settle()
    assert not o.find("Save the dispatch").visibleRegion().isEmpty()
    o.click("Save the dispatch")
    assert "the limit is 20,000" in o.reads()
    o.click_row("Contents", "Introduction")
    assert o.rows("Contents")[1] == ["Turn 1", "Not saved yet"]
    o.click_row("Contents", "Turn 1")
    assert o.find("the dispatch").toPlainText() == text
    o.quit()
    assert Document(war.path).position.passage(Topic(turn=1)).text == text[:20_000]


def test_photos_are_added_captioned_enlarged_and_removed(organiser, war, tmp_path):
    sideways = file(tmp_path / "a.jpg", camera_file(size=(3200, 2400), orientation=6))
    o = organiser.launch(war.path)
    o.window.view.campaign.battle_wanted.emit(1)
    o.click("Report and photos")
    o.files += [[sideways, file(tmp_path / "list.jpg", b"Boyz")], [sideways]]
    o.click("Add photos to battle 1")
    assert "list.jpg is not a picture" in o.reads()
    assert not o.position.photos
    o.click("Add photos to battle 1")
    jpeg = o.document.photos.get(o.position.photos[1].picture.digest)
    assert (opened(jpeg).size, PLACE.encode() in jpeg) == ((1200, 1600), False)
    o.fill("Caption of Photo 1 of battle 1", "Gate\n")
    assert o.position.photos[1].caption == "Gate"
    o.click("Photo 1 of battle 1")
    (enlarged,) = o.visible(QDialog)
    shown = enlarged.grab().toImage()
    assert shown.pixelColor(shown.width() // 2 + 40, shown.height() // 4).red() > 240
    enlarged.reject()
    o.click("Remove Photo 1 of battle 1")
    assert not o.position.photos


@pytest.mark.filterwarnings("ignore:.*QDragEnterEvent")  # Older Qt has only this way to make one.
def test_dropped_photos_fit_the_smallest_window(organiser, war, tmp_path):
    o, dragged = at_turn_1(organiser, war), QMimeData()
    o.window.resize(o.window.minimumSize())
    paths = [file(tmp_path / c, camera_file(c)) for c in ("red", "lime", "white", "black")]
    dragged.setUrls([QUrl.fromLocalFile(path) for path in paths])
    how = Qt.DropAction.CopyAction, dragged, Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier
    (card,) = o.visible(BattleCard)
    QApplication.sendEvent(card, QDragEnterEvent(card.rect().center(), *how))
    QApplication.sendEvent(card, QDropEvent(QPointF(card.rect().center()), *how))
    o.settle()
    assert o.rows("Contents")[1] == ["Turn 1", "4 photos"]
    assert {area.horizontalScrollBar().maximum() for area in o.visible(QScrollArea)} == {0}


def test_the_windows_copy_journal_and_news_carry_the_photos(organiser, war, tmp_path):
    photo = adding(1, "red")
    war.do(photo)
    o = organiser.launch(war.path)
    o.click("Publish")
    o.click("Publish now")
    assert tuple(path.read_bytes() for path in tmp_path.rglob("*.jpg")) == photo.jpegs
    copy, journal, imported = (tmp_path / name for name in ("b.hexfront", "a.jsonl", "c.hexfront"))
    o.files += [copy, journal, journal, imported]
    commands = o.window.file_commands
    for command in (commands.save_copy, commands.export_journal, commands.import_journal):
        command()
        o.settle()
    for path in (copy, imported):
        assert Document(path).photos.get(photo.pictures[0].digest) == photo.jpegs[0]


def test_the_victory_page_makes_the_book_unless_it_is_cancelled(
    organiser, war, tmp_path, monkeypatch
):
    war.do(actions.EndCampaign())
    o, book = organiser.launch(war.path), tmp_path / "War.pdf"
    o.files += [book, book]
    o.click("Make the book")
    made = book.read_bytes()
    assert made.startswith(b"%PDF")
    monkeypatch.setattr(progress_dialog, "SECONDS_BEFORE_SHOWING", 0)
    monkeypatch.setattr(progress_dialog.ProgressDialog, "show", lambda _: None)  # As if cancelled.
    o.document.do(actions.WritePassage(INTRODUCTION, "Cold."))
    o.settle()
    o.click("Make the book")
    assert (o.files, book.read_bytes()) == ([], made)
