"""The export command."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from campaign.document import Document
from ui.cli import drawing, options, output
from ui.publish.export_options import Kind
from ui.publish.sheet_export import export_sheet


def export(
    file: options.File,
    out: Annotated[
        Path,
        Argument(metavar="OUT", readable=False, help="Ends in .png, .svg, .pdf, .csv or .xlsx."),
    ],
    width: Annotated[
        int | None,
        Option(
            "--width",
            metavar="PIXELS",
            help="A picture's width, if not the usual one.",
        ),
    ] = None,
    political: Annotated[
        bool,
        Option("--political", help="Draw solid empire colours and names, in place of the terrain."),
    ] = False,
    as_json: options.AsJson = False,
) -> None:
    """Write the whole map as a picture or a map sheet."""
    position = Document(file).position
    write = export_sheet if Kind.of(out).is_sheet else drawing.export_picture
    output.notice(*write(position, out, width=width, political=political))
    output.report(as_json, {"file": str(out)}, f"The map is in {out}")
