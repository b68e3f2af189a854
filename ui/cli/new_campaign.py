"""The new command, which starts a campaign from a map."""

from pathlib import Path
from typing import Annotated

from typer import Option

from campaign.document import Document
from campaign.errors import Invalid
from campaign.exchange.map_sheet import MapSheet, read_map_sheet
from campaign.exchange.tiled import is_tiled, read_tiled
from campaign.play import actions
from campaign.rules.ruleset import Ruleset
from ui.cli import options, output


def new(
    file: options.File,
    map_file: Annotated[
        Path,
        Option(
            "--map",
            metavar="MAP",
            readable=False,
            help="A map sheet (CSV, TSV or xlsx) or a Tiled map.",
        ),
    ],
    name: Annotated[
        str | None,
        Option("--name", metavar="NAME", help="The campaign's name, if it is not the file's."),
    ] = None,
    encoding: options.Encoding = None,
    as_json: options.AsJson = False,
) -> None:
    """Start a campaign from a map. FILE is never overwritten."""
    sheet = _read_map(map_file, encoding)
    document = Document.create(file, actions.FoundCampaign(name or file.stem, sheet.setup))
    output.notice(*options.encoding_notices(map_file.name, sheet.guessed_encoding), *sheet.notices)
    output.report_entry(as_json, document.timeline.entries[0])


def _read_map(path: Path, encoding: str | None) -> MapSheet:
    if not is_tiled(path, encoding):
        return read_map_sheet(path, Ruleset.standard(), encoding)
    tiled = read_tiled(path, encoding)
    layer = tiled.first_visible
    if not layer.visible:
        raise Invalid(f"{path.name} has no visible layer with tiles. Show one in Tiled.")
    notice = f'Of {len(tiled.layers)} tile layers, the first visible was read: "{layer.name}".'
    notices = (notice,) if len(tiled.layers) > 1 else ()
    return MapSheet(tiled.setup(layer), notices, tiled.guessed_encoding)
