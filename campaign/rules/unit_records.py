"""Each unit's record, and the roll of honour."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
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
    battles: list[BattleServed]

    @property
    def won(self) -> int:
        return sum(outing.won for outing in self.battles)

    @property
    def survived(self) -> int:
        return sum(outing.survived for outing in self.battles)


def record(position: Position, unit_id: int) -> UnitRecord:
    battles = [
        BattleServed(battle, unit_id not in losses.destroyed, battle.winner is side)
        for battle in position.battles_of_unit(unit_id)
        for side in Side
        if battle.report and (losses := battle.report.losses(side)).includes(unit_id)
    ]
    army = position.army_with(unit_id)
    return UnitRecord(army, army.unit(unit_id), battles)


def roll_of_honour(position: Position) -> list[UnitRecord]:
    """Every veteran, retired ones too: most skills first, then most battles survived and won."""
    veterans = (unit for army in position.armies.values() for unit in army.units if unit.veteran)
    records = (record(position, unit.id) for unit in veterans)
    return sorted(
        records,
        key=lambda r: (-len(r.unit.distinctions), -r.survived, -r.won, -len(r.battles), r.unit.id),
    )


class Feat(Enum):
    SURVIVED = auto()
    WON = auto()
    FELL = auto()


class FeatHolder(NamedTuple):
    feat: Feat
    record: UnitRecord
    battles: int
    level_with: int
    """How many other veterans have done as much."""


def feat_holders(roll: Sequence[UnitRecord]) -> Iterator[FeatHolder]:
    """A tie goes to whoever is first on the roll. One battle is a feat only if nobody shares it."""
    scores = {
        Feat.SURVIVED: [each.survived for each in roll],
        Feat.WON: [each.won for each in roll],
        Feat.FELL: [len(each.battles) - each.survived for each in roll],
    }
    for feat, battles in scores.items():
        best = max(battles, default=0)
        level_with = battles.count(best) - 1
        if best > 1 or (best and not level_with):
            yield FeatHolder(feat, roll[battles.index(best)], best, level_with)
