"""A sheet's rows: a table of them all, and a card for each that needs the organiser."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from campaign import names
from campaign.exchange import results_sheet
from campaign.exchange.results_review import ReviewedRow, RowStatus, verdict
from campaign.rules.position import Position
from ui.drawing import theme
from ui.views import wording
from ui.widgets.buttons import Button
from ui.widgets.layouts import card, grow, row
from ui.widgets.open_campaign import OpenCampaign
from ui.widgets.table import Column, Table
from ui.widgets.text import Prose, Text, Tone, hint

_MOST_CARDS = 20
_FATES = {
    RowStatus.RECORD: "To record",
    RowStatus.REPEAT: "Repeats another",
    RowStatus.SETTLED: "Already settled",
    RowStatus.OTHERWISE: "Settled otherwise",
    RowStatus.DISPUTED: "Disputed",
    RowStatus.OVERRULED: "Overruled",
    RowStatus.BAD: "Bad row",
}


def table(position: Position, findings: Sequence[ReviewedRow]) -> QWidget:
    """A form's old answers come last, since they grow in number all campaign."""
    colours = theme.current()
    swatches = {
        RowStatus.RECORD: colours.good,
        RowStatus.OTHERWISE: colours.accent,
        RowStatus.DISPUTED: colours.bad,
        RowStatus.BAD: colours.bad,
    }

    def battle(finding: ReviewedRow) -> str:
        if found := finding.battle:
            return f"{found.id}: {wording.sides(position, found)}"
        return finding.row[results_sheet.BATTLE]

    rows: Table[ReviewedRow] = Table(
        "Rows of the sheet",
        [
            Column("Row", lambda f: f.row.number, 54),
            Column("Battle", battle),
            Column("Reported", partial(_said, position)),
            Column(
                "Fate",
                lambda f: _FATES[f.fate],
                170,
                colour=lambda f: swatches.get(f.fate, colours.faint),
            ),
        ],
        sorted(findings, key=lambda finding: finding.fate is RowStatus.SETTLED),
    )
    rows.rows.faded = lambda finding: finding.fate not in swatches
    return rows


def cards(
    campaign: OpenCampaign,
    findings: Sequence[ReviewedRow],
    believe: Callable[[ReviewedRow], object],
) -> list[QWidget]:
    disputed = {
        f.battle.id
        for f in findings
        if f.battle and f.fate in (RowStatus.DISPUTED, RowStatus.OVERRULED)
    }
    disputes: dict[int, list[ReviewedRow]] = {}
    singles = []
    for each in findings:
        if each.battle and each.report and each.battle.id in disputed:
            disputes.setdefault(each.battle.id, []).append(each)
        elif each.remark and each.fate is not RowStatus.REPEAT:
            singles.append(each)
    singles.sort(key=lambda finding: not finding.fate.blocks)
    makers = [
        *(partial(_dispute, campaign.position, *each, believe) for each in disputes.items()),
        *(partial(_single, campaign, each) for each in singles),
    ]
    made = [make() for make in makers[:_MOST_CARDS]]
    rest = len(makers) - len(made)
    return [*made, hint(f"And {rest:,} more, which are marked in the table.")] if rest else made


def _dispute(
    position: Position,
    battle: int,
    reports: list[ReviewedRow],
    believe: Callable[[ReviewedRow], object],
) -> QWidget:
    def option(finding: ReviewedRow) -> QWidget:
        number = finding.row.number
        use = Button(f"Use row {number}", partial(believe, finding))
        use.refuse("This is the row that is used." if finding.fate is RowStatus.RECORD else None)
        tone: Tone = "muted" if finding.fate is RowStatus.OVERRULED else "text"
        return row(grow(Prose(_said(position, finding), tone=tone)), use)

    if used := next((each for each in reports if each.fate is RowStatus.RECORD), None):
        heading = Prose(f"Battle {battle} goes by row {used.row.number}.", "strong", "good")
    else:
        heading = Prose(f"The reports of battle {battle} disagree.", "strong", "bad")
    return card(heading, *map(option, reports[:_MOST_CARDS]))


def _single(campaign: OpenCampaign, finding: ReviewedRow) -> QWidget:
    battle, way_on = finding.battle, None
    if battle and battle.report and finding.fate is RowStatus.OTHERWISE:
        correct = partial(campaign.correction_wanted.emit, battle.id)
        way_on = Button(f"Correct battle {battle.id}", correct)
    elif battle and not battle.report and finding.fate is RowStatus.BAD:
        way_on = Button(f"Open battle {battle.id}", partial(campaign.battle_wanted.emit, battle.id))
    tone: Tone = "bad" if finding.fate.blocks else "accent"
    title = Text(f"Row {finding.row.number}", "strong", tone)
    return card(row(grow(title), way_on), Prose(finding.remark))


def _said(position: Position, finding: ReviewedRow) -> str:
    """What a row reports: as it was understood, or else as it was typed."""
    battle, report = finding.battle, finding.report
    if not (battle and report):
        typed = results_sheet.QUESTIONS[1:]
        return " · ".join(filter(None, (finding.row[each][:200] for each in typed)))
    said = verdict(position, battle, report.result.winner).removeprefix("a ")
    parts = [said[0].upper() + said[1:]]
    if report.dice:
        parts.append(f"dice {' '.join(map(str, report.dice))}")
    if lost := report.result.destroyed:
        parts.append(f"{names.listed(position.unit(each).name for each in lost)} destroyed")
    return " · ".join(parts)
