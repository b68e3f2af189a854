"""A campaign of 10,000 tiles and 50,000 events: opening it, and playing on in it."""

import sqlite3
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import closing
from pathlib import Path
from random import Random

import msgspec

from campaign import demo
from campaign.document import Document
from campaign.play import actions
from campaign.play.timeline import Entry
from tests.benchmarks import long_campaign
from tests.benchmarks.measure import Result, Size
from tests.benchmarks.season import season

ROUNDS = 5
STEPS = 600
KINDS = {
    actions.DeclareAttack: "An attack",
    actions.RecordResult: "A result",
    actions.CounterAttackTile: "A counter-attack",
    actions.Train: "A training",
    actions.Claim: "An expansion",
    actions.Build: "An expansion",
    actions.EndTurn: "End turn, no backup",
}

# Not ru_maxrss, which a new process inherits from the one that starts it.
PEAK = """
import pathlib, re, sys
from campaign.document import Document

Document(pathlib.Path(sys.argv[1]))
print(re.search(r"VmHWM:\\s*(\\d+) kB", pathlib.Path("/proc/self/status").read_text())[1])
"""


def run():
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        path = folder / "large.hexfront"
        long_campaign.write(path)
        yield from opening(path)
        large = Document(path, rng=Random(2))
        yield from playing(large, Document(demo.fresh_copy(folder).path, rng=Random(2)))
        yield backing_up(large, folder)


def opening(path):
    ours, baseline = in_turns(lambda: Document(path), lambda: fetch_and_decode(path))
    yield Result("Opening 50,000 events", ours, "fetching and decoding", baseline, 10)
    if sys.platform == "linux":
        kilobytes = int(subprocess.check_output([sys.executable, "-c", PEAK, path]))
        yield Size("Opening 50,000 events, whole process", kilobytes * 1024, 300_000_000)


def fetch_and_decode(path):
    decode = msgspec.json.Decoder(Entry).decode
    with closing(sqlite3.connect(path)) as connection:
        return [decode(body) for (body,) in connection.execute("SELECT body FROM entries")]


def playing(large, small):
    """The same club plays on in both, an action at a time, and undoes and redoes each."""
    times = {document: defaultdict(list) for document in (large, small)}
    seasons = {document: season(document.position, Random(3)) for document in times}
    for _ in range(STEPS):
        for document, taken in times.items():
            action = next(seasons[document])
            taken[KINDS.get(type(action))].append(timed(document.do, action))
            taken["An undo"].append(timed(document.undo))
            taken["A redo"].append(timed(document.redo))
    for kind in (*dict.fromkeys(KINDS.values()), "An undo", "A redo"):
        ours, baseline = (statistics.median(taken[kind]) for taken in times.values())
        yield Result(f"{kind}, saved", ours, "the same in the demo", baseline, 2)


def backing_up(large, folder):
    large.keep_backups(folder / "backups")
    end_turn = actions.EndTurn(carry=tuple(battle.id for battle in large.position.open_battles()))
    (seconds,) = in_turns(lambda: large.do(end_turn))
    assert not large.backup_problem
    return Result("End turn with its backup", seconds, "a wait worth showing", 0.5, 1)


def in_turns(*jobs):
    """The median time of each job. They take turns, so a busy spell slows them alike."""
    times = [[] for _ in jobs]
    for _ in range(ROUNDS):
        for job, taken in zip(jobs, times, strict=True):
            taken.append(timed(job))
    return [statistics.median(taken) for taken in times]


def timed(job, *arguments):
    start = time.perf_counter()
    _kept_until_the_clock_stops = job(*arguments)
    return time.perf_counter() - start
