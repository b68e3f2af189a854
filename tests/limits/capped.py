"""Running a door in a child process that may take only so much memory and time."""

import gc
import io
import multiprocessing
import os
import sys
import tempfile
import traceback
from concurrent.futures import ProcessPoolExecutor
from contextlib import redirect_stderr
from importlib import import_module
from typing import NamedTuple

from campaign.errors import Refusal
from campaign.rules.ruleset import Ruleset
from ui.cli import app

MEMORY = 3_000_000_000
"""Of address space, which Qt and its threads reserve freely."""
SECONDS = 120
"""Of CPU time, which a busy machine does not use up."""

UNAVAILABLE = "" if sys.platform == "linux" else "only Linux enforces a cap on address space"

_MODULES = ("tests.limits.entry_points", "networkx", "sqlalchemy.dialects.sqlite")


class Run(NamedTuple):
    status: int
    """As the command line's. Below 0 it is a signal, such as that of the cap on time."""
    said: str
    seconds: float
    megabytes: float


def launcher():
    """A clean process with the product loaded, to fork from. That spares each child the imports."""
    return ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _load)


def run(door, *arguments):
    """To be called in the launcher."""
    with tempfile.TemporaryFile("w+", encoding="utf-8") as errors:
        if not (child := os.fork()):
            os._exit(_in_child(door, arguments, errors))
        _, status, used = os.wait4(child, 0)
        errors.seek(0)
        seconds, megabytes = used.ru_utime + used.ru_stime, used.ru_maxrss * 1024 / 1e6
        return Run(os.waitstatus_to_exitcode(status), errors.read(), seconds, megabytes)


def _load():
    for module in _MODULES:
        import_module(module)
    app.commands()
    with redirect_stderr(io.StringIO()):
        app.run(["status", os.devnull])  # Typer loads more of itself for its first command.
    Ruleset.standard()
    gc.freeze()  # Or each child's first collection would copy all that it shares with us.


def _in_child(door, arguments, errors):
    import resource

    try:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        os.dup2(errors.fileno(), sys.stderr.fileno())
        resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
        resource.setrlimit(resource.RLIMIT_CPU, (SECONDS, SECONDS))
        return door(*arguments) or 0
    except Refusal as refusal:
        print(refusal, file=sys.stderr, flush=True)
    except BaseException:
        traceback.print_exc()
    return 1
