"""What would become of each row of a results sheet. Reviewing changes nothing, and never rolls."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from campaign import names
from campaign.battle import Side
from campaign.dice.replay import BestCaseRoller
from campaign.errors import Refusal
from campaign.exchange import results_sheet
from campaign.exchange.form_answers import Form
from campaign.exchange.sheets import Row
from campaign.play.actions import RecordResult, RecordResults, ReportedResult
from campaign.play.events import BattleFought
from campaign.play.timeline import Timeline
from campaign.rules.position import Position
from campaign.rules.records import Battle, Status


class RowStatus(StrEnum):
    RECORD = "record"
    REPEAT = "repeat"
    """It agrees with an earlier row, which is recorded."""
    SETTLED = "settled"
    OTHERWISE = "otherwise"
    """The battle has another result, or is void."""
    DISPUTED = "disputed"
    OVERRULED = "overruled"
    BAD = "bad"

    @property
    def blocks(self) -> bool:
        return self in (RowStatus.DISPUTED, RowStatus.BAD)


@dataclass(frozen=True)
class ReviewedRow:
    row: Row
    status: RowStatus
    remark: str = ""
    battle: Battle | None = None
    report: ReportedResult | None = None
    """What the row says, if that could be read."""

    def __str__(self) -> str:
        return f"Row {self.row.number}: {self.remark}"


def review(form: Form, timeline: Timeline, chosen_rows: Collection[int] = ()) -> list[ReviewedRow]:
    """Review every row. Where reports disagree, a row whose number is in `chosen_rows` is used."""
    position, winners = timeline.state, results_sheet.Winners(timeline)
    reviewed_rows = {row.number: _review_row(row, position, winners) for row in form.rows()}
    by_battle = defaultdict(list)
    for reviewed in reviewed_rows.values():
        if reviewed.battle and reviewed.status is RowStatus.RECORD:
            by_battle[reviewed.battle.id].append(reviewed)
    for group in by_battle.values():
        reviewed_rows |= {
            each.row.number: each for each in _compare_reports(group, position, chosen_rows)
        }
    return list(reviewed_rows.values())


def recording(reviewed_rows: Sequence[ReviewedRow]) -> RecordResults:
    return RecordResults(
        tuple(f.report for f in reviewed_rows if f.report and f.status is RowStatus.RECORD)
    )


def verdict(position: Position, battle: Battle, winner: Side | None) -> str:
    return f"a win for {position.name_of(battle.lead(winner))}" if winner else "a draw"


def captures(position: Position, reviewed: ReviewedRow) -> bool | None:
    """Whether a row takes its tile. None if it is not recorded, or if its dice are unrolled."""
    if reviewed.status is not RowStatus.RECORD or not (report := reviewed.report):
        return None
    battle = position.battle(report.result.battle)
    if battle.status is not Status.OPEN:
        return battle.captured
    happened = recording([reviewed]).run(position, BestCaseRoller()).events
    fought = next(event for event in happened if isinstance(event, BattleFought))
    return None if fought.capture_roll and report.dice is None else fought.captured


def _review_row(row: Row, position: Position, winners: results_sheet.Winners) -> ReviewedRow:
    if row.flaws:
        return ReviewedRow(
            row, RowStatus.BAD, " ".join(flaw[0].upper() + flaw[1:] for flaw in row.flaws)
        )
    battle = None
    try:
        battle = results_sheet.battle_in(row, position)
        result = RecordResult(battle.id, winners.side_in(row, battle))
        if battle.status is not Status.OPEN:
            return ReviewedRow(
                row,
                *_against_settled_battle(position, battle, result),
                battle,
                ReportedResult(result),
            )
        destroyed = results_sheet.destroyed_in(row, position, battle)
        report = ReportedResult(result.but(destroyed=destroyed.ids), results_sheet.dice_in(row))
        RecordResults((report,)).run(position, BestCaseRoller())
    except Refusal as refusal:
        return ReviewedRow(row, RowStatus.BAD, " ".join(refusal.problems), battle)
    return ReviewedRow(row, RowStatus.RECORD, " ".join(destroyed.notices), battle, report)


def _against_settled_battle(
    position: Position, battle: Battle, result: RecordResult
) -> tuple[RowStatus, str]:
    if battle.status is Status.VOID:
        return RowStatus.OTHERWISE, f"Battle {battle.id} is void, so it takes no result."
    if battle.winner is result.winner:
        return RowStatus.SETTLED, ""
    was, said = (verdict(position, battle, side) for side in (battle.winner, result.winner))
    return RowStatus.OTHERWISE, f"Battle {battle.id} is recorded as {was}, not {said}."


def _compare_reports(
    group: list[ReviewedRow], position: Position, chosen_rows: Collection[int]
) -> list[ReviewedRow]:
    """Compare the reports of one open battle. Those that agree fill in each other's blanks."""
    first = next((each for each in group if each.row.number in chosen_rows), group[0])
    assert first.report
    merged, others, clashes = first.report, [], []
    for each in group:
        if each is first or not each.report:
            continue
        if subject := _difference(merged, each.report, position):
            clashes.append(subject)
            others.append(
                replace(each, status=RowStatus.OVERRULED, remark=f"See row {first.row.number}.")
            )
        else:
            merged = _merged(merged, each.report)
            remark = f"Agrees with row {first.row.number}."
            others.append(replace(each, status=RowStatus.REPEAT, remark=remark))
    if clashes and first.row.number not in chosen_rows:
        return _disputed(group, names.listed(dict.fromkeys(clashes)), merged.result.battle)
    if refusal := others and _refusal(merged, position):
        return [replace(first, status=RowStatus.BAD, remark=refusal), *others]
    return [replace(first, report=merged), *others]


def _disputed(group: list[ReviewedRow], subject: str, battle: int) -> list[ReviewedRow]:
    numbers = [str(each.row.number) for each in group]
    rows = names.listed(numbers if len(numbers) < 7 else [*numbers[:5], "others"])
    remark = f"Rows {rows} disagree about {subject} in battle {battle}."
    return [replace(each, status=RowStatus.DISPUTED, remark=remark) for each in group]


def _refusal(report: ReportedResult, position: Position) -> str:
    try:
        RecordResults((report,)).run(position, BestCaseRoller())
    except Refusal as refusal:
        return " ".join(refusal.problems)
    return ""


def _difference(one: ReportedResult, other: ReportedResult, position: Position) -> str:
    """What two reports disagree about. Each player may well list only one army's losses."""
    if one.result.winner is not other.result.winner:
        return "the winner"
    if one.dice and other.dice and _in_any_order(one.dice) != _in_any_order(other.dice):
        return "the dice"
    ours, theirs = (_losses(each, position) for each in (one, other))
    differ = any(ours[army] != theirs[army] for army in ours.keys() & theirs.keys())
    return "the destroyed units" if differ else ""


def _in_any_order(dice: tuple[int, ...]) -> list[int]:
    """The dice with the first two sorted, because the capture roll's dice have no order."""
    return [*sorted(dice[:2]), *dice[2:]]


def _losses(report: ReportedResult, position: Position) -> dict[int, set[int]]:
    by_army = defaultdict(set)
    for unit in report.result.destroyed:
        by_army[position.army_with(unit).id].add(unit)
    return by_army


def _merged(one: ReportedResult, other: ReportedResult) -> ReportedResult:
    destroyed = tuple(dict.fromkeys(one.result.destroyed + other.result.destroyed))
    return ReportedResult(one.result.but(destroyed=destroyed), one.dice or other.dice)
