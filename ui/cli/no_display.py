"""The demo command, and what stands in for the window when there is no display."""

from pathlib import Path

from typer import Exit

from campaign.document import Document
from campaign.errors import Refusal
from ui import user_folders
from ui.cli import briefing, display, output, status
from ui.publish.map_export import export_map


def demo() -> None:
    """Open a fresh copy of the demo campaign."""
    if not display.available():
        print_demo()
        return
    from ui.window.app import run

    raise Exit(run(demo=True))


def print_demo() -> None:
    from campaign.demo import fresh_copy

    try:
        document = fresh_copy(user_folders.demos())
    except OSError as error:
        raise Refusal(
            f"The demo cannot be put in {user_folders.demos()}: {error.strerror}."
        ) from None
    position, picture = document.position, document.path.with_suffix(".png")
    export_map(position, picture)
    output.notice("There is no display to open the window on, so here is the demo in words.")
    output.say(
        *status.standings(position),
        "",
        *briefing.lines(position, position.open_battles()[0]),
        "",
        f"The map is in {picture}",
        f"The campaign is in {document.path}",
        "To play it from here, see: hexfront --help",
    )


def refuse_window(file: Path) -> None:
    Document(file)  # What is wrong with the file matters more than what is wrong with the screen.
    raise Refusal(
        f"There is no display to open {file.name} on. "
        "Commands such as status work without one: see hexfront --help."
    )
