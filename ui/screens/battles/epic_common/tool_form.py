"""The form of a tool, such as Artillery or Break points: its fields and its answer.

A page is rebuilt after every step, so what was typed is kept outside the widgets.
It lasts while the campaign is open, and is never saved.
"""

from collections.abc import Callable, Mapping
from typing import Any, Generic, TypeVar

from PySide6.QtCore import SignalInstance
from PySide6.QtWidgets import QWidget

from campaign.battle import GameSystem
from campaign.battle.step import Step
from campaign.errors import Refusal
from ui.screens.battles.epic_common.tool_widgets import labelled, labelled_wide
from ui.screens.battles.open_battle import OpenBattle
from ui.widgets import fields
from ui.widgets.layouts import column, fill, grow, row, wide
from ui.widgets.refreshable import Refreshable
from ui.widgets.text import Prose

T = TypeVar("T")


class Input(Generic[T]):
    """One value of a form. It is `default` until a player changes it."""

    def __init__(self, form: "ToolForm", key: str, default: T) -> None:
        self._form, self._key = form, key
        self.value: T = form.typed.get(key, default)

    def set(self, value: T) -> None:
        """Keep a new value, and refresh the form's answer."""
        self._form.typed[self._key] = self.value = value
        self._form.refresh_answer()

    def follow(self, changed: SignalInstance) -> None:
        """Keep each value that a control's signal sends."""
        # PySide would not keep this object alive for a bound method, but it does for a lambda.
        changed.connect(lambda value: self.set(value))

    def choose(self, value: T) -> None:
        """Keep a new value and rebuild the page, since a choice may change the other fields."""
        self._form.typed[self._key] = self.value = value
        self._form.battle.go(self._form.page)


class Field(QWidget, Generic[T]):
    """A control that can be put in a layout, and asked for its value."""

    def __init__(self, source: Input[T], control: QWidget) -> None:
        super().__init__()
        self._source = source
        fill(self, control)

    @property
    def value(self) -> T:
        return self._source.value


class ToolForm:
    """Makes the fields of one `tool`, which stands on the battle's page called `page`."""

    def __init__(self, battle: OpenBattle, tool: str, page: str) -> None:
        self.battle, self.page = battle, page
        self.typed: dict[str, Any] = battle.campaign.unsaved((battle.record.id, tool), dict)
        self._prefix = ""
        self._answer: Refreshable | None = None
        # Space Marine's tools stand in narrower columns.
        self._compact = battle.briefing.system is GameSystem.SPACE_MARINE

    def input(self, name: str, default: T) -> Input[T]:
        """A value for which the caller makes the control."""
        return Input(self, self._prefix + name, default)

    def choice(self, name: str, options: Mapping[T, object]) -> Input[T]:
        """One of the keys of `options`: the first, unless another has been chosen."""
        first = next(iter(options))
        chosen = self.input(name, first)
        if chosen.value not in options:
            chosen.value = first
        return chosen

    def number(self, label: str, default: int, least: int = 0, most: int = 999) -> Field[int]:
        number = self.input(label, default)
        box = fields.Number(label, number.value, least, most)
        box.setKeyboardTracking(True)
        number.follow(box.valueChanged)
        if self._compact:
            box.setProperty("compact", True)
            return Field(number, row(grow(Prose(label)), wide(box, 84)))
        return Field(number, labelled(label, wide(box, 96)))

    def tick(self, label: str, default: bool = False) -> Field[bool]:
        ticked = self.input(label, default)
        return Field(ticked, fields.check_box(label, ticked.value, ticked.set))

    def picker(self, label: str, options: Mapping[T, str]) -> Field[T]:
        chosen = self.choice(label, options)
        box = fields.Picker(label, options, chosen.value, chosen.choose)
        return Field(chosen, box if self._compact else labelled_wide(label, box))

    def answer(self, build: Callable[[], QWidget]) -> QWidget:
        """Shows what `build` returns after each keystroke, or the rule that refuses the values."""

        def built() -> QWidget:
            try:
                return build()
            except Refusal as refusal:
                return self.refused(str(refusal))

        self._answer = Refreshable(built)
        return self._answer

    def refresh_answer(self) -> None:
        if self._answer:
            self._answer.refresh()

    def refused(self, reason: str) -> QWidget:
        return Prose(reason, "small" if self._compact else "strong", "bad")

    def main_button(self, label: str, step: Step) -> QWidget:
        """A button that takes `step`. If the step would be refused, the reason shows above it."""
        refusal = self.battle.refusal(step)
        button = self.battle.roll_box(label, step, look="primary")
        return column(self.refused(refusal) if refusal else None, button)
