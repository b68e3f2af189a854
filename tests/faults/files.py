"""A campaign to do harm to, and ways to look at what is left."""

import shutil
import sqlite3
from contextlib import closing, contextmanager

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
    """The entries of a file in which SQLite, too, finds nothing wrong."""
    entries = history(path)
    with closing(sqlite3.connect(path)) as connection:
        assert connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    return entries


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
