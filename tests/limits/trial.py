"""One try of a case, and what was wrong with it."""

import re
import tempfile
from pathlib import Path

from campaign.document import Document
from campaign.storage.journal import Journal
from tests.limits import capped, entry_points
from tests.positions import RED, Game


def attempt(launcher, case, *, past):
    """The run, and its fault or else None."""
    size = case.limit.value + past
    with tempfile.TemporaryDirectory() as folder:
        file, given = Path(folder, "club", "old.hexfront"), case.make(size)
        _prepare(file, case.before(size))
        if isinstance(given, str | bytes):
            content, given = given, Path(folder, case.label)
            given.write_bytes(content.encode() if isinstance(content, str) else content)
        before = _contents(file.parent)
        run = launcher.submit(capped.run, case.entry_point, given, file).result()
        if run.status not in (0, 1) or re.search("Traceback|unexpectedly", run.said):
            return run, "it crashed, or met a cap"
        if not (past or case.excuse):
            return run, "it was refused" if run.status else _shortfall(case.limit, file)
        if not run.status:
            return run, "it was accepted"
        if not re.search(case.limit.named if past else case.excuse, run.said):
            return run, "the refusal does not give the cause"
        return run, None if _contents(file.parent) == before else "the campaign was changed"


def _prepare(file, actions):
    """A campaign with a battle open."""
    game = Game("A1 red; A2 blue; A3 green")
    game.attack(RED, "A2")
    for action in actions:
        game.do(action)
    file.parent.mkdir()
    Journal.create(file, game.timeline.entries)


def _contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def _shortfall(limit, file):
    made = file.with_name(entry_points.NEW)
    position = Document(made if made.exists() else file).position
    return "some was lost" if limit.is_reached and not limit.is_reached(position) else None
