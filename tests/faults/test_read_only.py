"""Files and folders that cannot be written. Root can write anywhere, so it stands down."""

import os
import shutil
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest

from campaign.document import Document
from campaign.storage.database import FileProblem
from tests.faults import upgrades
from tests.faults.files import campaign_in, end_turn, history, journal_of, sound_history, untouched
from tests.faults.processes import crash_in_mid_commit, mark

NOBODY = 65534

each_way = pytest.mark.parametrize(("mode", "folder_mode"), [(0o444, 0o777), (0o666, 0o555)])
posix = pytest.mark.skipif(sys.platform == "win32", reason="A mode does not bind a Windows folder")


@pytest.fixture
def path():
    with tempfile.TemporaryDirectory() as folder:  # Only its owner can reach pytest's own.
        yield campaign_in(Path(folder))


@contextmanager
def restricted(path, mode, folder_mode):
    for file in path.parent.iterdir():
        file.chmod(mode)
    path.parent.chmod(folder_mode)
    if os.getuid():
        yield
        return
    if not hasattr(os, "setresuid"):
        pytest.skip("Root cannot stand down on this system")
    os.setresuid(NOBODY, NOBODY, 0)
    try:
        yield
    finally:
        os.setresuid(0, 0, 0)


def assert_only_readable(path, act=end_turn):
    with untouched(path.parent):
        document = Document(path)
        before = document.position.snapshot()
        assert document.read_only
        with pytest.raises(FileProblem, match="read-only"):
            act(document)
        assert document.position.snapshot() == before


def test_a_file_marked_read_only_opens_but_takes_no_change(path):
    path.chmod(0o444)
    assert_only_readable(path)


@posix
@each_way
def test_a_file_or_folder_that_the_system_guards(path, mode, folder_mode):
    with restricted(path, mode, folder_mode):
        assert_only_readable(path)


@posix
@each_way
def test_an_old_file_that_cannot_be_upgraded_opens_to_read(path, mode, folder_mode):
    shutil.copyfile(upgrades.OLD, path)
    with restricted(path, mode, folder_mode):
        assert_only_readable(path, Document.undo)


@posix
def test_a_read_only_folder_takes_no_copy_and_no_backup(path):
    with tempfile.TemporaryDirectory() as name:
        locked = Path(name)
        locked.chmod(0o555)
        document = Document(path)
        document.keep_backups(locked)
        with restricted(path, 0o666, 0o777), untouched(locked):
            with pytest.raises(FileProblem, match="Permission denied"):
                document.save_copy(locked / "Copy.hexfront")
            end_turn(document)
    assert "Permission denied" in document.backup_problem
    assert sound_history(path) == document.timeline.entries


@posix
@each_way
def test_a_half_written_file_is_refused_with_advice_that_works(path, mode, folder_mode, tmp_path):
    expected = [*map(mark, history(path)), *crash_in_mid_commit(path)]
    advice = r"together with Club\.hexfront-journal"
    with restricted(path, mode, folder_mode), pytest.raises(FileProblem, match=advice):
        Document(path)
    for file in (path, journal_of(path)):
        shutil.copyfile(file, tmp_path / file.name)
    assert [mark(entry) for entry in sound_history(tmp_path / path.name)] == expected
