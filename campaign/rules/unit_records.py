"""Each unit's record, and the roll of honour."""

from typing import NamedTuple

from campaign.armies import Army, Unit
from campaign.battle import Side
from campaign.rules.position import Position
from campaign.rules.records import Battle


class BattleServed(NamedTuple):
    battle: Battle
    survived: bool
    won: bool


class UnitRecord(NamedTuple):
    army: Army
    unit: Unit
    outings: list[BattleServed]

    @property
    def won(self) -> int:
        return sum(outing.won for outing in self.outings)

    @property
    def survived(self) -> int:
        return sum(outing.survived for outing in self.outings)


def record(position: Position, unit_id: int) -> UnitRecord:
    outings = [
        BattleServed(battle, unit_id not in losses.destroyed, battle.winner is side)
        for battle in position.battles_of_unit(unit_id)
        for side in Side
        if battle.report and (losses := battle.report.losses(side)).includes(unit_id)
    ]
    army = position.army_with(unit_id)
    return UnitRecord(army, army.unit(unit_id), outings)


def roll_of_honour(position: Position) -> list[UnitRecord]:
    """Every veteran, retired ones too: most skills first, then most battles survived and won."""
    veterans = (unit for army in position.armies.values() for unit in army.units if unit.veteran)
    records = (record(position, unit.id) for unit in veterans)
    return sorted(
        records,
        key=lambda r: (-len(r.unit.distinctions), -r.survived, -r.won, -len(r.outings), r.unit.id),
    )
