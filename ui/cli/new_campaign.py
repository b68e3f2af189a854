"""The new command, which starts a campaign from a map."""

from pathlib import Path
from typing import Annotated

from typer import Option

from campaign.document import Document
from campaign.exchange import encodings, shipped_packs
from campaign.exchange.map_file import read_map
from campaign.play import actions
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
    pack_name: Annotated[
        str | None,
        Option("--rules", metavar="PACK", help="A rule pack: a shipped pack's name, or a file."),
    ] = None,
    name: Annotated[
        str | None,
        Option("--name", metavar="NAME", help="The campaign's name, if it is not the file's."),
    ] = None,
    encoding: options.Encoding = None,
    as_json: options.AsJson = False,
) -> None:
    """Start a campaign from a map. FILE is never overwritten."""
    pack = shipped_packs.standard_pack() if pack_name is None else shipped_packs.find(pack_name)
    rules = pack.rules
    sheet = read_map(map_file, rules, encoding)
    document = Document.create(file, actions.FoundCampaign(name or file.stem, sheet.setup, rules))
    if pack.guessed_encoding:
        output.notice(encodings.guess_notice(pack.name, pack.guessed_encoding))
    output.notice(*options.encoding_notices(map_file.name, sheet.guessed_encoding), *sheet.notices)
    output.report_entry(as_json, document.timeline.entries[0])
