"""Commands for a campaign's history: undo, redo, log and correct."""

from enum import StrEnum
from typing import Annotated

from typer import Option

from campaign.dice import Roller
from campaign.dice.replay import ReplayRoller
from campaign.document import Document
from campaign.errors import Illegal, Invalid
from campaign.play import history_log
from campaign.play.corrections import correction
from campaign.play.corrections.correction import Correction
from campaign.play.corrections.replay import Conflict
from campaign.play.history_log import EntryStatus, LogLine
from campaign.play.timeline import Entry, Timeline
from campaign.rules.position import Position
from ui import user_folders
from ui.cli import options, output
from ui.cli.battles import Winner
from ui.cli.report_parts import ReportParts
from ui.views import corrections, log_rows, table_results
from ui.views.corrections import CorrectionPreview


class Conflicts(StrEnum):
    KEEP = "keep"
    DROP = "drop"


def undo(file: options.File, as_json: options.AsJson = False) -> None:
    """Take back the last action. It stays in the log."""
    document = Document(file)
    last, position = document.timeline.undoable, document.position
    entry = document.undo()
    assert last
    who = log_rows.who(position, last)
    named = [] if last.actor is None else [f"That was done by {who}. Use redo to put it back."]
    output.report_entry(as_json, entry, *named, player=_player(position, last))


def redo(file: options.File, as_json: options.AsJson = False) -> None:
    """Put back what was last undone, with the same dice."""
    output.report_entry(as_json, Document(file).redo())


def log(file: options.File, as_json: options.AsJson = False) -> None:
    """Show all that has happened, with its dice."""
    timeline = Document(file).timeline
    lines = history_log.lines(timeline)
    rows = (row for line in lines for row in _rows(timeline.state, line))
    output.report(
        as_json,
        [_line_json(timeline.state, line) for line in lines],
        *output.table((">Entry", ">Turn", "Time", "Who", "What happened"), rows),
    )


def correct(
    file: options.File,
    battle: options.BattleNumber,
    winner: Annotated[
        Winner | None, Option("--winner", case_sensitive=False, help="Who really won.")
    ] = None,
    replace_dice: Annotated[
        str | None,
        Option(
            metavar="FACES", help="All the dice of the result as they really fell, such as 3,4."
        ),
    ] = None,
    destroyed: Annotated[
        list[str] | None,
        Option(metavar="UNIT", help="A destroyed unit; all the others survived. Repeatable."),
    ] = None,
    none_destroyed: Annotated[
        bool, Option("--none-destroyed", help="Every unit survived.")
    ] = False,
    army: Annotated[
        list[str] | None,
        Option(metavar="NAME", help="An army that fought: NAME or EMPIRE:NAME. Repeatable."),
    ] = None,
    scores: Annotated[
        str | None,
        Option(metavar="A,D", help="The attacker's score and the defender's, such as 85,60."),
    ] = None,
    entry_number: Annotated[
        int | None,
        Option(
            "--entry",
            metavar="N",
            help="Replace the dice of this counter-attack, training or spoil in the log.",
        ),
    ] = None,
    conflicts: Annotated[
        Conflicts | None,
        Option(case_sensitive=False, help="What becomes of later entries that no longer hold."),
    ] = None,
    dice: Annotated[
        str | None,
        Option(metavar="FACES", help="Dice that were never rolled. Without this, Hexfront rolls."),
    ] = None,
    dry_run: Annotated[
        bool, Option("--dry-run", help="Show what would change, but change and roll nothing.")
    ] = False,
    as_json: options.AsJson = False,
) -> None:
    """Correct any part of a past result, without losing what came after."""
    document, faces = Document(file), options.faces(dice)
    keep = None if conflicts is None else conflicts is Conflicts.KEEP
    side = winner.side if winner else document.position.battle(battle).winner
    wanted = Correction(battle, side, keep_the_rest=keep, entry=entry_number)
    parts = ReportParts(replace_dice, destroyed, none_destroyed, army, scores)
    if not (winner or parts.given):
        raise Invalid(
            "Say what was wrong, with --winner, --replace-dice, --destroyed, --none-destroyed, "
            "--army or --scores."
        )
    wanted, notices = parts.added_to(wanted, document.timeline)
    roller = None if faces is None else Roller(faces)
    preview = correction.preview(document.timeline, wanted, roller)
    if roller:
        roller.finish()
    unrolled = roller is None and bool(preview.rolls)
    number = None
    if dry_run:
        shown = CorrectionPreview.of(preview)
        lines = [output.sentence(f"Would become: {shown.result}")]
        if shown.assumption and (unrolled or not preview.rolls):
            lines.append(shown.assumption)
        if unrolled:
            lines += (f"  To roll: {roll.purpose} ({roll.expression})" for roll in preview.rolls)
    else:
        if unanswered := [each for each in preview.conflicts if not each.decided]:
            raise Illegal(*(f"{each} Use --conflicts keep or drop." for each in unanswered))
        before = Timeline(document.timeline.entries)
        document.keep_backups(user_folders.backups())
        entry = document.correct(wanted, faces)
        if document.backup_problem:
            output.notice(document.backup_problem)
        preview = correction.preview(before, wanted, ReplayRoller(entry.chances, Roller([])))
        number, unrolled, shown = entry.position, False, CorrectionPreview.of(preview)
        lines = [output.sentence(entry.title), *(f"  {roll}" for roll in output.rolls(entry))]
    fought = preview.position.battle(battle)
    value = {
        "entry": number,
        "battle": battle,
        "winner": side or Winner.DRAW,
        "captured": None if unrolled and preview.capture_is_new(battle) else fought.captured,
        "tiles": [
            {
                "tile": str(tile),
                "from": _name(preview.position, old),
                "to": _name(preview.position, new),
            }
            for tile, old, new in preview.owner_changes
        ],
        "conflicts": [_conflict_json(each) for each in preview.conflicts],
        "revised": shown.revised,
        "rights": shown.rights,
        "warnings": shown.warnings,
    }
    lines += shown.amendments
    lines += (f"{each.sentence}." for each in shown.owner_changes)
    lines += (f"{corrections.verdict(each)}: {each}" for each in preview.conflicts)
    lines += (output.sentence(f"Comes out differently: {each}") for each in shown.revised)
    output.notice(*notices)
    output.report(as_json, value, *lines, *shown.rights, *shown.warnings)


