"""What Hexfront does in place of opening its window when there is no display."""

from pathlib import Path

from campaign.demo import fresh_copy
from campaign.document import Document
from campaign.errors import Refusal
from ui import user_folders
from ui.cli import briefing, drawing, output, status


def demo() -> None:
    """Open a fresh copy of the demo campaign."""
    # Where there is a display, `ui.main` opens the window and never runs this.
    try:
        document = fresh_copy(user_folders.demos())
    except OSError as error:
        raise Refusal(
            f"The demo cannot be put in {user_folders.demos()}: {error.strerror}."
        ) from None
    position, picture = document.position, document.path.with_suffix(".png")
    drawing.export_picture(position, picture)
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
    Document(file)  # If the file cannot be opened either, that is the more useful thing to say.
    raise Refusal(
        f"There is no display to open {file.name} on. "
        "Commands such as status work without one: see hexfront --help."
    )
