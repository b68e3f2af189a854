"""Wherever a campaign goes, its photos go too."""

import json
from base64 import b64decode

import pytest

from campaign.document import Document
from campaign.errors import Invalid
from campaign.play import actions
from campaign.storage import backups, journal_text
from campaign.storage.backups import Backups
from campaign.storage.database import FileProblem
from campaign.storage.journal import Journal
from tests.faults.files import end_turn, execute, query
from tests.photos import adding
from tests.positions import RED, at, founding

PHOTOS = adding(1, "red", "lime")
BOTH = set(PHOTOS.jpegs)


@pytest.fixture
def document(tmp_path):
    document = Document.create(tmp_path / "Club.hexfront", founding("A1 red; A2 blue; A3 green"))
    document.keep_backups(tmp_path / "backups")
    document.do(actions.DeclareAttack(RED, at("A2")))
    document.do(PHOTOS)
    return document


def stored(path):
    return {jpeg for (jpeg,) in query(path, "SELECT jpeg FROM photos")}


def shown(document):
    photos = document.position.photos.values()
    return {document.photos.get(each.picture.digest) for each in photos}


def backups_of(document):
    return Backups(document.path.with_name("backups"), document.path).listed()


def test_photos_have_their_own_table_and_the_journal_stays_small(document):
    assert stored(document.path) == shown(Document(document.path)) == BOTH
    (size,) = query(document.path, "SELECT length(body) FROM entries WHERE position = 3")[0]
    assert size < min(map(len, BOTH))


def test_a_copy_can_undo_a_removal_and_redo_an_addition(document, tmp_path):
    document.do(actions.RemovePhoto(1))
    document.save_copy(tmp_path / "removed")
    copy = Document(tmp_path / "removed")
    assert shown(copy) == {PHOTOS.jpegs[1]}
    copy.undo()
    assert shown(copy) == BOTH
    copy.undo()
    copy.save_copy(tmp_path / "undone")
    copy = Document(tmp_path / "undone")
    assert shown(copy) == set()
    copy.redo()
    assert shown(copy) == BOTH


def test_a_backup_and_what_is_restored_from_it_have_them(document, tmp_path):
    end_turn(document)
    (backup,) = backups_of(document)
    backup.restore(tmp_path / "restored")
    assert stored(backup.path) == stored(tmp_path / "restored") == BOTH


def test_they_outlast_a_lost_file(document, tmp_path):
    document.path.unlink()
    document.save_copy(tmp_path / "rescued")
    document.close()
    assert stored(tmp_path / "rescued") == stored(backups_of(document)[0].path) == BOTH


def test_a_damaged_photo_harms_nothing_else_and_is_not_backed_up_in_that_state(document):
    execute(document.path, "UPDATE photos SET jpeg = x'00' WHERE rowid = 1")
    assert shown(Document(document.path)) == {None, PHOTOS.jpegs[1]}
    end_turn(document)
    assert stored(backups_of(document)[0].path) == BOTH


def test_an_entry_is_never_saved_without_its_photo(document):
    execute(document.path, "DROP TABLE photos")
    with pytest.raises(FileProblem, match="damaged"):
        document.do(adding(1, "yellow"))
    assert len(Document(document.path).position.photos) == 2


@pytest.mark.parametrize(("room_for", "kept"), [(0, 3), (4.5, 4)])
def test_large_backups_are_fewer(document, monkeypatch, room_for, kept):
    room = int(room_for * document.path.stat().st_size)
    monkeypatch.setattr(backups, "ROOM_BYTES", room)
    for _ in range(5):
        end_turn(document)
    assert [each.turn for each in backups_of(document)] == [5, 4, 3, 2][:kept]


@pytest.fixture
def exported(document):
    entries = document.timeline.entries
    return list(journal_text.lines(entries, list(Document(document.path).photos.of(entries))))


def test_an_exported_journal_brings_them_back(exported, tmp_path):
    assert {b64decode(json.loads(line)["jpeg"]) for line in exported[-2:]} == BOTH
    (tmp_path / "a.jsonl").write_bytes(b"".join(exported))
    Journal.create(tmp_path / "imported", *journal_text.read(tmp_path / "a.jsonl"))
    assert shown(Document(tmp_path / "imported")) == BOTH


@pytest.mark.parametrize(
    ("line", "edit", "cause"),
    [
        (6, lambda _: b"", "with photo 1, but its first line promises 2"),
        (6, lambda line: line[:-20], "Line 6 .* cannot be read as a photo"),
        (5, lambda line: line.replace(b"/9j/", b"/8j/"), "Line 5 .* not as it was written"),
        (4, lambda line: line.replace(b'digest": "', b'digest": "x'), "Line 4 .* A photo is not"),
    ],
)
def test_an_export_with_a_spoilt_photo_is_refused(exported, tmp_path, line, edit, cause):
    exported[line - 1] = edit(exported[line - 1])
    (tmp_path / "a.jsonl").write_bytes(b"".join(exported))
    with pytest.raises(Invalid, match=cause):
        journal_text.read(tmp_path / "a.jsonl")
