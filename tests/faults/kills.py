"""kill -9 at a random moment: while playing, while ending turns, and while saving copies."""

import os
import shutil
import time
from collections import Counter
from itertools import count

from campaign.document import Document
from campaign.storage import backups
from campaign.storage.database import FileProblem
from tests.faults.files import campaign_in, drafts, end_turn, history, journal_of, sound_history
from tests.faults.processes import Process, mark, play, ready

LONGEST_LIFE_SECONDS = 0.15
LIVES = 10
"""Each writer carries on in the file that the last was killed in, this many times over."""
HOT = bytes.fromhex("d9d505f920a163d7")
"""From SQLite's file format: a journal starts so once the file itself may have been changed."""


def while_playing(folder, rounds, chance):
    counts = Counter()
    for number in range(rounds):
        if number % LIVES == 0:
            path = campaign_in(folder / str(number))
        _kill_writer(counts, chance, _play, path, chance.random())
    return counts


def while_ending_turns(folder, rounds, chance):
    counts = Counter()
    for number in range(rounds):
        if number % LIVES == 0:
            path, root = campaign_in(folder / str(number)), folder / f"backups {number}"
        litter = set(drafts(root))
        acknowledged, entries = _kill_writer(counts, chance, _end_turns, path, root)
        counts["kills that left a backup's draft"] += bool(set(drafts(root)) - litter)
        kept = [sound_history(backup.path) for backup in backups.of_every_campaign(root)]
        assert all(each == entries[: len(each)] for each in kept)
        due = {position for position, _ in acknowledged[1 - backups.KEPT :]}
        assert due <= set(map(len, kept))
    return counts


def while_saving_copies(folder, rounds, chance):
    counts, path = Counter(), campaign_in(folder)
    document = Document(path)
    for number in range(rounds):
        copies = folder / str(number)
        copies.mkdir()
        acknowledged = _kill(chance, _save_copies, path, copies)
        made = list(copies.glob("*.hexfront"))
        assert set(acknowledged) <= set(made)
        assert all(sound_history(copy) == document.timeline.entries for copy in made)
        counts.update({"kills": 1, "copies acknowledged": len(acknowledged)})
        counts["kills that left a draft"] += bool(drafts(copies))

        yesterday = time.time() - 24 * 3600
        for each in copies.iterdir():
            os.utime(each, (yesterday, yesterday))
        document.save_copy(copies / "next day.hexfront")
        assert set(copies.iterdir()) == {*made, copies / "next day.hexfront"}
        shutil.rmtree(copies)
    return counts


def _kill(chance, job, *arguments):
    process = Process(job, *arguments)
    process.go()
    time.sleep(chance.uniform(0, LONGEST_LIFE_SECONDS))
    return process.kill()


def _kill_writer(counts, chance, job, path, *arguments):
    """Only the one action that was under way may be in doubt, and it is whole or absent."""
    before = history(path)
    journal_of(path).unlink(missing_ok=True)  # One that never grew hot would be counted again.
    acknowledged = _kill(chance, job, path, *arguments)
    counts.update({"kills": 1, "actions acknowledged": len(acknowledged)})
    if journal_of(path).exists():
        counts["kills inside a transaction"] += 1
        counts["kills that left a hot journal"] += journal_of(path).read_bytes().startswith(HOT)
        counts["kills that left the file half-written"] += not _opens_alone(path)
    entries = sound_history(path)
    old, new = entries[: len(before)], entries[len(before) :]
    assert old == before
    assert [mark(entry) for entry in new[: len(acknowledged)]] == acknowledged
    assert len(new) <= len(acknowledged) + 1
    return acknowledged, entries


def _opens_alone(path):
    try:
        return bool(history(shutil.copyfile(path, path.with_name("alone"))))
    except FileProblem:
        return False


def _play(pipe, path, seed):
    entries = play(Document(path), seed)
    ready(pipe)
    for entry in entries:
        pipe.send(mark(entry))


def _end_turns(pipe, path, root):
    document = Document(path)
    document.keep_backups(root)
    ready(pipe)
    while True:
        pipe.send(mark(end_turn(document)))
        assert not document.backup_problem


def _save_copies(pipe, path, folder):
    document = Document(path)
    ready(pipe)
    for number in count():
        copy = folder / f"{number}.hexfront"
        document.save_copy(copy)
        pipe.send(copy)
