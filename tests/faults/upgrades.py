"""A format 1 file is opened by a process that is killed, and by two processes at once."""

import os
import shutil
import signal
import time
from collections import Counter
from itertools import count
from pathlib import Path
from unittest import mock

from sqlalchemy import Engine, event

from campaign.document import Document
from campaign.storage import backups
from campaign.storage.journal import Journal
from tests.faults.files import format_of, journal_of, sound_history
from tests.faults.processes import Process, files_limited_to, ready, resource

OLD = Path(__file__).parents[1] / "compat" / "format-1.hexfront"
WRITES = ("CREATE", "INSERT", "UPDATE", "DELETE", "PRAGMA user_version =")


def killed_after_each_write(folder):
    """Returns how many kills it took before an upgrade got to its end."""
    kills = 0
    while True:
        path = old_file_in(folder / str(kills))
        process = Process(_open_and_pause, path, kills)
        process.go()
        paused = process.report() == "paused"
        process.kill()
        if not paused:
            return kills
        assert _check_survivor(path) == 1
        kills += 1


def killed_in_mid_commit(folder):
    """The system kills the process as the file grows, when its header already says format 3."""
    path = old_file_in(folder)
    process = Process(_open_without_room, path)
    process.go()
    process.finish(-signal.SIGXFSZ)
    assert journal_of(path).exists()
    assert path.read_bytes() != OLD.read_bytes()
    assert _check_survivor(path) == 1


def killed_at_random(folder, rounds, chance):
    counts = Counter()
    for number in range(rounds):
        path = old_file_in(folder / str(number))
        process = Process(_open_and_pause, path, None)
        process.go()
        time.sleep(chance.uniform(0, 0.2))
        process.kill()
        counts["kills inside the transaction"] += journal_of(path).exists()
        counts[f"kills that left format {_check_survivor(path)}"] += 1
    return counts


def by_two_processes(folder, rounds, _chance):
    counts = Counter()
    for number in range(rounds):
        path = old_file_in(folder / str(number))
        processes = [Process(_open, path) for _ in range(2)]
        for process in processes:
            process.go()
        assert [process.finish() for process in processes] == [["writable"]] * 2
        assert len(_backups(path)) == 1
        assert _check_survivor(path) == 3
        counts["files opened by both, and backed up once"] += 1
    return counts


def old_file_in(folder):
    folder.mkdir(exist_ok=True)
    return shutil.copyfile(OLD, folder / "Club.hexfront")


def _check_survivor(path):
    """The file is wholly old or wholly new, and opens. Returns the format in which it was left."""
    twin = shutil.copytree(path.parent, path.parent / "twin") / path.name
    left = format_of(twin)  # This rolls back what was cut off, which Hexfront must do for itself.
    assert left == 3 or twin.read_bytes() == OLD.read_bytes()
    with _backing_up_beside(path):
        assert sound_history(path) == Journal(OLD).read()
    assert format_of(path) == 3
    assert {backup.path.read_bytes() for backup in _backups(path)} == {OLD.read_bytes()}
    return left


def _backing_up_beside(path):
    return mock.patch.dict(os.environ, HEXFRONT_HOME=str(path.parent))


def _backups(path):
    return backups.of_every_campaign(path.parent / "backups")


def _open(pipe, path):
    ready(pipe)
    with _backing_up_beside(path):
        pipe.send("read-only" if Document(path).read_only else "writable")


def _open_and_pause(pipe, path, last_write):
    """Waits to be killed, after the write with that number or else at the end."""
    writes = count()

    @event.listens_for(Engine, "after_cursor_execute")
    def pause(_connection, _cursor, statement, *_rest):
        if statement.lstrip().startswith(WRITES) and next(writes) == last_write:
            pipe.send("paused")
            pipe.recv()

    _open(pipe, path)
    pipe.recv()


def _open_without_room(pipe, path):
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
    with files_limited_to(path.stat().st_size):
        _open(pipe, path)
