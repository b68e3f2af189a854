import sys

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QMessageBox

from campaign.document import Document
from campaign.storage.backups import of_every_campaign
from ui import user_folders


def test_a_damaged_file_is_restored_from_the_chosen_backup(organiser, veridian, tmp_path):
    o = organiser.launch(veridian)
    for _ in range(2):
        o.click("End turn")
    o.quit()
    damaged = veridian.read_bytes()[:5000]
    veridian.write_bytes(damaged)
    o.launch(veridian)
    assert "is damaged" in o.window.toast.text

    def choose_the_older():
        table = o.find("Backups")
        QTest.keyClick(table, Qt.Key.Key_Down)
        o.find("Restore as…").click()

    o.files.append(tmp_path / "again")
    QTimer.singleShot(0, choose_the_older)
    o.find("Restore a backup…, from the message").click()
    assert (o.document.path.name, o.position.turn) == ("again.hexfront", 2)
    assert veridian.read_bytes() == damaged


def test_the_window_says_when_a_backup_fails_and_when_there_is_none(organiser, veridian):
    user_folders.backups().touch()
    o = organiser.launch(veridian)
    o.click("End turn")
    assert o.position.turn == 2
    assert o.window.toast.isVisible()
    assert "no backup could be made" in o.window.toast.text
    o.press("Ctrl+Shift+R")
    assert "no backups yet" in o.window.toast.text


def test_the_journal_is_exported_and_imported_from_the_menu(organiser, tmp_path):
    o = organiser.launch(demo=True)
    menu = {action.text(): action for action in o.window.menu.actions()}
    before, journal = o.position.snapshot(), tmp_path / "club.jsonl"
    o.files += [tmp_path / "club", journal, tmp_path / "again", journal]
    menu["Export the journal…"].trigger()
    menu["Import a journal…"].trigger()
    assert (o.document.path.name, o.position.snapshot()) == ("again.hexfront", before)
    journal.write_bytes(journal.read_bytes().replace(b"\n", b"\nnonsense\n", 1))
    menu["Import a journal…"].trigger()
    assert "Line 2 of club.jsonl" in o.window.toast.text


def test_all_that_was_played_is_in_the_backup_left_on_closing(organiser, veridian):
    o = organiser.launch(veridian)
    for _ in range(2):
        o.launch(veridian)
    assert len(of_every_campaign(user_folders.backups())) == 1
    o.click_row("Standings", "Iron Pact")
    o.click_tile("B4")
    o.click("Declare attack")
    for step in ("Enter result", "A draw", "Record result"):
        o.click(step)
    o.fill("The story", "Still being typed")
    o.quit()
    backup, _ = of_every_campaign(user_folders.backups())
    assert Document(backup.path).position.battle(1).story == "Still being typed"


def test_a_lost_file_is_shown_until_the_campaign_has_another(organiser, veridian, tmp_path):
    o = organiser.launch(veridian)
    veridian.unlink()
    o.click("End turn")
    assert o.window.toast.text.startswith("What you just did was not recorded.")
    o.click("Battles")
    assert "NOT SAVED" in o.reads()
    o.files.append(tmp_path / "rescued")
    o.click("Save a copy…")
    assert "Turn 1 of 12 · saved" in o.reads()
    assert "nothing more can be saved" not in o.reads()


def test_quitting_with_a_lost_file_takes_two_askings_and_leaves_a_backup(organiser, veridian):
    o = organiser.launch(veridian)
    before = o.position.snapshot()
    veridian.unlink()
    o.press("Ctrl+Q")
    assert o.window.isVisible()
    assert "Save a copy first" in o.window.toast.text
    assert "NOT SAVED" in o.reads()
    o.press("Ctrl+Q")
    assert not o.window.isVisible()
    (backup,) = of_every_campaign(user_folders.backups())
    assert Document(backup.path).position.snapshot() == before
    o.launch()
    assert "The file is missing" in o.reads()
    o.click("Open Veridian")
    assert o.find("Restore a backup…, from the message")


def test_quitting_says_that_the_closing_backup_failed(organiser, veridian):
    user_folders.backups().touch()
    o = organiser.launch(veridian)
    o.press("Ctrl+Q")
    assert o.window.isVisible()
    assert "No backup of Veridian.hexfront could be made" in o.window.toast.text
    o.press("Ctrl+Q")
    assert not o.window.isVisible()
    assert not o.window.findChildren(QMessageBox)


def test_closing_with_neither_file_nor_backup_offers_a_copy(organiser, veridian, tmp_path):
    user_folders.backups().touch()
    o = organiser.launch(veridian)
    before = o.position.snapshot()
    veridian.unlink()
    o.press("Ctrl+W")
    assert "No backup of Veridian.hexfront could be made" in o.reads()
    for answer in ("", tmp_path / "no folder" / "rescued", tmp_path / "rescued"):
        (box,) = o.visible(QMessageBox)
        assert "lost unless you save a copy" in box.text()
        o.files.append(answer)
        QTest.mouseClick(box.defaultButton(), Qt.MouseButton.LeftButton)
        o.settle()
    assert not o.visible(QMessageBox)
    assert Document(tmp_path / "rescued.hexfront").position.snapshot() == before


@pytest.mark.skipif(sys.platform == "win32", reason="Making a link needs special rights.")
def test_backups_that_cannot_be_listed_are_not_said_to_be_missing(organiser):
    user_folders.backups().symlink_to(user_folders.backups())
    o = organiser.launch()
    o.press("Ctrl+Shift+R")
    assert "cannot be read" in o.window.toast.text
