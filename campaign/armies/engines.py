"""The engines of a detachment, numbered from 1: which were lost, and which carry an honour."""

from itertools import chain

from campaign import names
from campaign.armies.army import Unit
from campaign.armies.honours import Copies, HonourBook
from campaign.errors import Invalid
from campaign.value import Value


class Engines(Value, frozen=True):
    """What the players have said about the engines of one detachment in a battle."""

    lost: tuple[int, ...] = ()
    """The numbers of the engines that were lost. More may have been lost than are named."""
    carriers: tuple[tuple[str, int], ...] = ()
    """The key of each one-engine upgrade that the players have placed, and its engine."""

    def checked(self, unit: Unit) -> "Engines":
        if not all(1 <= n <= unit.size for n in (*self.lost, *(n for _, n in self.carriers))):
            raise Invalid(f"The engines of {unit.title} are numbered from 1 to {unit.size:,}.")
        return self.but(lost=tuple(sorted(set(self.lost))))

    def with_lost(self, engine: int, lost: bool) -> "Engines":
        others = set(self.lost) - {engine}
        return self.but(lost=tuple(sorted(others | {engine} if lost else others)))

    def within(self, count: int) -> "Engines":
        """The record once `count` engines are lost. If that is fewer than are named, none is."""
        return self if count >= len(self.lost) else self.but(lost=())

    def count_after(self, before: "Engines", count: int) -> int:
        """How many are lost, if `count` were `before`. Naming an unnamed loss does not add one."""
        return max(count, len(self.lost)) if count > len(before.lost) else len(self.lost)


def called(numbers: tuple[int, ...]) -> str:
    """
    >>> called((2,)), called((1, 3))
    ('engine 2', 'engines 1 and 3')
    """
    return f"{'engine' if len(numbers) == 1 else 'engines'} {names.listed(numbers)}"


def carriers(book: HonourBook, unit: Unit, engines: Engines) -> dict[int, int]:
    """The engine that carries each one-engine upgrade, by its index in the unit's honours.

    An upgrade is where the players have put it, or else on the first engine without a copy.
    """
    copies: dict[str, list[int]] = {}
    faction = unit.formation.faction if unit.formation else None
    for index, held in enumerate(unit.honours):
        honour = book.honour(faction, held.key)
        if honour and not honour.sort.is_personnel and honour.rule.copies is Copies.ONE_AN_ENGINE:
            copies.setdefault(held.key, []).append(index)
    found: dict[int, int] = {}
    every = range(1, unit.size + 1)
    for key, indexes in copies.items():
        placed = (engine for each, engine in engines.carriers if each == key)
        earlier = (unit.honours[index].engine or 0 for index in indexes)
        numbers = dict.fromkeys(n for n in chain(placed, earlier, every) if n in every)
        found.update(zip(indexes, numbers, strict=False))
    return found


def with_carrier(
    book: HonourBook, unit: Unit, engines: Engines, index: int, engine: int
) -> Engines:
    """Put the honour at `index` on an engine. If that engine has a copy, the two change places."""
    now, key = carriers(book, unit, engines), unit.honours[index].key
    swap = {now[index]: engine, engine: now[index]}
    moved = ((key, swap.get(n, n)) for i, n in now.items() if unit.honours[i].key == key)
    return engines.but(carriers=(*(each for each in engines.carriers if each[0] != key), *moved))
