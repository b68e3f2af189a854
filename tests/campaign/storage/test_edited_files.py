"""Campaign files whose hashes are sound, but whose entries no action could have made."""

import hashlib
import sqlite3
from contextlib import closing

import pytest

from campaign.battle import GameSystem, Side
from campaign.battle.epic_40000.detachment_steps import CountBlastMarkers
from campaign.document import Document
from campaign.errors import Invalid
from campaign.play import actions, events
from campaign.storage.database import FileProblem
from tests.faults.files import untouched
from tests.positions import RED, at, founding, units


def doing(event):
    return f'"kind":"do","turn":1,"events":[{event}]'


DEEP = '"kind":"do","turn":1,"intent":'
EMPIRE = '{"event":"empire-set","empire":{"id":1,"race":"","name":"%s","colour":"%s"}}'
ROLL = '"kind":"do","turn":1,"chances":[{"type":"roll","purpose":"","expression":"%s","faces":[7]}]'
REVISION = '{"position":2,"time":"2020-01-01T00:00:00Z","title":"",%s}'
VOIDS_NO_BATTLE = doing('{"event":"battle-voided","battle":9}')
EDITS = {
    "limit is 200": doing(EMPIRE % ("N" * 201, "#ffffff")),
    "colour of Red": doing(EMPIRE % ("Red", "red")),
    "no empire 9": doing('{"event":"tile-taken","tile":[0,1],"owner":9}'),
    "no empire 1": doing('{"event":"corrected","gone":[["empires",1]]}'),
    "does not follow": VOIDS_NO_BATTLE,
    "no turn 1,000,000": doing('{"event":"turn-ended","next_turn":1000000}'),
    "1 to 10 dice": ROLL % "11D8",
    "cannot show 7": ROLL % "D6",
    "limit is 100 levels": DEEP + "[" * 100 + "]" * 100,
    "nested too deeply": DEEP + "[" * 100_000 + "]" * 100_000,
    "nothing to undo": '"kind":"undo","turn":1',
    "nothing to redo": '"kind":"redo","turn":1',
    "has a correction": f'"kind":"correct","turn":1,"revisions":[{REVISION % VOIDS_NO_BATTLE}]',
}


@pytest.fixture
def document(tmp_path):
    return Document.create(tmp_path / "club.hexfront", founding("A1 red; A2 blue"))


def append(path, fields):
    body = (REVISION % fields).encode()
    with closing(sqlite3.connect(path)) as connection, connection:
        (last,) = connection.execute("SELECT hash FROM head").fetchone()
        digest = hashlib.sha256(last + body).digest()
        connection.execute("INSERT INTO entries VALUES (2, ?, ?)", (body, digest))
        connection.execute("UPDATE head SET entries = 2, hash = ?", (digest,))


@pytest.mark.parametrize("cause", EDITS)
def test_it_is_refused_on_opening_and_on_refresh(document, tmp_path, cause):
    before = document.position.snapshot()
    append(document.path, EDITS[cause])
    with untouched(tmp_path):
        for read in (lambda: Document(document.path), document.refresh, document.refresh):
            with pytest.raises(FileProblem, match=f"club.hexfront is damaged: .*{cause}"):
                read()
        with pytest.raises(FileProblem):
            document.do(actions.EndTurn())
    assert document.lost
    document.save_copy(tmp_path / "copy.hexfront")
    assert document.position.snapshot() == before
    assert Document(tmp_path / "copy.hexfront").position.snapshot() == before


def test_a_sound_entry_from_another_program_is_taken(document):
    append(document.path, doing(EMPIRE % ("Crimson", "#ff0000")))
    document.refresh()
    assert document.position.name_of(RED) == "Crimson"


def test_an_entry_that_would_not_open_again_is_never_saved(document, tmp_path, monkeypatch):
    outcome = "A faulty action", [events.TileTaken(at("A1"), 9)]
    monkeypatch.setattr(actions.EndTurn, "run", lambda *_: outcome)
    with untouched(tmp_path), pytest.raises(Invalid, match="no empire 9"):
        document.do(actions.EndTurn())
    assert document.position.planet[at("A1")].owner == RED


def test_a_listed_detachment_is_saved_without_its_unit(tmp_path):
    setup = founding("A1 red; A2 blue", system=GameSystem.EPIC)
    document = Document.create(tmp_path / "epic.hexfront", setup)
    document.do(actions.ListArmy(RED, units("Basilisks")))
    document.do(actions.DeclareAttack(RED, at("A2")))
    (basilisks,) = document.position.armies_of(RED)[0].units
    document.do(actions.TakeStep(1, CountBlastMarkers(Side.ATTACKER, basilisks.id, 2)))
    assert Document(document.path).position.snapshot() == document.position.snapshot()
