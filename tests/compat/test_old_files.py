"""Files that were saved once must open the same for ever. Mend the code, never these files."""

import json
import shutil
from pathlib import Path

import pytest

from campaign.battle import GameSystem
from campaign.document import Document
from campaign.play.events import Event
from campaign.play.timeline import EntryKind
from campaign.rules.ruleset import Ruleset
from tests.compat.states import differences, state_of

FILES = sorted(Path(__file__).parent.glob("*.hexfront"))


@pytest.fixture
def opened(tmp_path):
    return lambda file: Document(Path(shutil.copy(file, tmp_path)))


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_an_old_file_opens_as_it_was_saved_without_todays_rules(file, opened, monkeypatch):
    monkeypatch.setattr(Ruleset, "standard", lambda: None)
    expected = json.loads(file.with_suffix(".json").read_text(encoding="utf-8"))
    assert list(differences(expected, state_of(opened(file).timeline))) == []


def test_the_files_hold_every_kind_of_event_entry_and_game(opened):
    """For a new kind, add a file with ``python -m tests.compat.make NAME``."""
    documents = list(map(opened, FILES))
    entries = [entry for document in documents for entry in document.timeline.entries]
    battles = [battle for document in documents for battle in document.position.battles.values()]
    used = {type(event) for entry in entries for event in entry.events}
    assert set(Event.__subclasses__()) - used == set()
    assert {entry.kind for entry in entries} == set(EntryKind)
    assert {battle.briefing.system for battle in battles if battle.moves} == set(GameSystem)


def test_only_a_new_field_is_no_difference():
    saved = {"tiles": [{"owner": 1}]}
    assert not list(differences(saved, {"tiles": [{"owner": 1, "weather": None}]}))
    for changed in ([{"owner": 2}], [{"holder": 1}], [], [{"owner": 1}] * 2):
        assert list(differences(saved, {"tiles": changed}))
