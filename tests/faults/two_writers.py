"""Two processes that write at once."""

import time
from collections import Counter
from random import Random

from campaign.document import Document
from campaign.play.actions import WriteBattleNote
from campaign.storage.database import FileProblem
from campaign.storage.journal import WriteConflict
from tests.faults.files import campaign_in, drafts, history, sound_history
from tests.faults.processes import Process, ready

STORIES = 10


def in_one_campaign(folder, rounds, chance):
    """Each tells its own stories, and tries again when overtaken. A third process reads."""
    counts = Counter()
    for number in range(rounds):
        path = campaign_in(folder / str(number))
        reader = Document(path)
        start = len(reader.timeline.entries)
        writers = [Process(_tell_stories, path, name, chance.random()) for name in ("Ann", "Bob")]
        for writer in writers:
            writer.go()
        while any(writer.running for writer in writers):
            reader.refresh()
            counts["reads meanwhile"] += 1
        reports = [report for writer in writers for report in writer.finish()]
        acknowledged = sorted((position, story) for position, story, _ in reports)
        entries = sound_history(path)
        assert [(e.position, e.events[0].story) for e in entries[start:]] == acknowledged
        assert len(acknowledged) == 2 * STORIES
        reader.refresh()
        assert reader.timeline.entries == entries
        counts["actions acknowledged"] += len(acknowledged)
        counts["actions refused as overtaken"] += sum(refusals for _, _, refusals in reports)
    return counts


def for_one_name(folder, rounds, _chance):
    """Each saves a copy of its own campaign under the same name. Just one may succeed."""
    counts = Counter()
    paths = [campaign_in(folder / name) for name in ("Ann", "Bob")]
    Document(paths[0]).undo()
    for number in range(rounds):
        copy = folder / f"{number}.hexfront"
        writers = [Process(_save_copy, path, copy) for path in paths]
        for writer in writers:
            writer.go()
        (winner,) = (path for writer in writers for path in writer.finish())
        assert sound_history(copy) == history(winner)
        assert not drafts(folder)
        counts["races with one winner"] += 1
    return counts


def _tell_stories(pipe, path, name, seed):
    document, chance = Document(path), Random(seed)
    ready(pipe)
    for number in range(STORIES):
        story, refusals = f"{name} tells story {number}", 0
        while True:
            time.sleep(chance.uniform(0, 0.004))  # Or one would keep the lock from the other.
            try:
                pipe.send((document.do(WriteBattleNote(1, story)).position, story, refusals))
                break
            except WriteConflict:
                refusals += 1


def _save_copy(pipe, path, copy):
    document = Document(path)
    ready(pipe)
    try:
        document.save_copy(copy)
    except FileProblem as problem:
        if "exists" not in str(problem):
            raise
    else:
        pipe.send(path)
