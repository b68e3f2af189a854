import errno
import os
from pathlib import Path

import pytest

from campaign.storage.database import FileProblem
from campaign.storage.new_file import new_file


@pytest.fixture(params=["with links", "without links"])
def path(request, tmp_path, monkeypatch):
    def refuse(*_paths):
        raise OSError(errno.EPERM, "Operation not permitted")

    if request.param == "without links":
        monkeypatch.setattr(Path, "hardlink_to", refuse)
    return tmp_path / "Club.hexfront"


def contents(folder):
    return {path.name: path.read_text() for path in folder.iterdir()}


def test_the_name_appears_only_at_the_end(path):
    with new_file(path) as draft:
        draft.write_text("ours")
        assert not path.exists()
    assert contents(path.parent) == {path.name: "ours"}


def test_a_name_that_is_taken_meanwhile_is_left_be(path):
    with pytest.raises(FileProblem, match="exists"), new_file(path):
        path.write_text("theirs")
    assert contents(path.parent) == {path.name: "theirs"}


def test_only_drafts_that_were_abandoned_are_cleared(path):
    abandoned = [".hexfront-0123456789ab", ".hexfront-0123456789ab-journal"]
    notes, in_hand = ".hexfront-notes", ".hexfront-ba9876543210"
    for name in (*abandoned, notes):
        path.with_name(name).touch()
        os.utime(path.with_name(name), (1e9, 1e9))
    path.with_name(in_hand).touch()
    with new_file(path):
        pass
    assert set(contents(path.parent)) == {path.name, notes, in_hand}
