"""A campaign to do harm to, and ways to look at what is left."""

import shutil
import sqlite3
from contextlib import closing, contextmanager
from itertools import combinations

from campaign import demo
from campaign.document import Document
from campaign.play.actions import ChangeSettings, EndTurn


def campaign_in(folder):
    """The path of a copy of the demo, which has no last turn in sight."""
    folder.mkdir(exist_ok=True)
    document = Document(shutil.copyfile(demo.FILE, folder / "Club.hexfront"))
    document.do(ChangeSettings(document.position.settings.but(last_turn=9_999, victory_tiles=0)))
    return document.path


def end_turn(document):
    return document.do(EndTurn(tuple(battle.id for battle in document.position.open_battles())))


def history(path):
    return Document(path).timeline.entries


def sound_history(path):
    """The entries of a file in which SQLite, too, finds nothing wrong, and whose map is right."""
    document = Document(path)
    assert query(path, "PRAGMA integrity_check") == [("ok",)]
    assert_map_tables_show(path, document.position)
    return document.timeline.entries


def query(path, sql):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute(sql).fetchall()


def format_of(path):
    return query(path, "PRAGMA user_version")[0][0]


def execute(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


def assert_map_tables_show(path, position):
    """The borders are worked out from the hexes' geometry, and not taken from the graph."""
    planet, names = position.planet, {e.id: e.name for e in position.empires.values()}
    assert query(path, "SELECT * FROM empires ORDER BY id") == [
        (e.id, e.name, e.player, e.race, e.faction, e.colour, e.team, e.withdrawn)
        for e in position.empires.values()
    ]
    assert query(path, "SELECT * FROM tiles ORDER BY reference") == sorted(
        (str(t.hex), t.name, t.terrain, t.site, t.building, names.get(t.owner), t.owner, t.note)
        for t in planet.values()
    )
    assert sorted(query(path, "SELECT * FROM borders")) == sorted(
        (str(one), str(other))
        for one, other in combinations(planet, 2)
        if planet.layout.distance(one, other) == 1
    )


def journal_of(path):
    return path.with_name(f"{path.name}-journal")


def drafts(folder):
    return list(folder.rglob(".hexfront-*"))


@contextmanager
def untouched(folder):
    def contents():
        return {path: (path.read_bytes(), path.stat().st_mtime_ns) for path in folder.iterdir()}

    before = contents()
    yield
    assert contents() == before
