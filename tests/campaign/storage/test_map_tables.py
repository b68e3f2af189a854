import pytest

from campaign.document import Document
from campaign.planet import Layout
from campaign.play import actions
from campaign.storage.database import FileProblem
from tests.faults.files import assert_map_tables_show, execute, query
from tests.positions import BLUE, RED, at, founding, tiles


@pytest.fixture
def document(tmp_path):
    map_ = "A1 red spaceport; A2 blue forest shield; B1 water; B2"
    return Document.create(tmp_path / "Club.hexfront", founding(map_))


def test_the_map_reads_plainly(document):
    assert query(document.path, "SELECT reference, terrain, site, building, owner FROM tiles") == [
        ("A1", "plains", "spaceport", None, "Red"),
        ("A2", "forest", None, "shield generator", "Blue"),
        ("B1", "water", None, None, None),
        ("B2", "plains", None, None, None),
    ]
    borders = query(document.path, "SELECT tile || '-' || neighbour FROM borders ORDER BY 1")
    assert [border for (border,) in borders] == ["A1-A2", "A1-B1", "A2-B1", "A2-B2", "B1-B2"]


def test_the_tables_follow_each_change_its_undo_and_its_redo(document):
    red = document.position.empires[RED]
    for action in (
        actions.EditTiles(tiles("A3 red; -A1; B2 ice"), removed=(at("B1"),)),
        actions.SetLayout(Layout.POINTY),
        actions.EditEmpire(red.but(name="Bobby'); DROP TABLE tiles; --")),
        actions.Join(red.but(name="Late", colour="#123456"), (at("B2"),)),
        actions.Withdraw(BLUE, heir=RED),
    ):
        document.do(action)
        for step in (document.undo, document.redo):
            assert_map_tables_show(document.path, document.position)
            step()
        assert_map_tables_show(document.path, document.position)


def test_only_changed_rows_are_written_and_none_is_read(document, tmp_path):
    execute(document.path, "UPDATE tiles SET owner = 'Nobody', owner_id = 9")
    again = Document(document.path)
    assert again.position.snapshot() == document.position.snapshot()
    again.do(actions.EditTiles(tiles("B2 red")))
    owners = query(document.path, "SELECT owner FROM tiles")
    assert [owner for (owner,) in owners] == ["Nobody", "Nobody", "Nobody", "Red"]
    again.save_copy(tmp_path / "Copy.hexfront")
    assert_map_tables_show(tmp_path / "Copy.hexfront", again.position)


def test_a_dropped_table_comes_back_with_the_next_entry(document):
    execute(document.path, "DROP TABLE borders")
    again = Document(document.path)
    again.do(actions.EndTurn())
    assert_map_tables_show(document.path, again.position)


def test_an_entry_whose_tiles_cannot_be_written_is_not_saved(document):
    execute(document.path, "CREATE UNIQUE INDEX one_each ON tiles (owner)")
    state = document.timeline.state
    before = document.path.read_bytes(), state.snapshot(), state.ids()
    late = state.empires[RED].but(name="Late", colour="#123456")
    with pytest.raises(FileProblem):
        document.do(actions.Join(late, (at("A2"), at("B2"))))
    assert (document.path.read_bytes(), state.snapshot(), state.ids()) == before
