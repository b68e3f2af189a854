"""A sheet's rows: a table of them all, and a card for each that needs the organiser."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from campaign import names
from campaign.exchange import results_sheet
from campaign.exchange.results_review import ReviewedRow, RowStatus, verdict
from campaign.rules.position import Position
from ui.drawing import theme
from ui.views import battle_text
from ui.widgets.buttons import Button
from ui.widgets.layouts import card, grow, row
from ui.widgets.open_campaign import OpenCampaign
from ui.widgets.table import Column, Table
from ui.widgets.text import Prose, Text, Tone, hint

_MOST_CARDS = 20
_STATUS_LABELS = {
    RowStatus.RECORD: "To record",
    RowStatus.REPEAT: "Repeats another",
    RowStatus.SETTLED: "Already settled",
    RowStatus.OTHERWISE: "Settled otherwise",
    RowStatus.DISPUTED: "Disputed",
    RowStatus.OVERRULED: "Overruled",
    RowStatus.BAD: "Bad row",
}


def table(position: Position, reviewed_rows: Sequence[ReviewedRow]) -> QWidget:
    """The table of all rows. Settled rows come last, because a form keeps its old answers."""
    colours = theme.current()
    swatches = {
        RowStatus.RECORD: colours.good,
        RowStatus.OTHERWISE: colours.accent,
        RowStatus.DISPUTED: colours.bad,
        RowStatus.BAD: colours.bad,
    }

    def battle(reviewed: ReviewedRow) -> str:
        if found := reviewed.battle:
            return f"{found.id}: {battle_text.sides(position, found)}"
        return reviewed.row[results_sheet.BATTLE]

    rows: Table[ReviewedRow] = Table(
        "Rows of the sheet",
        [
            Column("Row", lambda f: f.row.number, 54),
            Column("Battle", battle),
            Column("Reported", partial(_reported, position)),
            Column(
                "Fate",
                lambda f: _STATUS_LABELS[f.status],
                170,
                colour=lambda f: swatches.get(f.status, colours.faint),
            ),
        ],
        sorted(reviewed_rows, key=lambda reviewed: reviewed.status is RowStatus.SETTLED),
    )
    rows.rows.faded = lambda reviewed: reviewed.status not in swatches
    return rows


def cards(
    campaign: OpenCampaign,
    reviewed_rows: Sequence[ReviewedRow],
    use_row: Callable[[ReviewedRow], object],
) -> list[QWidget]:
    disputed = {
        f.battle.id
        for f in reviewed_rows
        if f.battle and f.status in (RowStatus.DISPUTED, RowStatus.OVERRULED)
    }
    disputes: dict[int, list[ReviewedRow]] = {}
    singles = []
    for each in reviewed_rows:
        if each.battle and each.report and each.battle.id in disputed:
            disputes.setdefault(each.battle.id, []).append(each)
        elif each.remark and each.status is not RowStatus.REPEAT:
            singles.append(each)
    singles.sort(key=lambda reviewed: not reviewed.status.blocks)
    makers = [
        *(partial(_dispute_card, campaign.position, *each, use_row) for each in disputes.items()),
        *(partial(_row_card, campaign, each) for each in singles),
    ]
    made = [make() for make in makers[:_MOST_CARDS]]
    rest = len(makers) - len(made)
    return [*made, hint(f"And {rest:,} more, which are marked in the table.")] if rest else made


def _dispute_card(
    position: Position,
    battle: int,
    reports: list[ReviewedRow],
    use_row: Callable[[ReviewedRow], object],
) -> QWidget:
    def option(reviewed: ReviewedRow) -> QWidget:
        number = reviewed.row.number
        use = Button(f"Use row {number}", partial(use_row, reviewed))
        use.refuse("This is the row that is used." if reviewed.status is RowStatus.RECORD else None)
        tone: Tone = "muted" if reviewed.status is RowStatus.OVERRULED else "text"
        return row(grow(Prose(_reported(position, reviewed), tone=tone)), use)

    if used := next((each for each in reports if each.status is RowStatus.RECORD), None):
        heading = Prose(f"Battle {battle} goes by row {used.row.number}.", "strong", "good")
    else:
        heading = Prose(f"The reports of battle {battle} disagree.", "strong", "bad")
    return card(heading, *map(option, reports[:_MOST_CARDS]))


def _row_card(campaign: OpenCampaign, reviewed: ReviewedRow) -> QWidget:
    battle, button = reviewed.battle, None
    if battle and battle.report and reviewed.status is RowStatus.OTHERWISE:
        correct = partial(campaign.correction_wanted.emit, battle.id)
        button = Button(f"Correct battle {battle.id}", correct)
    elif battle and not battle.report and reviewed.status is RowStatus.BAD:
        button = Button(f"Open battle {battle.id}", partial(campaign.battle_wanted.emit, battle.id))
    tone: Tone = "bad" if reviewed.status.blocks else "accent"
    title = Text(f"Row {reviewed.row.number}", "strong", tone)
    return card(row(grow(title), button), Prose(reviewed.remark))


def _reported(position: Position, reviewed: ReviewedRow) -> str:
    """What a row reports: as it was understood, or else as it was typed."""
    battle, report = reviewed.battle, reviewed.report
    if not (battle and report):
        typed = results_sheet.QUESTIONS[1:]
        return " · ".join(filter(None, (reviewed.row[each][:200] for each in typed)))
    said = verdict(position, battle, report.result.winner).removeprefix("a ")
    parts = [said[0].upper() + said[1:]]
    if report.dice:
        parts.append(f"dice {' '.join(map(str, report.dice))}")
    if lost := report.result.destroyed:
        parts.append(f"{names.listed(position.unit(each).name for each in lost)} destroyed")
    return " · ".join(parts)
