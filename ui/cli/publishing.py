"""The publish command."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from campaign import names
from campaign.document import Document
from ui.cli import drawing, options, output


def publish(
    file: options.File,
    folder: Annotated[
        Path, Argument(metavar="FOLDER", readable=False, help="It is made if it is not there.")
    ],
    turn: Annotated[
        int | None,
        Option("--turn", metavar="TURN", help="Publish the news as it was when this turn ended."),
    ] = None,
    as_json: options.AsJson = False,
) -> None:
    """Write a picture, text for a chat and a web page."""
    written = drawing.publish(Document(file), folder, turn)
    said = f"Published {names.listed(written)} in {folder}"
    output.report(as_json, {"folder": str(folder), "files": written}, said)
