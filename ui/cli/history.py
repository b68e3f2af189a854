"""Commands for a campaign's history: undo, redo, log and correct."""

from enum import StrEnum
from typing import Annotated

from typer import Option

from campaign.dice import Roller
from campaign.dice.replay import ReplayRoller
from campaign.document import Document
from campaign.errors import Illegal
from campaign.play import history_log
from campaign.play.corrections import correction
from campaign.play.corrections.correction import Conflict, Correction, Preview
from campaign.play.history_log import EntryStatus, LogLine
from campaign.play.timeline import Timeline
from campaign.rules.position import Position
from campaign.rules.records import Battle
from ui import user_folders
from ui.cli import options, output
from ui.cli.battles import Winner
from ui.views import corrections, log_rows
from ui.views.corrections import CorrectionPreview


class Conflicts(StrEnum):
    KEEP = "keep"
    DROP = "drop"


def undo(file: options.File, as_json: options.AsJson = False) -> None:
    """Take back the last action. It stays in the log."""
    output.report_entry(as_json, Document(file).undo())


def redo(file: options.File, as_json: options.AsJson = False) -> None:
    """Put back what was last undone, with the same dice."""
    output.report_entry(as_json, Document(file).redo())


def log(file: options.File, as_json: options.AsJson = False) -> None:
    """Show all that has happened, with its dice."""
    lines = history_log.lines(Document(file).timeline)
    rows = (row for line in lines for row in _rows(line))
    output.report(
        as_json,
        [_line_json(line) for line in lines],
        *output.table((">Entry", ">Turn", "Time", "What happened"), rows),
    )


def correct(
    file: options.File,
    battle: options.BattleNumber,
    winner: Annotated[Winner, Option("--winner", case_sensitive=False, help="Who really won.")],
    conflicts: Annotated[
        Conflicts | None,
        Option(case_sensitive=False, help="What becomes of later entries that no longer hold."),
    ] = None,
    dice: options.TypedDice = None,
    dry_run: Annotated[
        bool, Option("--dry-run", help="Show what would change, but change and roll nothing.")
    ] = False,
    as_json: options.AsJson = False,
) -> None:
    """Correct a past result, without losing what came after."""
    document, faces = Document(file), options.faces(dice)
    keep = None if conflicts is None else conflicts is Conflicts.KEEP
    wanted = Correction(battle, winner.side, keep_the_rest=keep)
    roller = None if faces is None else Roller(faces)
    preview = correction.preview(document.timeline, wanted, roller)
    if roller:
        roller.finish()
    unrolled = roller is None and bool(preview.rolls)
    number = None
    if dry_run:
        shown = CorrectionPreview.of(preview)
        lines = [output.sentence(f"Would become: {shown.result}")]
        if unrolled:
            lines.append(shown.assumption)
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
        "winner": winner,
        "captured": None if unrolled and _capture_is_new(preview, fought) else fought.captured,
        "tiles": [
            {
                "tile": str(tile),
                "from": _name(preview.position, old),
                "to": _name(preview.position, new),
            }
            for tile, old, new in preview.owner_changes
        ],
        "conflicts": [_conflict_json(each) for each in preview.conflicts],
    }
    lines += (f"{each.sentence}." for each in shown.owner_changes)
    lines += (f"{corrections.verdict(each)}: {each}" for each in preview.conflicts)
    output.report(as_json, value, *lines)


def _capture_is_new(preview: Preview, battle: Battle) -> bool:
    """Whether any die of a battle's capture roll is among those that were never rolled."""
    capture = battle.capture_roll
    dice = (capture.dice, *capture.shields) if capture else ()
    return any(
        new.purpose.endswith(each.purpose) and new.faces == each.faces
        for new in preview.rolls
        for each in dice
    )


def _name(position: Position, empire: int | None) -> str | None:
    return None if empire is None else position.name_of(empire)


def _conflict_json(conflict: Conflict) -> dict[str, object]:
    return {
        "entry": conflict.entry.position,
        "description": str(conflict),
        "can_keep": conflict.can_keep,
        "kept": conflict.kept if conflict.decided else None,
    }


def _line_json(line: LogLine) -> dict[str, object]:
    entry = line.entry
    return {
        "entry": entry.position,
        "turn": entry.turn,
        "time": entry.time.isoformat(),
        "description": entry.headline,
        "dice": [face for roll in output.rolls(entry) for face in roll.faces],
        "undone": line.status is EntryStatus.UNDONE,
        "dropped": line.status is EntryStatus.DROPPED,
        "revised": line.revision and line.revision.title,
    }


def _rows(line: LogLine) -> list[tuple[object, ...]]:
    entry = line.entry
    time = f"{entry.time.astimezone():%Y-%m-%d %H:%M}"
    notes = [*output.rolls(entry), *([f"Now: {line.revision.title}"] if line.revision else [])]
    return [
        (entry.position, entry.turn, time, log_rows.LogRow(line, entry).text),
        *(("", "", "", f"  {note}") for note in notes),
    ]
