"""The export command."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from campaign.document import Document
from ui.cli import options, output
from ui.publish.map_export import export_map


def export(
    file: options.File,
    out: Annotated[
        Path,
        Argument(metavar="OUT", readable=False, help="Ends in .png, .svg, .pdf, .csv or .xlsx."),
    ],
    width: Annotated[
        int | None,
        Option("--width", metavar="PIXELS", help="A picture's width. Without this, it is legible."),
    ] = None,
    as_json: options.AsJson = False,
) -> None:
    """Write the whole map as a picture or a map sheet."""
    output.notice(*export_map(Document(file).position, out, width=width))
    output.report(as_json, {"file": str(out)}, f"The map is in {out}")
