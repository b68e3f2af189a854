"""Edits to a table of events or spoils, each of which leaves as little as it can to be mended."""

from contextlib import suppress
from itertools import count

from campaign import names
from campaign.errors import Invalid
from campaign.rules.effects import Reach
from campaign.rules.event_tables import (
    BY_DISTANCE,
    ON_UNITS,
    Change,
    Duration,
    EventTable,
    Subject,
    TableRow,
    When,
)
from campaign.rules.places import Layer
from campaign.rules.ruleset import Ruleset

_NEW_TABLE = EventTable(rows=(TableRow("A quiet turn", "1-6", "Nothing happens."),))


def with_table(rules: Ruleset, name: str, table: EventTable) -> Ruleset:
    return rules.but(tables=rules.tables | {name: table})


def with_new_table(rules: Ruleset, name: str) -> Ruleset:
    _require_unused(rules, name)
    return with_table(rules, name, _NEW_TABLE)


def without_table(rules: Ruleset, gone: str) -> Ruleset:
    return rules.but(tables={name: each for name, each in rules.tables.items() if name != gone})


def renamed(rules: Ruleset, old: str, new: str) -> Ruleset:
    _require_unused(without_table(rules, old), new)
    return rules.but(tables={new if name == old else name: t for name, t in rules.tables.items()})


def with_row(table: EventTable, index: int, row: TableRow) -> EventTable:
    return table.but(rows=(*table.rows[:index], row, *table.rows[index + 1 :]))


def with_new_row(table: EventTable) -> EventTable:
    """The new row comes last, and takes the highest result of the row that has the most.

    >>> [row.roll for row in with_new_row(_NEW_TABLE).rows]
    ['1-5', '6']
    """
    taken = {names.fold(row.name) for row in table.rows}
    name = next(f"Row {n}" for n in count(len(table.rows) + 1) if f"row {n}" not in taken)
    roll = ""
    with suppress(Invalid):
        widest = max(table.rows, key=lambda row: len(table.covered_by(row)))
        *kept, given = table.covered_by(widest)
        if kept:
            table = with_row(table, table.rows.index(widest), widest.but(roll=table.spans(kept)))
            roll = str(given)
    return table.but(rows=(*table.rows, TableRow(name, roll)))


def without_row(table: EventTable, index: int) -> EventTable:
    """Its results go to the row above it, or for the first row to the one below.

    >>> without_row(with_new_row(_NEW_TABLE), 0).rows[0].roll
    '1-6'
    """
    gone, rest = table.rows[index], table.but(rows=table.rows[:index] + table.rows[index + 1 :])
    heir = max(index - 1, 0)
    with suppress(Invalid):
        results = table.covered_by(gone) + table.covered_by(rest.rows[heir])
        return with_row(rest, heir, rest.rows[heir].but(roll=table.spans(results)))
    return rest


def with_die(table: EventTable, die: str) -> EventTable:
    """The rows share a new die evenly. One that cannot be read leaves them as they are."""
    with suppress(Invalid):
        return table.but(die=die).spread_evenly()
    return table.but(die=die)


def with_when(table: EventTable, when: When) -> EventTable:
    """Rows that were only picked by hand get their share of the die.

    >>> with_when(EventTable(When.BY_HAND, rows=(TableRow("Storm"),)), When.TURN).rows[0].roll
    '1-6'
    """
    unnumbered = table.when is When.BY_HAND and not all(row.roll for row in table.rows)
    return (with_die(table, table.die) if unnumbered else table).but(when=when)


def doing(row: TableRow, change: Change | None, rules: Ruleset) -> TableRow:
    """The row with another change, and with a first answer to all that the change needs."""
    row = TableRow(row.name, row.roll, row.text, change, chooser=row.chooser)
    if change is Change.GAIN_BUILDING:
        return row.but(building=next(iter(rules.place_kinds.on_layer(Layer.BUILDING)), ""))
    if change in ON_UNITS:
        return row.but(options=("Stubborn",))
    return row.but(dice="D3") if change in BY_DISTANCE else row


def fitted(row: TableRow) -> TableRow:
    """The row without the answers that an edit has made meaningless."""
    if not row.duration:
        row = row.but(on=Subject.EMPIRE)
    if row.effects:
        row = row.but(options=())
    if row.on is not Subject.TILE:
        row = row.but(effects=tuple(each.but(reach=Reach.ANYWHERE) for each in row.effects))
    return row if row.duration is Duration.TURN else row.but(turns=1)


def _require_unused(rules: Ruleset, name: str) -> None:
    if names.fold(name) in map(names.fold, rules.tables):
        raise Invalid(f'There is a table called "{names.tidy(name)}" already.')
