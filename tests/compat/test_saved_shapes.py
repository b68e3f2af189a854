"""Actions, steps and events keep the shapes in which they were saved."""

import json
import shutil
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

import msgspec
import pytest

from campaign.document import Document
from campaign.play import actions
from campaign.play.corrections import replay_actions
from tests.compat.shapes import RECORDS, breaking_changes, present_shapes, shapes_of, tagged_kinds
from tests.compat.states import differences

SAVED = {path.stem: json.loads(path.read_bytes()) for path in sorted(RECORDS.glob("*.json"))}
FILES = sorted(Path(__file__).parent.glob("*.hexfront"))


@pytest.mark.parametrize("name", SAVED)
def test_every_saved_shape_is_still_read_the_same(name):
    assert sorted(set(breaking_changes(SAVED[name], present_shapes()))) == []


def test_every_kind_has_been_recorded():
    """For a new kind, add a record with ``python -m tests.compat.shapes NAME``."""
    recorded = {key for record in SAVED.values() for key in record["kinds"]}
    assert set(tagged_kinds()) - recorded == set()


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_every_intent_in_an_old_file_decodes_with_nothing_lost(file, tmp_path):
    kinds = tagged_kinds()
    entries = Document(Path(shutil.copy(file, tmp_path))).timeline.entries
    entries = [each for entry in entries if entry.acts for each in (entry, *entry.revisions)]
    assert entries
    for entry in entries:
        saved = json.loads(bytes(entry.intent))
        kind = kinds[f"action {saved['action']}"]
        if kind is actions.TakeStep:
            step = msgspec.convert(saved["step"], kinds[f"step {saved['step']['step']}"])
            intent = actions.TakeStep(saved["battle"], step)
        else:
            intent = msgspec.json.decode(entry.intent, type=kind)
        assert list(differences(saved, json.loads(msgspec.json.encode(intent)))) == []
        if not entry.revisions:
            assert replay_actions.action_to_rerun(entry) == (intent if kind.is_rerun else None)


Colour = StrEnum("Colour", ["red", "blue"])
Place = NamedTuple("Place", [("column", int), ("row", int)])  # noqa: UP014
FIELDS = {"place": (Place,), "colour": (Colour, "red"), "coats": (int | None, 1)}


def paint(tag="paint", **changes):
    fields = [(name, *field) for name, field in (FIELDS | changes).items() if field]
    return shapes_of({"paint": msgspec.defstruct("Paint", fields, tag=tag, kw_only=True)})


@pytest.mark.parametrize(
    "change",
    [
        {"gloss": (bool, False)},
        {"colour": (str, "red")},
        {"colour": (StrEnum("Shade", ["green", "blue", "red"]), "red")},
        {"coats": (int | str | None, 1)},
    ],
)
def test_an_addition_breaks_nothing(change):
    assert list(breaking_changes(paint(), paint(**change))) == []


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"tag": "daub"}, "paint has another tag"),
        ({"coats": None, "layers": (int | None, 1)}, "paint.coats is gone"),
        ({"coats": (int | None, 2)}, "paint.coats.default was 1 and is 2"),
        ({"coats": (int | None,)}, "paint.coats.default is gone"),
        ({"coats": (str | None, 1)}, "paint.coats no longer takes Int"),
        ({"gloss": (bool,)}, "paint.gloss is new, and has no default"),
        ({"colour": (StrEnum("Colour", ["red"]), "red")}, "paint.colour no longer takes blue"),
        ({"place": (NamedTuple("Place", [("row", int), ("column", int)]),)}, "paint.place was"),
    ],
)
def test_any_other_change_is_noticed(change, complaint):
    (found,) = breaking_changes(paint(), paint(**change))
    assert found.startswith(complaint)
