"""A file in an older format is backed up and upgraded when it is opened."""

import shutil
from pathlib import Path

import pytest

from campaign.battle import Side
from campaign.document import Document
from campaign.play.actions import EndTurn
from campaign.play.corrections.correction import Correction
from campaign.storage import data_folder as user_data
from campaign.storage import schema
from campaign.storage.backups import Backups, Occasion
from campaign.storage.database import FileProblem
from campaign.storage.journal import Journal
from tests.faults.files import execute, format_of, query, sound_history, untouched
from tests.photos import adding
from ui.main import main

EVERY_EVENT = Path(__file__).with_name("format-1.hexfront")
FORMAT_2 = Path(__file__).with_name("format-2.hexfront")
TWO_BATTLES = Path(__file__).with_name("format-1-command-line.hexfront")
"""Red took A2 from Blue with a 4 and a 3. In the next turn Blue took A1 with a 6 and a 5."""


@pytest.fixture
def path(tmp_path):
    return shutil.copyfile(TWO_BATTLES, tmp_path / "Club.hexfront")


def backups_of(path):
    return Backups(user_data.backups(), path).listed()


def owners(path):
    return dict(query(path, "SELECT reference, owner FROM tiles WHERE reference < 'A3'"))


@pytest.mark.parametrize(("old", "was"), [(EVERY_EVENT, 1), (TWO_BATTLES, 1), (FORMAT_2, 2)])
def test_opening_backs_up_and_upgrades_once_and_the_backup_restores(old, was, tmp_path):
    path, entries = shutil.copyfile(old, tmp_path / "Club.hexfront"), Journal(old).read()
    assert not Document(path).read_only
    assert (format_of(old), format_of(path)) == (was, 3)
    with untouched(tmp_path):
        assert sound_history(path) == entries
    (backup,) = backups_of(path)
    backup.restore(tmp_path / "restored.hexfront")
    assert sound_history(tmp_path / "restored.hexfront") == entries
    assert backup.occasion is Occasion.UPGRADE
    assert backup.path.read_bytes() == old.read_bytes()


@pytest.mark.parametrize("old", [TWO_BATTLES, FORMAT_2], ids=lambda file: file.stem)
def test_an_upgraded_file_takes_photos(old, tmp_path):
    document = Document(shutil.copyfile(old, tmp_path / "Club.hexfront"))
    added = adding(min(document.position.battles), "red")
    document.do(added)
    assert query(document.path, "SELECT jpeg FROM photos") == [added.jpegs]
    assert sound_history(document.path) == document.timeline.entries


def test_an_old_result_is_corrected_with_its_own_dice(path):
    document = Document(path)
    battles = list(document.position.battles.values())
    document.correct(Correction(1, None), dice=[])
    assert owners(path) == {"A1": "Blue", "A2": "Blue"}
    document.correct(Correction(1, Side.ATTACKER), dice=[])
    assert owners(path) == {"A1": "Blue", "A2": "Red"}
    assert list(document.position.battles.values()) == battles
    assert [battle.capture_roll.dice.faces for battle in battles] == [(4, 3), (6, 5)]


@pytest.mark.parametrize(("words", "refused"), [(["status"], False), (["redo"], True)])
def test_a_command_upgrades_and_changes_nothing_else(path, words, refused):
    assert bool(main([*words, str(path)])) == refused
    assert (format_of(path), len(backups_of(path))) == (3, 1)
    assert sound_history(path) == Journal(TWO_BATTLES).read()


def test_without_a_backup_it_only_opens_to_read_until_one_can_be_made(path):
    user_data.backups().touch()
    with untouched(path.parent):
        document = Document(path)
        assert document.read_only
        with pytest.raises(FileProblem, match=r"earlier version.*backups.*cannot be created"):
            document.do(EndTurn())
    assert document.position.turn == 2
    user_data.backups().unlink()
    document.do(EndTurn())
    assert not document.read_only
    assert sound_history(path) == document.timeline.entries
    assert backups_of(path)[0].path.read_bytes() == TWO_BATTLES.read_bytes()


def test_a_damaged_file_is_refused_untouched(path):
    path.write_bytes(path.read_bytes().replace(b"forest", b"desert"))
    with untouched(path.parent), pytest.raises(FileProblem, match="damaged"):
        Document(path)
    assert not backups_of(path)


@pytest.mark.parametrize("revision", ["unknown", f"{schema.FORMAT:04}"], ids=["unknown", "later"])
def test_a_file_whose_revision_does_not_match_its_header_opens_to_read(path, revision):
    execute(path, f"UPDATE alembic_version SET version_num = '{revision}'")
    with untouched(path.parent):
        document = Document(path)
        with pytest.raises(FileProblem, match="record of its format"):
            document.do(EndTurn())


def test_an_old_copy_that_replaces_the_open_file_is_upgraded_in_its_turn(path):
    document = Document(path)
    shutil.copyfile(TWO_BATTLES, path)
    with pytest.raises(FileProblem, match="Try again"):
        document.do(EndTurn())
    document.do(EndTurn())
    assert format_of(path) == 3
    assert sound_history(path) == document.timeline.entries


def test_later_backups_never_displace_the_one_from_before_the_upgrade(path):
    Document(path)
    backups = Backups(user_data.backups(), path)
    for occasion in [Occasion.TURN_END, Occasion.CLOSING] * 25:
        backups.make(Path.touch, 2, occasion)
    assert backups.listed()[-1].occasion is Occasion.UPGRADE
