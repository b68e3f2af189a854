"""Running an entry point in a child process that may take only so much memory and time."""

import io
import multiprocessing
import os
import sys
import tempfile
import traceback
from concurrent.futures import ProcessPoolExecutor
from contextlib import redirect_stderr
from typing import NamedTuple

from campaign.errors import Refusal
from campaign.rules.ruleset import Ruleset
from ui.cli import app

if sys.platform == "linux":
    import resource

MEMORY = 3_000_000_000
"""The cap on address space, which Qt and its threads reserve freely."""
SECONDS = 120
"""The cap on CPU time, which a busy machine does not use up."""

UNAVAILABLE = "" if sys.platform == "linux" else "only Linux enforces a cap on address space"


class Run(NamedTuple):
    status: int
    """As the command line's. Below 0 it is a signal, such as that of the cap on time."""
    said: str
    seconds: float
    megabytes: float


def launcher():
    """A clean process with the product loaded, to fork from. That spares each child the imports."""
    return ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _load)


def run(entry_point, *arguments):
    """To be called in the launcher."""
    with tempfile.TemporaryFile("w+", encoding="utf-8") as errors:
        if not (child := os.fork()):
            os._exit(_in_child(entry_point, arguments, errors))
        _, status, used = os.wait4(child, 0)
        errors.seek(0)
        seconds, megabytes = used.ru_utime + used.ru_stime, used.ru_maxrss * 1024 / 1e6
        return Run(os.waitstatus_to_exitcode(status), errors.read(), seconds, megabytes)


def _load():
    app.commands()
    with redirect_stderr(io.StringIO()):
        app.run(["status", os.devnull])  # Typer loads more of itself for its first command.
    Ruleset.standard()


def _in_child(entry_point, arguments, errors):
    try:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        os.dup2(errors.fileno(), sys.stderr.fileno())
        resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
        resource.setrlimit(resource.RLIMIT_CPU, (SECONDS, SECONDS))
        return entry_point(*arguments) or 0
    except Refusal as refusal:
        print(refusal, file=sys.stderr, flush=True)
    except BaseException:
        traceback.print_exc()
    return 1