def _name(position: Position, empire: int | None) -> str | None:
    return None if empire is None else position.name_of(empire)


def _player(position: Position, entry: Entry) -> str | None:
    """The empire whose player made an entry, or None for the organiser."""
    if entry.actor in position.empires or entry.actor is None:
        return _name(position, entry.actor)
    return log_rows.who(position, entry)


def _conflict_json(conflict: Conflict) -> dict[str, object]:
    return {
        "entry": conflict.entry.position,
        "battle": conflict.battle,
        "description": str(conflict),
        "can_keep": conflict.can_keep,
        "kept": conflict.kept if conflict.decided else None,
    }


def _line_json(position: Position, line: LogLine) -> dict[str, object]:
    entry = line.entry
    return {
        "entry": entry.position,
        "turn": entry.turn,
        "time": entry.time.isoformat(),
        "description": entry.headline,
        "player": _player(position, entry),
        "dice": [face for roll in output.rolls(entry) for face in roll.faces],
        "undone": line.status is EntryStatus.UNDONE,
        "dropped": line.status is EntryStatus.DROPPED,
        "revised": line.revision and line.revision.title,
        "revised_dice": line.revision
        and [face for roll in line.revision.rolls_used() for face in roll.faces],
    }


def _rows(position: Position, line: LogLine) -> list[tuple[object, ...]]:
    entry = line.entry
    time = f"{entry.time.astimezone():%Y-%m-%d %H:%M}"
    notes: list[object] = [*output.rolls(entry)]
    notes += (f"{e.title}. {e.text}".strip() for e in table_results.of_entry(position, entry))
    if line.revision:
        notes += [f"Now: {line.revision.title}", *(f"  {r}" for r in line.revision.rolls_used())]
    row = log_rows.LogRow(line, entry)
    return [
        (entry.position, entry.turn, time, row.who(position), row.text),
        *(("", "", "", "", f"  {note}") for note in notes),
    ]
