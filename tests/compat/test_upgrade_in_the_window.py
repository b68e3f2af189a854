"""A format 1 file, opened in the window."""

import shutil
from pathlib import Path

import pytest
from PySide6.QtCore import QTimer

from campaign.document import Document
from tests.faults.files import format_of
from ui import user_folders

OLD = Path(__file__).with_name("format-1-command-line.hexfront")


@pytest.fixture
def path(tmp_path):
    return shutil.copyfile(OLD, tmp_path / "Club.hexfront")


def test_it_is_upgraded_and_play_goes_on(organiser, path):
    o = organiser.launch(path)
    assert format_of(path) == 3
    o.press("Ctrl+Z")
    assert o.position.open_battles()


def test_with_no_backup_it_can_be_seen_and_played_on_in_a_copy(organiser, path, tmp_path):
    user_folders.backups().touch()
    o = organiser.launch(path)
    o.press("Ctrl+Z")
    assert "earlier version" in o.window.toast.text
    o.files.append(tmp_path / "copy")
    o.click("Save a copy, from the message")
    o.press("Ctrl+Z")
    assert (o.document.path.name, len(o.position.open_battles())) == ("copy.hexfront", 1)
    assert path.read_bytes() == OLD.read_bytes()


def test_a_damaged_file_is_restored_from_before_its_upgrade(organiser, path, tmp_path):
    Document(path)
    path.write_bytes(path.read_bytes()[:5000])
    o = organiser.launch(path)
    o.files.append(tmp_path / "again")
    shown = []

    def choose():
        shown.append(o.find("Backups").model().index(0, 1).data())
        o.find("Restore as…").click()

    QTimer.singleShot(0, choose)
    o.find("Restore a backup…, from the message").click()
    assert shown == ["Turn 2, before its upgrade"]
    assert (o.document.path.name, o.position.turn) == ("again.hexfront", 2)
