"""How a battle's result moved the map and the standings."""

from typing import NamedTuple

from campaign.planet import Hex, Planet
from campaign.play.events import BattleFought, CounterAttacked
from campaign.play.timeline import Timeline
from campaign.rules import victory
from campaign.rules.position import Position
from campaign.rules.records import Battle


class Snapshot(NamedTuple):
    """The tiles around a place, and the standings, at one moment."""

    surroundings: Planet
    standings: dict[int, victory.Standing]


def of_result(timeline: Timeline, battle: Battle) -> tuple[Snapshot, Snapshot]:
    """Snapshots from just before and just after a battle's result, however long ago it was."""
    return _around(timeline, BattleFought, battle.id, battle.tile)


def of_counter_attack(timeline: Timeline, battle: Battle, place: Hex) -> tuple[Snapshot, Snapshot]:
    return _around(timeline, CounterAttacked, battle.id, place)


def _around(
    timeline: Timeline, kind: type[BattleFought | CounterAttacked], number: int, place: Hex
) -> tuple[Snapshot, Snapshot]:
    timeline = timeline.revised()
    index = timeline.index_of(kind, number)
    with timeline.rewound(index) as position:
        before = _snapshot(position, place)
    with timeline.rewound(index + 1) as position:
        return before, _snapshot(position, place)


def _snapshot(position: Position, place: Hex) -> Snapshot:
    standings = {row.empire.id: row for row in victory.standings(position)}
    return Snapshot(position.planet.around(place), standings)
