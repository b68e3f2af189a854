"""The rolls on the tables of events and spoils that empires are owed, and making one."""

import zlib
from typing import NamedTuple

from campaign.battle import Side
from campaign.dice import Roll, Roller
from campaign.errors import Illegal
from campaign.rules import absences
from campaign.rules.event_tables import TableRow, When
from campaign.rules.position import Position
from campaign.rules.records import Status
from campaign.rules.table_result import TableResult

_IDS = 900_000_000


class DueRoll(NamedTuple):
    table: str
    empire: int
    battle: int | None = None


def due(position: Position) -> list[DueRoll]:
    """The rolls of this turn that have yet to be made."""
    if position.header.victors or not position.rules.tables:
        return []
    return [*events_due(position), *spoils_due(position, position.turn)]


def events_due(position: Position) -> list[DueRoll]:
    """An empire that is away, or has no tile, has no events."""
    this_turn = position.table_results.labelled(("turn", position.turn))
    rolled = {DueRoll(each.table, each.empire, each.battle) for each in this_turn if each.rolls}
    wanted = (
        DueRoll(table, empire.id)
        for empire in absences.in_play(position)
        if not empire.absent and position.planet.territory(empire.id)
        for table in _tables(position, When.TURN)
    )
    return [each for each in wanted if each not in rolled]


def spoils_due(position: Position, turn: int) -> list[DueRoll]:
    """The leader of each side rolls, after a battle that was really played and not drawn."""
    found: list[DueRoll] = []
    for empire in absences.in_play(position):
        for battle in position.battles.labelled((Status.PLAYED, turn, empire.id)):
            if battle.winner and empire.id in map(battle.lead, Side):
                when = When.WINNER if battle.lead(battle.winner) == empire.id else When.LOSER
                made = position.table_results.labelled(("after", battle.id))
                rolled = {each.table for each in made if each.empire == empire.id}
                tables = (table for table in _tables(position, when) if table not in rolled)
                found += (DueRoll(table, empire.id, battle.id) for table in tables)
    return sorted(found, key=lambda each: each.battle or 0)


def require_due(position: Position, wanted: DueRoll) -> None:
    position.require_running()
    name = position.empire(wanted.empire).name
    if wanted not in due(position):
        when = f"after battle {wanted.battle}" if wanted.battle else f"in turn {position.turn}"
        raise Illegal(f"{name} is owed no roll on {wanted.table[:60]} {when}.")


def rolled(position: Position, wanted: DueRoll, roller: Roller) -> TableResult:
    table = position.rules.tables[wanted.table]
    throws = table.throws(purpose(position, wanted))
    rolls = tuple(roller.roll(each.expression, each.purpose) for each in throws)
    result = new_result(position, wanted, table.rows[0]).but(rolls=rolls)
    return result.but(row=table.row_for(result.number))


def further_roll(position: Position, result: TableResult, roller: Roller) -> Roll:
    return roller.roll(result.row.further_dice, f"{result.row.name} in {purpose(position, result)}")


def purpose(position: Position, roll: DueRoll | TableResult) -> str:
    after = f" after battle {roll.battle}" if roll.battle else ""
    return f"{roll.table} for {position.name_of(roll.empire)}{after}"


def new_result(position: Position, origin: DueRoll, row: TableRow) -> TableResult:
    """Its id comes from its origin, and not from a count.

    A correction may add or drop some of the results that the end of a turn makes. Later choices
    and battles must still find the others.
    """
    table, empire, battle = origin
    number = 1 + zlib.crc32(f"{position.turn} {empire} {battle} {table}".encode()) % _IDS
    while number in position.table_results:
        number += 1
    return TableResult(number, position.turn, empire, table, row, battle=battle)


def _tables(position: Position, when: When) -> list[str]:
    return [name for name, table in position.rules.tables.items() if table.when is when]
