import pytest
from sqlalchemy import create_engine, inspect

from campaign.document import Document
from campaign.play.actions import DeclareAttack, EndTurn
from campaign.storage import migrations, schema
from campaign.storage.database import FileProblem
from campaign.storage.journal import FileLost, Journal, WriteConflict
from tests.faults.files import execute, query, untouched
from tests.positions import RED, at, founding

FOUNDING = founding("A1 red; A2 blue")
ATTACK = DeclareAttack(RED, at("A2"))


@pytest.fixture
def document(tmp_path):
    document = Document.create(tmp_path / "Club #1 100% é.hexfront", FOUNDING)
    document.do(EndTurn())
    document.do(EndTurn())
    return document


def assert_refused(path, cause):
    with untouched(path.parent), pytest.raises(FileProblem, match=cause):
        Document(path)


def test_opening_writes_nothing(document):
    with untouched(document.path.parent):
        assert Document(document.path).position.turn == 3


def test_creating_never_overwrites(document):
    with untouched(document.path.parent), pytest.raises(FileProblem, match="already exists"):
        Document.create(document.path, FOUNDING)


def test_a_missing_file_or_folder(tmp_path):
    assert_refused(tmp_path / "gone.hexfront", "does not exist")
    with pytest.raises(FileProblem, match="folder does not exist"):
        Document.create(tmp_path / "gone" / "new.hexfront", FOUNDING)


def test_files_that_are_not_campaigns(tmp_path):
    (tmp_path / "text").write_text("tile,owner\nA1,Red\n")
    execute(tmp_path / "database", "CREATE TABLE entries (position)")
    assert_refused(tmp_path / "text", "not a Hexfront campaign")
    assert_refused(tmp_path / "database", "not a Hexfront campaign")


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("PRAGMA user_version = 999", "newer version"),
        ("UPDATE entries SET body = CAST(body || ' ' AS BLOB) WHERE position = 2", "entry 2"),
        ("UPDATE entries SET body = 'text' WHERE position = 2", "entry 2"),
        ("UPDATE entries SET hash = 7 WHERE position = 2", "entry 2"),
        ("DELETE FROM entries WHERE position = 2", "entry 2"),
        ("DELETE FROM entries WHERE position = 3", "missing"),
        ("DELETE FROM head", "missing"),
        ("DROP TABLE head", "tables"),
        ("CREATE TRIGGER t AFTER INSERT ON entries BEGIN DELETE FROM head; END", "tables"),
    ],
)
def test_a_newer_or_altered_file(document, script, cause):
    execute(document.path, script)
    assert_refused(document.path, cause)


def test_a_file_that_gains_a_trigger_while_open_takes_no_change(document):
    execute(document.path, "CREATE TRIGGER t AFTER INSERT ON entries BEGIN DELETE FROM head; END")
    with untouched(document.path.parent), pytest.raises(FileProblem, match="tables"):
        document.do(ATTACK)


def test_a_file_that_a_sync_tool_has_added_to_is_caught_up_with(document, tmp_path):
    incoming = tmp_path / "incoming"
    incoming.write_bytes(document.path.read_bytes())
    Document(incoming).do(EndTurn())
    incoming.replace(document.path)
    with pytest.raises(WriteConflict):
        document.do(ATTACK)
    document.do(ATTACK)
    assert Document(document.path).position.battle(1).turn == 4


def test_a_file_is_copied_only_while_it_holds_just_what_was_read(document, tmp_path):
    journal = Journal(document.path)
    entries = journal.read()
    journal.copy(tmp_path / "copy")
    assert Journal(tmp_path / "copy").read() == entries
    document.do(EndTurn())
    with untouched(tmp_path), pytest.raises(FileProblem, match="changed by another"):
        journal.copy(tmp_path / "too late")


def test_the_second_of_two_writers_is_refused_and_catches_up(document):
    Document(document.path).do(EndTurn())
    with untouched(document.path.parent), pytest.raises(WriteConflict):
        document.do(ATTACK)
    assert (document.position.turn, len(document.position.battles)) == (4, 0)
    document.do(ATTACK)
    assert Document(document.path).position.snapshot() == document.position.snapshot()


@pytest.mark.parametrize("fate", ["deleted", "older copy", "diverged", "overwritten"])
def test_a_file_lost_while_open_can_be_saved_as_a_copy(document, tmp_path, fate):
    path = document.path
    older = path.read_bytes()
    document.do(EndTurn())
    before = document.position.snapshot()
    path.unlink()
    if fate != "deleted":
        path.write_bytes(b"Notes" if fate == "overwritten" else older)
    if fate == "diverged":
        Document(path).do(ATTACK)
    with untouched(tmp_path), pytest.raises(FileLost):
        document.do(ATTACK)
    document.save_copy(tmp_path / "rescued.hexfront")
    assert Document(tmp_path / "rescued.hexfront").position.snapshot() == before


def test_the_migrations_lay_out_the_tables_that_the_code_expects():
    def laid_out(lay_out):
        engine = create_engine("sqlite://")
        with engine.begin() as connection:
            lay_out(connection)
            tables = set(inspect(connection).get_table_names()) - {"alembic_version"}
            kinds = ("table_info", "foreign_key_list", "index_list")
            queries = [f"PRAGMA {kind}({table})" for table in tables for kind in kinds]
            found = {query: connection.exec_driver_sql(query).all() for query in queries}
        engine.dispose()
        return found

    assert laid_out(migrations.upgrade) == laid_out(schema.metadata.create_all)


def test_a_new_file_says_which_format_it_is(document):
    assert query(document.path, "PRAGMA application_id") == [(schema.APPLICATION_ID,)]
    assert query(document.path, "PRAGMA user_version") == [(schema.FORMAT,)]
    assert query(document.path, "SELECT * FROM alembic_version") == [(f"{schema.FORMAT:04}",)]
