"""The ``hexfront`` script, which opens the window or runs a command.

Imports stand inside the functions here for two reasons: a command must work without Qt, and the
splash must be on the screen before the rest of the program is loaded.
"""

import builtins
import sys
from collections.abc import Sequence
from pathlib import Path

from ui.cli import display_check


def main(arguments: Sequence[str] | None = None) -> int:
    """Run with `arguments`, or else the process's own. Returns the exit status."""
    words = list(sys.argv[1:] if arguments is None else arguments)
    if words == [display_check.TRIAL_OPTION]:
        from PySide6.QtGui import QGuiApplication

        QGuiApplication([])
        return 0
    wants_demo = [word for word in words if word != "--"] == ["demo"]
    file = Path(words[0]) if len(words) == 1 and not wants_demo and _is_file(words[0]) else None
    wants_window = not words or wants_demo or file is not None
    if wants_window and display_check.available():
        return _open_window(file, demo=wants_demo)

    from ui.cli import app

    return app.run_without_window(file) if wants_window else app.run(words)


def _open_window(file: Path | None, *, demo: bool) -> int:
    python_import = builtins.__import__
    from ui.window import splash

    shown = splash.show()
    # PySide6 replaces the import function with one that reads the source of every module, to look
    # for "from __feature__ import". Hexfront never uses that, and loads much sooner without it.
    builtins.__import__ = python_import
    from ui.window import app

    return app.run(shown, file, demo=demo)


def _is_file(word: str) -> bool:
    """Whether a lone argument is a FILE, and not an option or a command, even a mistyped one."""
    if word.startswith("-"):
        return False
    if "." in word:  # No command has a dot in its name.
        return True
    from ui.cli import app

    return not app.is_meant_as_command(word)
