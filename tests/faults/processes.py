"""Other processes, which report through a pipe what Hexfront has acknowledged to them."""

import multiprocessing
import signal
import sys
from contextlib import contextmanager, suppress
from random import Random
from unittest import mock

from campaign.document import Document
from campaign.play.actions import WriteBattleNote
from tests.benchmarks.season import season
from tests.faults.files import journal_of

try:
    import resource
except ImportError:
    resource = None

PATIENCE_SECONDS = 60

if "forkserver" in multiprocessing.get_all_start_methods():
    _context = multiprocessing.get_context("forkserver")
    _context.set_forkserver_preload([__name__, "icepool", "pytest"])  # Once for all.
else:
    _context = multiprocessing.get_context("spawn")


class Process:
    """Runs `job(pipe, *arguments)`, which calls `ready` when its work is about to begin."""

    def __init__(self, job, *arguments):
        self._pipe, theirs = _context.Pipe()
        self._process = _context.Process(target=job, args=(theirs, *arguments), daemon=True)
        self._process.start()
        theirs.close()
        self.report()

    def go(self):
        self._pipe.send("go")

    @property
    def running(self):
        return self._process.is_alive()

    def report(self):
        assert self._pipe.poll(PATIENCE_SECONDS)
        return self._pipe.recv()

    def kill(self):
        """SIGKILL, or TerminateProcess on Windows. Returns all that it had reported."""
        assert self.running, "It stopped by itself."
        self._process.kill()
        return self._reports()

    def finish(self, status=0):
        reports = self._reports()
        assert self._process.exitcode == status
        return reports

    def _reports(self):
        reports = []
        with self._pipe, suppress(EOFError, OSError):
            while self._pipe.poll(PATIENCE_SECONDS):
                reports.append(self._pipe.recv())
        self._process.join(PATIENCE_SECONDS)
        return reports


def ready(pipe):
    pipe.send("ready")
    pipe.recv()


def play(document, seed):
    """Each entry of an endless season, once it is acknowledged. Some are undone and redone."""
    chance = Random(seed)
    for action in season(document.position, chance):
        yield document.do(action)
        if chance.random() < 0.2:
            yield document.undo()
            yield document.redo()


def mark(entry):
    """Enough to know an entry by, and short enough that reporting never fills the pipe."""
    return entry.position, entry.headline


@contextmanager
def files_limited_to(size):
    """No file can be written past `size`, by this process."""
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        with mock.patch.object(sys, "dont_write_bytecode", True):  # It would be cut short too.
            yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


def crash_in_mid_commit(path):
    """Leave the file half-written: the system kills a writer at the moment that the file grows."""
    writer = Process(_grow, path)
    writer.go()
    acknowledged = writer.finish(-signal.SIGXFSZ)
    assert journal_of(path).exists()
    return acknowledged


def _grow(pipe, path):
    document = Document(path)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
    ready(pipe)
    with files_limited_to(path.stat().st_size):
        for number in range(100):
            pipe.send(mark(document.do(WriteBattleNote(1, f"{number} " + "x" * 1900))))
