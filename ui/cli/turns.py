"""Commands for the rest of a turn: claim, build and end-turn."""

from enum import StrEnum
from typing import Annotated

from typer import Option

from campaign.document import Document
from campaign.errors import Illegal
from campaign.planet import Hex
from campaign.play import actions
from ui import user_folders
from ui.cli import lookup, options, output
from ui.views import people
from ui.views.owed import by_player, owed_items
from ui.views.table_results import Events


class OpenBattles(StrEnum):
    CARRY = "carry"
    VOID = "void"


class StillOwed(StrEnum):
    CARRY = "carry"
    LAPSE = "lapse"


def claim(
    file: options.File,
    empire: options.EmpireName,
    tile: options.TileReference,
    as_json: options.AsJson = False,
) -> None:
    """Expand into an unowned neighbouring tile."""
    document = Document(file)
    action = actions.Claim(lookup.empire(document.position, empire), Hex.parse(tile))
    output.report_entry(as_json, document.do(action))


def build(
    file: options.File,
    empire: options.EmpireName,
    tile: options.TileReference,
    building: Annotated[
        str,
        Option(
            "--building",
            metavar="KIND",
            help="A kind that players may build, such as manufactorum.",
        ),
    ],
    as_json: options.AsJson = False,
) -> None:
    """Expand by building on one of an empire's own tiles."""
    document = Document(file)
    kind = document.position.rules.place_kinds.find(building, "building")
    action = actions.Build(lookup.empire(document.position, empire), Hex.parse(tile), kind)
    output.report_entry(as_json, document.do(action))


def end_turn(
    file: options.File,
    open_battles: Annotated[
        OpenBattles | None,
        Option(case_sensitive=False, help="What becomes of battles that are still open."),
    ] = None,
    owed: Annotated[
        StillOwed,
        Option(
            case_sensitive=False,
            help="What becomes of unused trainings, counter-attacks and expansions.",
        ),
    ] = StillOwed.LAPSE,
    as_json: options.AsJson = False,
) -> None:
    """End the turn, and check for victory."""
    document = Document(file)
    position = document.position
    still_open = tuple(battle.id for battle in position.open_battles())
    action = actions.EndTurn(
        carry=still_open if open_battles is OpenBattles.CARRY else (),
        void=still_open if open_battles is OpenBattles.VOID else (),
        carry_owed=owed is StillOwed.CARRY,
    )
    if still_open and open_battles is None:
        raise Illegal(f"{action.refusal(position)} Use --open-battles carry or void.")
    document.keep_backups(user_folders.backups())
    entry = document.do(action)
    if document.backup_problem:
        output.notice(document.backup_problem)
    if action.carry_owed and position.header.victors:
        output.notice("The campaign is over, so nothing is carried over.")
    carried = by_player(item for item in owed_items(position) if item.carried)
    begins = [
        f"Turn {position.turn} begins.",
        *(player.sentence for player in carried),
        *people.reminders(position),
        *(each.sentence for each in Events.of(position).results),
    ]
    following = [] if position.header.victors else begins
    output.report_entry(as_json, entry, *following, turn=position.turn)
