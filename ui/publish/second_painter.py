"""Another process that paints the foot of a large picture, since one Python uses one core."""

import gc
import os
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from tempfile import TemporaryFile

import msgspec

from campaign.planet.backdrop import Backdrop
from campaign.play.setup import Setup
from campaign.value import Value
from ui.publish.png import Piece


class Job(Value, frozen=True):
    setup: Setup
    backdrop: Backdrop | None
    title: str
    width: int
    theme: str
    top: int
    """The first row to paint."""


def available() -> bool:
    """A bundled app has no Python of its own to start."""
    return (os.cpu_count() or 1) > 1 and not getattr(sys, "frozen", False)


@contextmanager
def started(job: Job) -> Iterator[Callable[[], list[Piece]]]:
    """Gives a way to wait for the pieces. There are none if the process has failed."""
    command = [sys.executable, "-P", "-m", "ui.publish.map_formats"]
    # Files, because feeding a pipe would have to wait its turn while we paint.
    with TemporaryFile() as question, TemporaryFile() as answer:
        question.write(msgspec.msgpack.encode(job))
        question.seek(0)
        process = subprocess.Popen(
            command, stdin=question, stdout=answer, stderr=subprocess.DEVNULL
        )

        def pieces() -> list[Piece]:
            if process.wait():
                return []
            answer.seek(0)
            return msgspec.msgpack.decode(answer.read(), type=list[Piece])

        try:
            yield pieces
        finally:
            process.kill()
            process.wait()


def serve(paint: Callable[[Job], list[Piece]]) -> None:
    """Be that process."""
    job = msgspec.msgpack.decode(sys.stdin.buffer.read(), type=Job)
    sys.stdout.buffer.write(msgspec.msgpack.encode(paint(job)))
    gc.freeze()  # Or a last search for garbage would keep the first painter waiting.
