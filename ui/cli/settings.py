"""The settings command."""

from typing import Annotated

import msgspec
from typer import Argument

from campaign.document import Document
from campaign.play.actions import ChangeSettings
from campaign.rules.settings import described, with_typed, worded
from ui.cli import options, output


def settings(
    file: options.File,
    changes: Annotated[
        list[str] | None,
        Argument(metavar="[KEY=VALUE]...", help="A setting to change, such as base_points=2000."),
    ] = None,
    as_json: options.AsJson = False,
) -> None:
    """Show the campaign's settings, or change some."""
    document = Document(file)
    wanted = with_typed(document.position.settings, changes or [])
    values = msgspec.structs.asdict(wanted)
    if wanted != document.position.settings:
        lines = [output.sentence(document.do(ChangeSettings(wanted)).headline)]
    elif changes:
        lines = ["The settings were like that already."]
    else:
        rows = ((each.name, worded(values[each.name]), each.description) for each in described())
        lines = output.table(("Key", "Value", "Meaning"), rows)
    output.report(as_json, values, *lines)
