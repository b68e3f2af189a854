"""The state of a campaign, which changes only by putting and removing rows."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple, Self

from campaign.armies import Army
from campaign.keyed_table import KeyedTable
from campaign.planet import Hex, Planet, Tile
from campaign.rules.counter_records import ArmyCounter
from campaign.rules.empire import Empire
from campaign.rules.position import Position
from campaign.rules.records import Battle, Bye, Expansion, Header, Training
from campaign.rules.sealed_records import SealedOrder
from campaign.rules.story import Passage, Photo
from campaign.rules.table_result import TableResult

Row = (
    Header
    | Tile
    | Empire
    | Army
    | Battle
    | Training
    | Expansion
    | Bye
    | ArmyCounter
    | Passage
    | Photo
    | SealedOrder
    | TableResult
)

TABLES: dict[str, type[Row]] = {
    "tiles": Tile,
    "empires": Empire,
    "armies": Army,
    "battles": Battle,
    "trainings": Training,
    "expansions": Expansion,
    "byes": Bye,
    "counters": ArmyCounter,
    "passages": Passage,
    "photos": Photo,
    "sealed_orders": SealedOrder,
    "table_results": TableResult,
}
"""Each kind of row but the header, by the name of its table."""


def table_of(position: Position, kind: type[Row]) -> Planet | KeyedTable[Any]:
    name = next(name for name, each in TABLES.items() if each is kind)
    table: Planet | KeyedTable[Any] = position.planet if kind is Tile else getattr(position, name)
    return table


class Change(NamedTuple):
    """One row that was put or removed, with what it was before."""

    kind: type[Row]
    key: Any
    old: Row | None


class State(Position):
    """A position that remembers what each change replaced. Undo puts those rows back."""

    def __init__(self) -> None:
        super().__init__()
        self._changes: list[Change] = []
        self._tables = {kind: table_of(self, kind) for kind in TABLES.values()}
        self._numbered = [table for table in self._tables.values() if isinstance(table, KeyedTable)]

    @classmethod
    def copy_of(cls, position: Position) -> Self:
        """A state with the same rows, which can be played on without changing `position`."""
        state = cls()
        state.put(position.header)
        for kind in TABLES.values():
            for row in table_of(position, kind).values():
                state.put(row)
        state.take_changes()
        return state

    def put(self, row: Row) -> None:
        key = None if isinstance(row, Header) else row.hex if isinstance(row, Tile) else row.id
        self._swap(type(row), key, row)

    def remove(self, kind: type[Row], key: int | Hex) -> None:
        self._swap(kind, key, None)

    def restore(self, changes: Sequence[Change]) -> None:
        """Put back what `changes` replaced. This is itself a change, and can be restored."""
        for kind, key, old in reversed(changes):
            self._swap(kind, key, old)

    def take_changes(self) -> list[Change]:
        """All that has changed since this was last asked."""
        changes, self._changes = self._changes, []
        return changes

    @contextmanager
    def temporarily(self) -> Iterator[Sequence[Change]]:
        """Take back at the end whatever the block changes. Yields the growing list of changes."""
        ids = self.ids()
        try:
            yield self._changes
        finally:
            self.restore(self.take_changes())
            self.take_changes()
            self.resume_ids(ids)

    def ids(self) -> tuple[int, ...]:
        """The next id of every kind."""
        return self.next_unit_id, *[table.next_id for table in self._numbered]

    def resume_ids(self, ids: tuple[int, ...]) -> None:
        """Go back to earlier next ids, so that an entry which is run again makes the same rows."""
        self.next_unit_id, *rest = ids
        for table, next_id in zip(self._numbered, rest, strict=True):
            table.next_id = next_id

    def snapshot(self) -> tuple[object, ...]:
        """Every row, for comparing one state with another."""
        return self.header, *(tuple(table.values()) for table in self._tables.values())

    def _swap(self, kind: type[Row], key: Any, row: Any) -> None:
        old: Row | None
        if kind is Header:
            old, self.header = self.header, row
            self.planet.lay_out(row.layout)
        else:
            old = self._tables[kind].put(key, row)
        if isinstance(row, Army):
            self.next_unit_id = max([self.next_unit_id, *(unit.id + 1 for unit in row.units)])
        self._changes.append(Change(kind, key, old))


def changed(changes: Iterable[Change], kind: type[Row]) -> set[Any]:
    """The keys of the rows of one kind that were touched."""
    return {change.key for change in changes if change.kind is kind}
