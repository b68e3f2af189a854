"""The command that records results from a sheet."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from campaign import names
from campaign.battle import Side
from campaign.dice.replay import BestCaseRoller
from campaign.document import Document
from campaign.errors import Invalid
from campaign.exchange import results_review
from campaign.exchange.results_review import ReviewedRow, RowStatus
from campaign.exchange.results_sheet import read_results
from campaign.play.events import BattleFought
from campaign.rules.position import Position
from campaign.rules.records import Status
from ui.cli import options, output

_FATES = {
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
        bool, Option("--dry-run", help="Show each row's fate, but change and roll nothing.")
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
    position, findings = document.position, results_review.review(form, document.timeline)
    problems = [
        f.remark if f.fate is RowStatus.DISPUTED else str(f) for f in findings if f.fate.blocks
    ]
    if problems:
        raise Invalid(*dict.fromkeys(problems))

    action, entry = results_review.recording(findings), None
    if action.reports and not dry_run:
        entry = document.do(action)
    rows = [(each, _captured(position, each)) for each in findings]
    table = output.table(
        (">Row", ">Battle", "Reported", "Fate"),
        (_line(position, each, taken, dry_run) for each, taken in rows),
    )
    waiting = f"{names.counted(len(action.reports), 'result')} would be recorded."
    closing = waiting if action.reports else "There is nothing new to record."
    output.notice(*form.notices(), *filter(None, map(_notice, findings)))
    output.report(
        as_json,
        {"entry": entry and entry.position, "rows": [_as_json(*each) for each in rows]},
        *(table if rows else ()),
        output.sentence(entry.headline) if entry else closing,
    )


def _captured(position: Position, finding: ReviewedRow) -> bool | None:
    """None for a row that is not recorded, or while the answer waits on dice."""
    if finding.fate is not RowStatus.RECORD or not (report := finding.report):
        return None
    battle = position.battle(report.result.battle)
    if battle.status is not Status.OPEN:
        return battle.captured
    happened = results_review.recording([finding]).run(position, BestCaseRoller()).events
    fought = next(event for event in happened if isinstance(event, BattleFought))
    return None if fought.capture_roll and report.dice is None else fought.captured


def _line(position: Position, finding: ReviewedRow, taken: bool | None, dry: bool) -> list[object]:
    assert finding.report
    battle, winner = position.battle(finding.report.result.battle), finding.report.result.winner
    fate = _FATES.get(finding.fate, "to record" if dry else "recorded")
    if taken is not None and winner is Side.ATTACKER:
        fate += f": {battle.tile} is {'taken' if taken else 'not taken'}"
    return [finding.row.number, battle.id, results_review.verdict(position, battle, winner), fate]


def _as_json(finding: ReviewedRow, captured: bool | None) -> dict[str, object]:
    assert finding.report
    result = finding.report.result
    return {
        "row": finding.row.number,
        "battle": result.battle,
        "winner": result.winner or "draw",
        "fate": finding.fate,
        "captured": captured,
    }


def _notice(finding: ReviewedRow) -> str:
    battle, report = finding.battle, finding.report
    if finding.fate is RowStatus.OTHERWISE and battle and battle.report and report:
        command = f"hexfront correct FILE {battle.id} --winner {report.result.winner or 'draw'}"
        return f"{finding} If the row is right, run: {command}"
    return str(finding) if finding.remark and finding.fate is not RowStatus.REPEAT else ""
