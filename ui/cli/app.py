"""Runs a command, and turns whatever comes of it into an exit status."""

import os
from collections.abc import Callable
from enum import IntEnum
from pathlib import Path
from pkgutil import resolve_name
from typing import Annotated

import typer

import campaign
from campaign import names
from campaign.errors import Refusal
from ui.cli import COMMANDS, output


class Status(IntEnum):
    DONE = 0
    REFUSED = 1
    WRONG_USAGE = 2
    INTERRUPTED = 130


def run(words: list[str]) -> int:
    return _exit_status(lambda: _dispatch(words))


def run_without_window(file: Path | None) -> int:
    """Stand in for the window: the demo in words, or a refusal to open `file`."""
    from ui.cli import no_display

    return _exit_status(lambda: no_display.refuse_window(file) if file else no_display.print_demo())


def commands(only: str = "") -> typer.Typer:
    """With the name of a command, just that one is loaded."""
    app = typer.Typer(
        add_completion=False,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback()(_hexfront)
    for name in [only] if only in COMMANDS else COMMANDS:
        app.command()(resolve_name(f"ui.cli.{COMMANDS[name]}:{name.replace('-', '_')}"))
    return app


def _show_version(wanted: bool) -> None:
    if wanted:
        output.say(f"Hexfront {campaign.__version__}")
        raise typer.Exit


def _hexfront(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Run a planetary campaign of tabletop battles on a hex map.

    With no command, hexfront opens its window: on the welcome screen, or on a FILE.
    """


def _dispatch(words: list[str]) -> None:
    first = words[0]
    if not first.startswith("-") and first not in COMMANDS:
        output.notice(_not_a_command(first))
        raise SystemExit(Status.WRONG_USAGE)
    commands(first)(words, prog_name="hexfront")


def _not_a_command(word: str) -> str:
    if os.path.lexists(word):
        return f"A command comes before its file, as in: hexfront status {word}"
    hint = names.suggestion(word, COMMANDS) or " For a list, see hexfront --help."
    return f'There is no command or file called "{word}".{hint}'


def _exit_status(work: Callable[[], None]) -> int:
    output.use_utf8()
    try:
        work()
    except SystemExit as stop:  # Typer ends every run so, wrong usage included.
        return int(stop.code or Status.DONE)
    except KeyboardInterrupt:
        return Status.INTERRUPTED
    except Refusal as refusal:
        output.notice(*refusal.problems)
        return Status.REFUSED
    except Exception as error:
        output.notice(
            f"Hexfront failed unexpectedly ({type(error).__name__}: {error}). "
            "The campaign's log shows whether anything was recorded."
        )
        return Status.REFUSED
    return Status.DONE
