"""An upgrade that is killed, raced, or short of room."""

import sys
from random import Random

import pytest

from campaign.document import Document
from campaign.play.actions import WriteBattleNote
from campaign.storage.database import FileProblem
from tests.faults import upgrades
from tests.faults.files import sound_history
from tests.faults.processes import files_limited_to

posix = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no limit on a file's size")


def test_a_kill_after_any_write_leaves_the_old_file_whole(tmp_path):
    assert upgrades.killed_after_each_write(tmp_path) >= 9  # Three tables are made and filled.


@posix
def test_a_kill_in_mid_commit_is_rolled_back_and_the_upgrade_is_done_again(tmp_path):
    upgrades.killed_in_mid_commit(tmp_path)


def test_two_processes_open_one_old_file(tmp_path):
    assert upgrades.by_two_processes(tmp_path, 3, Random(1)).total() == 3


@posix
@pytest.mark.parametrize("room", [0.5, 1], ids=["for the backup", "for the new tables"])
def test_with_no_room_an_old_file_opens_to_read(tmp_path, room):
    path, note = upgrades.old_file_in(tmp_path), WriteBattleNote(1, "A long night.")
    with files_limited_to(int(path.stat().st_size * room)):
        document = Document(path)
        assert document.read_only
        with pytest.raises(FileProblem, match=r"earlier version.*(too large|I/O error|is full)"):
            document.do(note)
    assert path.read_bytes() == upgrades.OLD.read_bytes()
    document.do(note)
    assert sound_history(path) == document.timeline.entries
