"""Choosing the army that each empire fielded, and ticking the units that it lost."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from campaign.armies import Unit
from campaign.armies.engines import Engines
from campaign.battle import Side
from campaign.play.actions import RecordResult
from campaign.rules import after_battle, fielded_armies
from campaign.rules.position import Position
from campaign.rules.records import Battle
from ui.widgets import fields
from ui.widgets.battle.engines import engine_fields
from ui.widgets.battle.name_check_box import NameCheckBox
from ui.widgets.emblem import Emblem
from ui.widgets.layouts import (
    card,
    column,
    columns,
    grow,
    row,
    wide,
)
from ui.widgets.refreshable import Refreshable
from ui.widgets.text import Name, Text, hint


class LossesForm(Refreshable):
    """The answers are kept in `result`, whose battle must be open in `position`."""

    def __init__(
        self, position: Position, result: RecordResult, changed: Callable[[], object]
    ) -> None:
        super().__init__(self._loss_lists)
        self.result = result
        self._position, self._changed = position, changed
        self._battle = position.battles[result.battle]

    def _loss_lists(self) -> QWidget:
        lineup = self.result.lineup(self._position)
        return columns(*(self._loss_list(lineup, side) for side in Side), gap=6)

    def _loss_list(self, lineup: Battle, side: Side) -> list[QWidget]:
        cards = [self._army(lineup, side, each.empire) for each in lineup.participants(side)]
        return cards or [card(Text("Garrison", "strong"), hint("A garrison has no list."))]

    def _army(self, lineup: Battle, side: Side, empire: int) -> QWidget:
        position = self._position
        whose = f"the {side}" if empire == lineup.lead(side) else position.name_of(empire)
        armies, chosen = position.armies_of(empire), lineup.army_of(empire)
        heading: QWidget = Name(position.name_of(empire), "strong")
        if len(armies) > 1:
            options = {None: "Which army fought?"} if chosen is None else {}
            heading = fields.Picker(
                f"Army of {whose}",
                options | {army.id: army.name for army in armies},
                chosen,
                partial(self._choose_army, empire),
            )
        force = fielded_armies.briefing(position, lineup).force(side)
        titles = force.titles
        own = {unit.id for army in armies for unit in army.units}
        ticks = [self._loss(unit, titles[unit.id]) for unit in force.units if unit.id in own]
        unlisted = hint("No list was entered, and none is needed.")
        emblem = Emblem(position.empires[empire], 20)
        return card(row(emblem, grow(heading)), *ticks, None if ticks else unlisted, gap=6)

    def _loss(self, unit: Unit, title: str) -> QWidget:
        tick = NameCheckBox(
            title, unit.id in self.result.destroyed, partial(self._set_destroyed, unit.id)
        )
        if not after_battle.counts_engines_lost(self._position, self._battle, unit):
            return tick
        so_far = max(self._count(unit.id), len(self._engines(unit.id).lost))
        lost = fields.Number(f"Engines lost by {title}", so_far, 0, unit.size)
        lost.setSuffix(f" of {unit.size} lost")
        lost.valueChanged.connect(partial(self._set_engines_lost, unit.id))
        book, mark = self._position.rules.honours, partial(self._mark_engines, unit.id)
        which = engine_fields(book, unit, title, self._engines(unit.id), mark)
        for field in filter(None, (lost, which)):
            field.setDisabled(tick.isChecked())
            tick.toggled.connect(field.setDisabled)
        return column(row(grow(tick), wide(lost, 120)), which, gap=3)

    def _count(self, unit: int) -> int:
        return dict(self.result.casualties).get(unit, 0)

    def _engines(self, unit: int) -> Engines:
        return dict(self.result.engines).get(unit, Engines())

    def _mark_engines(self, unit: int, engines: Engines) -> None:
        self._set_engines(
            unit, engines.count_after(self._engines(unit), self._count(unit)), engines
        )

    def _set_engines_lost(self, unit: int, lost: int) -> None:
        self._set_engines(unit, lost, self._engines(unit).within(lost))

    def _set_engines(self, unit: int, lost: int, engines: Engines) -> None:
        before, every = self._engines(unit), dict(self.result.engines) | {unit: engines}
        self._amend(
            casualties=tuple((dict(self.result.casualties) | {unit: lost}).items()),
            engines=tuple(each for each in every.items() if each[1] != Engines()),
        )
        if engines != before:
            self.refresh()

    def _choose_army(self, empire: int, army: int | None) -> None:
        own = self._position.armies_of(empire)
        armies = set(self.result.armies) - {each.id for each in own} | ({army} if army else set())
        theirs = {unit.id for each in own for unit in each.units}
        self._amend(
            armies=tuple(sorted(armies)),
            destroyed=tuple(sorted(set(self.result.destroyed) - theirs)),
            casualties=tuple(each for each in self.result.casualties if each[0] not in theirs),
            engines=tuple(each for each in self.result.engines if each[0] not in theirs),
        )
        self.refresh()

    def _set_destroyed(self, unit: int, destroyed: bool) -> None:
        lost = set(self.result.destroyed) - {unit} | ({unit} if destroyed else set())
        self._amend(destroyed=tuple(sorted(lost)))

    def _amend(self, **changes: object) -> None:
        self.result = self.result.but(**changes)
        self._changed()
