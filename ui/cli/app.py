"""Lists the commands, runs one, and turns its outcome into an exit status."""

import os
from collections.abc import Callable
from difflib import get_close_matches
from enum import IntEnum
from pathlib import Path
from typing import Annotated

import typer

import campaign
from campaign import names
from campaign.errors import Refusal
from ui.cli import (
    armies,
    battles,
    events,
    exports,
    forecast,
    history,
    marching,
    new_campaign,
    no_display,
    orders,
    output,
    people,
    publishing,
    results_sheet,
    serve,
    settings,
    status,
    tonight,
    training,
    turns,
)

COMMANDS: dict[str, Callable[..., None]] = {
    "new": new_campaign.new,
    "status": status.status,
    "move": marching.move,
    "end-movement": marching.end_movement,
    "reveal": marching.reveal,
    "targets": battles.targets,
    "attack": battles.attack,
    "result": battles.result,
    "results": results_sheet.results,
    "orders": orders.orders,
    "counterattack": battles.counterattack,
    "void": battles.void,
    "roster": armies.roster,
    "army": armies.army,
    "train": training.train,
    "claim": turns.claim,
    "build": turns.build,
    "events": events.events,
    "roll": events.roll,
    "choose": events.choose,
    "pick-event": events.pick_event,
    "end-event": events.end_event,
    "end-turn": turns.end_turn,
    "join": people.join,
    "away": people.away,
    "settings": settings.settings,
    "tonight": tonight.tonight,
    "forecast": forecast.forecast,
    "undo": history.undo,
    "redo": history.redo,
    "log": history.log,
    "correct": history.correct,
    "export": exports.export,
    "publish": publishing.publish,
    "serve": serve.serve,
    "demo": no_display.demo,
}
"""Every command and its function, in the order in which the help lists them."""


class Status(IntEnum):
    DONE = 0
    REFUSED = 1
    WRONG_USAGE = 2
    INTERRUPTED = 130


def run(words: list[str]) -> int:
    return _exit_status(lambda: _dispatch(words))


def run_without_window(file: Path | None) -> int:
    """When there is no display, print the demo, or refuse to open `file`."""
    return _exit_status(lambda: no_display.refuse_window(file) if file else no_display.demo())


def is_meant_as_command(word: str) -> bool:
    """Whether `word` is a command, or is close to one and is not the name of a file."""
    if word in COMMANDS:
        return True
    return not os.path.lexists(word) and bool(get_close_matches(word.lower(), COMMANDS, cutoff=0.7))


def commands() -> typer.Typer:
    app = typer.Typer(
        add_completion=False,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback()(_hexfront)
    for name, function in COMMANDS.items():
        app.command(name)(function)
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
    commands()(words, prog_name="hexfront")


def _not_a_command(word: str) -> str:
    if os.path.lexists(word):
        return f"A command comes before its file, as in: hexfront status {word}"
    hint = names.suggestion(word, COMMANDS) or " For a list, see hexfront --help."
    return f'There is no command or file called "{word}".{hint}'


def _exit_status(work: Callable[[], None]) -> int:
    output.use_utf8()
    try:
        work()
    except SystemExit as stop:  # Typer ends every run this way, even after wrong usage.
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
