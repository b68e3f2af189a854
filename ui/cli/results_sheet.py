"""The command that records results from a sheet."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from campaign import names
from campaign.battle import Side
from campaign.document import Document
from campaign.errors import Invalid
from campaign.exchange import results_review
from campaign.exchange.results_review import ReviewedRow, RowStatus
from campaign.exchange.results_sheet import read_results
from campaign.rules.position import Position
from ui.cli import options, output

_STATUS_LABELS = {
    RowStatus.REPEAT: "repeats another row",
    RowStatus.SETTLED: "already settled",
    RowStatus.OTHERWISE: "settled otherwise",
}


def results(
    file: options.File,
    sheet: Annotated[
        Path, Argument(metavar="SHEET", readable=False, help="Reports, as CSV or xlsx.")
    ],
    dry_run: Annotated[
        bool, Option("--dry-run", help="Show what each row would do, but record nothing.")
    ] = False,
    encoding: options.Encoding = None,
    as_json: options.AsJson = False,
) -> None:
    """Record the results that players reported in a sheet."""
    document, form = Document(file), read_results(sheet, encoding)
    # This comes first, because a wrong guess may be why a row is refused.
    output.notice(*options.encoding_notices(sheet.name, form.guessed_encoding))
    if doubts := form.doubts():
        raise Invalid(
            *(f"{each} Change the heading, or match it in the window." for each in doubts)
        )
    position, reviewed_rows = document.position, results_review.review(form, document.timeline)
    problems = [
        f.remark if f.status is RowStatus.DISPUTED else str(f)
        for f in reviewed_rows
        if f.status.blocks
    ]
    if problems:
        raise Invalid(*dict.fromkeys(problems))

    action, entry = results_review.recording(reviewed_rows), None
    if action.reports and not dry_run:
        entry = document.do(action)
    rows = [(each, results_review.captures(position, each)) for each in reviewed_rows]
    table = output.table(
        (">Row", ">Battle", "Reported", "Fate"),
        (_line(position, each, taken, dry_run) for each, taken in rows),
    )
    waiting = f"{names.counted(len(action.reports), 'result')} would be recorded."
    closing = waiting if action.reports else "There is nothing new to record."
    output.notice(*form.notices(), *filter(None, map(_notice, reviewed_rows)))
    output.report(
        as_json,
        {"entry": entry and entry.position, "rows": [_as_json(*each) for each in rows]},
        *(table if rows else ()),
        output.sentence(entry.headline) if entry else closing,
    )


def _line(position: Position, reviewed: ReviewedRow, taken: bool | None, dry: bool) -> list[object]:
    assert reviewed.report
    battle, winner = position.battle(reviewed.report.result.battle), reviewed.report.result.winner
    status = _STATUS_LABELS.get(reviewed.status, "to record" if dry else "recorded")
    if taken is not None and winner is Side.ATTACKER:
        status += f": {battle.tile} is {'taken' if taken else 'not taken'}"
    return [
        reviewed.row.number,
        battle.id,
        results_review.verdict(position, battle, winner),
        status,
    ]


def _as_json(reviewed: ReviewedRow, captured: bool | None) -> dict[str, object]:
    assert reviewed.report
    result = reviewed.report.result
    return {
        "row": reviewed.row.number,
        "battle": result.battle,
        "winner": result.winner or "draw",
        "fate": reviewed.status,
        "captured": captured,
    }


def _notice(reviewed: ReviewedRow) -> str:
    battle, report = reviewed.battle, reviewed.report
    if reviewed.status is RowStatus.OTHERWISE and battle and battle.report and report:
        command = f"hexfront correct FILE {battle.id} --winner {report.result.winner or 'draw'}"
        return f"{reviewed} If the row is right, run: {command}"
    return str(reviewed) if reviewed.remark and reviewed.status is not RowStatus.REPEAT else ""
