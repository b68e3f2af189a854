"""The join and away commands."""

from typing import Annotated

from typer import Option

from campaign import names
from campaign.document import Document
from campaign.planet import Hex
from campaign.play.actions import Join, MarkAway
from campaign.play.founders import founders_share
from campaign.rules import late_joiners
from ui.cli import lookup, options, output
from ui.views.newcomer import blank_empire


def join(
    file: options.File,
    empire: options.EmpireName,
    race: Annotated[str, Option("--race", metavar="RACE", help="Its race or faction.")],
    player: Annotated[str, Option("--player", metavar="NAME", help="Who plays it.")] = "",
    tiles: Annotated[
        list[str] | None,
        Option(
            "--tile",
            metavar="TILE",
            help="A tile to give it. With none, it gets what the founders started with.",
        ),
    ] = None,
    as_json: options.AsJson = False,
) -> None:
    """Add a player to a campaign that has begun."""
    document = Document(file)
    position = document.position
    blank = blank_empire(position)
    new, unknown_race = position.rules.new_empire(blank.id, names.tidy(empire), race, player=player)
    new = new.but(colour=blank.colour, emblem=blank.emblem)
    notices = [unknown_race] if unknown_race else []
    if tiles:
        action = Join(new, tuple(map(Hex.parse, tiles)))
    else:
        share = founders_share(document.timeline)
        spot = late_joiners.suggested_spot(position, share.tiles)
        action = Join(new, spot, *late_joiners.missing_features(position, spot, share))
        if len(spot) < share.tiles:
            room = names.counted(len(spot), "tile")
            notices.append(f"The founders had {share.tiles}, but there is room for only {room}.")
    entry = document.do(action)
    output.notice(*notices)
    joined = position.empires[new.id]
    given = [str(place) for place in sorted(set(action.tiles))]
    output.report_entry(as_json, entry, empire=joined.name, race=joined.race, tiles=given)


def away(
    file: options.File,
    empire: options.EmpireName,
    back: Annotated[bool, Option("--back", help="The empire's player has come back.")] = False,
    as_json: options.AsJson = False,
) -> None:
    """Mark an empire as away, so that it can neither attack nor be attacked."""
    document = Document(file)
    action = MarkAway(lookup.empire(document.position, empire), away=not back)
    output.report_entry(as_json, document.do(action))
