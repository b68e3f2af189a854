"""Ticking which engines of a detachment were lost, and saying which carries each upgrade."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from campaign import limits
from campaign.armies import Unit, engines
from campaign.armies.engines import Engines
from campaign.armies.honours import HonourBook
from ui.widgets import fields
from ui.widgets.layouts import STRETCH, column, grow, row, wide
from ui.widgets.text import Name, Text

_ACROSS = 5


def engine_fields(
    book: HonourBook, unit: Unit, whose: str, now: Engines, changed: Callable[[Engines], object]
) -> QWidget | None:
    """The controls for a detachment of several war engines. Their names end with `whose`."""
    if not (unit.formation and unit.formation.kind.is_war_engine):
        return None
    if not 1 < unit.size <= limits.ENGINES:
        return None
    numbers = range(1, unit.size + 1)

    def mark(engine: int, lost: bool) -> None:
        changed(now.with_lost(engine, lost))

    def move(index: int, engine: int) -> None:
        changed(engines.with_carrier(book, unit, now, index, engine))

    def tick(n: int) -> QWidget:
        name = f"Engine {n} lost, {whose}"
        return wide(fields.check_box(str(n), n in now.lost, partial(mark, n), name=name), 44)

    def ticks(start: int) -> QWidget:
        label = Text("" if start else "Engines lost", "small", "muted")
        return row(wide(label, 80), *map(tick, numbers[start : start + _ACROSS]), STRETCH, gap=2)

    def carrier(index: int, engine: int) -> QWidget:
        honour, options = unit.honours[index].name, {n: f"Engine {n}" for n in numbers}
        name = f"Engine with {honour}, {whose}"
        picker = fields.Picker(name, options, engine, partial(move, index))
        return row(grow(Name(f"{honour} is on", "small", "muted")), wide(picker, 130))

    return column(
        *map(ticks, range(0, unit.size, _ACROSS)),
        *(carrier(*each) for each in engines.carriers(book, unit, now).items()),
        gap=3,
    )
