"""The event of a correction, which may touch any table."""

from collections.abc import Mapping
from typing import Any

from campaign.armies import Army
from campaign.planet import Hex, Tile
from campaign.play.events.event import Event
from campaign.play.state import TABLES, State, table_of
from campaign.rules.counter_records import ArmyCounter
from campaign.rules.empire import Empire
from campaign.rules.position import Position
from campaign.rules.records import Battle, Bye, Expansion, Header, Training
from campaign.rules.sealed_records import SealedOrder
from campaign.rules.story import Passage, Photo
from campaign.rules.table_result import TableResult


class Corrected(Event, frozen=True, tag="corrected"):
    """The net effect of a correction: the rows that it changed, and those that it removed."""

    header: Header | None = None
    tiles: tuple[Tile, ...] = ()
    empires: tuple[Empire, ...] = ()
    armies: tuple[Army, ...] = ()
    battles: tuple[Battle, ...] = ()
    trainings: tuple[Training, ...] = ()
    expansions: tuple[Expansion, ...] = ()
    byes: tuple[Bye, ...] = ()
    passages: tuple[Passage, ...] = ()
    photos: tuple[Photo, ...] = ()
    table_results: tuple[TableResult, ...] = ()
    gone: tuple[tuple[str, int | Hex], ...] = ()
    counters: tuple[ArmyCounter, ...] = ()
    sealed_orders: tuple[SealedOrder, ...] = ()

    @classmethod
    def between(cls, old: Position, new: Position) -> "Corrected":
        rows, gone = dict[str, Any](), list[tuple[str, Any]]()
        for name, kind in TABLES.items():
            before: Mapping[Any, object] = table_of(old, kind)
            after = table_of(new, kind)
            rows[name] = tuple(row for key, row in after.items() if before.get(key) != row)
            gone += [(name, key) for key in before if key not in after]
        return cls(None if new.header == old.header else new.header, gone=tuple(gone), **rows)

    def apply(self, state: State) -> None:
        for name, key in self.gone:
            state.remove(TABLES[name], key)
        for name in TABLES:
            for row in getattr(self, name):
                state.put(row)
        if self.header:
            state.put(self.header)
