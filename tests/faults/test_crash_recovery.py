"""A writer dies with the file half-written, and then something else goes wrong."""

import shutil
import sys

import pytest

from campaign.document import Document
from campaign.storage.database import FileProblem
from tests.faults.files import campaign_in, end_turn, history, journal_of, sound_history, untouched
from tests.faults.processes import crash_in_mid_commit, mark

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="The crash needs SIGXFSZ")


@pytest.fixture
def path(tmp_path):
    return campaign_in(tmp_path / "club")


def test_the_next_opening_takes_the_write_back(path, tmp_path):
    before = history(path)
    acknowledged = crash_in_mid_commit(path)
    with pytest.raises(FileProblem, match="damaged"):
        Document(shutil.copyfile(path, tmp_path / "without its journal"))
    assert [mark(entry) for entry in sound_history(path)] == [*map(mark, before), *acknowledged]
    assert not journal_of(path).exists()


def test_so_does_the_next_action_of_a_window_that_was_open(path):
    document = Document(path)
    acknowledged = crash_in_mid_commit(path)
    if acknowledged:
        with pytest.raises(FileProblem, match="changed by another program"):
            end_turn(document)
    end_turn(document)
    assert sound_history(path) == document.timeline.entries


@pytest.mark.parametrize("age", ["older", "newer"])
def test_it_is_not_rolled_back_into_a_file_from_a_sync_tool(path, tmp_path, age):
    theirs = Document(shutil.copyfile(path, tmp_path / "theirs"))
    for _ in range(8):
        end_turn(theirs if age == "newer" else Document(path))
    crash_in_mid_commit(path)
    theirs.path.replace(path)
    with untouched(path.parent), pytest.raises(FileProblem, match=r"Delete Club\.hexfront-journal"):
        Document(path)
    journal_of(path).unlink()
    assert sound_history(path) == theirs.timeline.entries


def test_it_is_not_rolled_back_into_a_new_file_of_that_name(path):
    document = Document(path)
    crash_in_mid_commit(path)
    path.unlink()
    with untouched(path.parent), pytest.raises(FileProblem, match="unfinished write"):
        document.save_copy(path)
