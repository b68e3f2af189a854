"""A keyed table of frozen values, which can look rows up by label without a scan."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from typing import TypeVar

V = TypeVar("V")


class KeyedTable(Mapping[int, V]):
    """Rows by id, always in id order. `labels` gives the keys under which a row is indexed."""

    def __init__(self, labels: Callable[[V], Iterable[Hashable]] = lambda _row: ()) -> None:
        self._rows: dict[int, V] = {}
        self._labels = labels
        self._index: defaultdict[Hashable, set[int]] = defaultdict(set)
        self.next_id = 1
        """An id that has never been used, even by a row that is now gone."""

    def __getitem__(self, key: int) -> V:
        return self._rows[key]

    def __iter__(self) -> Iterator[int]:
        return iter(sorted(self._rows))

    def __len__(self) -> int:
        return len(self._rows)

    def copy(self) -> "KeyedTable[V]":
        table = KeyedTable(self._labels)
        for key, row in self._rows.items():
            table.put(key, row)
        table.next_id = self.next_id
        return table

    def labelled(self, label: Hashable) -> list[V]:
        return [self._rows[key] for key in sorted(self._index.get(label, ()))]

    def count(self, label: Hashable) -> int:
        return len(self._index.get(label, ()))

    def put(self, key: int, row: V | None) -> V | None:
        """Set a row, or remove it with None. Returns the one that was there."""
        old = self._rows.pop(key, None)
        if old is not None:
            for label in self._labels(old):
                self._index[label].discard(key)
        if row is not None:
            self._rows[key] = row
            self.next_id = max(self.next_id, key + 1)
            for label in self._labels(row):
                self._index[label].add(key)
        return old
