import pytest

from campaign.battle import Side
from campaign.document import Document
from campaign.errors import Refusal
from campaign.play import actions
from campaign.play.corrections.correction import Correction
from campaign.storage.backups import Backups, Occasion, of_every_campaign
from tests.positions import RED, at, founding


def start(folder, root, last_turn=30):
    folder.mkdir(exist_ok=True)
    map_ = "A1 red; A2 blue; A3 blue; A4 green"
    document = Document.create(folder / "Club.hexfront", founding(map_, last_turn=last_turn))
    document.keep_backups(root)
    return document


@pytest.fixture
def root(tmp_path):
    return tmp_path / "backups"


@pytest.fixture
def document(tmp_path, root):
    return start(tmp_path, root)


def test_the_newest_twenty_are_kept_and_nothing_else_is_removed(document, root, tmp_path):
    start(tmp_path / "namesake", root).do(actions.EndTurn())
    backups = Backups(root, document.path)
    document.do(actions.EndTurn())
    first = backups.listed()[0].path
    kept = first.with_stem(f"{first.stem} - Copy")
    kept.write_bytes(first.read_bytes())
    for _ in range(22):
        document.do(actions.EndTurn())
    assert [backup.turn for backup in backups.listed()] == list(range(23, 3, -1))
    assert kept.exists()
    assert [backup.campaign for backup in of_every_campaign(root)] == ["Club"] * 21


def test_the_last_turn_is_backed_up_too(tmp_path, root):
    document = start(tmp_path, root, last_turn=1)
    document.do(actions.EndTurn())
    (backup,) = of_every_campaign(root)
    assert Document(backup.path).position.header.victors


def test_damage_to_the_open_file_does_not_spread_to_its_backup(document, root):
    document.path.write_bytes(
        document.path.read_bytes().replace(b"Test campaign", b"Best campaign")
    )
    document.do(actions.EndTurn())
    (backup,) = of_every_campaign(root)
    assert Document(backup.path).timeline.entries == document.timeline.entries
    with pytest.raises(Refusal, match="damaged"):
        Document(document.path)


def test_a_backup_holds_the_campaign_as_it_was_before_a_correction(document, root, tmp_path):
    document.do(actions.DeclareAttack(RED, at("A2")))
    document.do(actions.RecordResult(1, None))
    before = document.position.snapshot()
    document.correct(Correction(1, Side.DEFENDER))
    (backup,) = of_every_campaign(root)
    assert (backup.turn, backup.occasion) == (1, Occasion.CORRECTION)
    backup.restore(tmp_path / "again.hexfront")
    assert Document(tmp_path / "again.hexfront").position.snapshot() == before


def test_restoring_refuses_a_used_name_a_stale_journal_and_damage(document, root, tmp_path):
    document.do(actions.EndTurn())
    (backup,) = of_every_campaign(root)
    with pytest.raises(Refusal, match="never overwrites"):
        backup.restore(document.path)
    (tmp_path / "old.hexfront-journal").touch()
    with pytest.raises(Refusal, match="unfinished write"):
        backup.restore(tmp_path / "old.hexfront")
    backup.path.write_bytes(backup.path.read_bytes()[:5000])
    with pytest.raises(Refusal, match="damaged"):
        backup.restore(tmp_path / "new.hexfront")
    assert list(tmp_path.glob("*.hexfront")) == [document.path]


def test_a_backup_that_fails_is_said_once_and_blocks_nothing(document, root):
    root.touch()
    document.do(actions.EndTurn())
    assert "no backup could be made" in document.backup_problem
    assert Document(document.path).position.turn == 2
    document.undo()
    assert document.backup_problem is None


def test_closings_never_crowd_out_the_ends_of_turns(document, root):
    document.do(actions.EndTurn())
    for number in range(25):
        document.do(actions.MarkAway(RED, not number % 2))
        document.close()
    occasions = [backup.occasion for backup in of_every_campaign(root)]
    assert occasions == [Occasion.CLOSING] * 3 + [Occasion.TURN_END]


def test_a_listener_that_fails_keeps_no_other_from_hearing(document):
    heard = []
    document.listeners += [lambda _changes: len(1), heard.append]
    with pytest.raises(TypeError):
        document.do(actions.EndTurn())
    assert len(heard) == 1
    assert document.position.turn == Document(document.path).position.turn == 2


def test_an_unexpected_error_in_a_backup_leaves_state_and_file_in_step(document, monkeypatch):
    monkeypatch.setattr("campaign.storage.backups.Backups.make", lambda *_: len(1))
    with pytest.raises(TypeError):
        document.do(actions.EndTurn())
    assert document.position.turn == Document(document.path).position.turn == 2
