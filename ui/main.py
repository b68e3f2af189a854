"""The ``hexfront`` script. It chooses between the window and a command, loading only the one."""

import gc
import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from pathlib import Path

from ui.cli import COMMANDS, display


def main(arguments: Sequence[str] | None = None) -> int:
    """Run with `arguments`, or else the process's own. Returns the exit status."""
    words = list(sys.argv[1:] if arguments is None else arguments)
    if words == [display.TRIAL_OPTION]:
        from PySide6.QtGui import QGuiApplication

        QGuiApplication([])
        return 0
    wants_demo = words == ["demo"]
    file = Path(words[0]) if len(words) == 1 and _is_file(words[0]) else None
    wants_window = not words or wants_demo or file is not None
    if wants_window and display.available():
        gc.disable()  # Until the window is up: launching makes many objects, and no garbage.
        if words:
            # Once PySide6 is loaded it reads the source of every module that is imported, to look
            # for its __feature__ switch. So the large libraries go first, when they will be needed.
            import campaign.document  # noqa: F401
        from ui.window.app import run

        if sys.platform == "darwin" and getattr(sys, "frozen", False):
            from ui.window.macos_finder import FinderApplication

            FinderApplication(sys.argv[:1])  # Qt keeps it, as the one application.
        return run(file, demo=wants_demo)

    with _short_lived() if arguments is None else nullcontext():
        from ui.cli import app

        return app.run_without_window(file) if wants_window else app.run(words)


@contextmanager
def _short_lived() -> Iterator[None]:
    """Spare a process that is about to end every search for garbage, even the one as it exits."""
    gc.disable()
    yield
    gc.freeze()


def _is_file(word: str) -> bool:
    """Whether a lone argument is a FILE, and not an option or a command, even a mistyped one."""
    if word.startswith("-") or word in COMMANDS:
        return False
    if os.path.lexists(word):
        return True
    from difflib import get_close_matches

    return "." in word or not get_close_matches(word.lower(), COMMANDS, cutoff=0.7)
