"""The fields of a battle's tools, and what has been typed into them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

from PySide6.QtWidgets import QWidget

from campaign.armies.formation import BreakRule, FormationKind
from campaign.battle.space_marine.state import Attack, Order
from campaign.battle.space_marine.tank_damage import Harms
from campaign.battle.system_rules.titan_template import Facing, Square, Template
from ui.screens.battles.epic_common import typed_values
from ui.screens.battles.open_battle import OpenBattle
from ui.widgets import fields
from ui.widgets.layouts import grow, row, wide
from ui.widgets.refreshable import Refreshable
from ui.widgets.text import Prose

T = TypeVar("T")


@dataclass
class ToolValues:
    size: int = 6
    cost: int = 250
    breaking: BreakRule = BreakRule.ORDINARY
    halved: bool = False
    clan_card: int = 0
    rest_of_clan: int = 0

    objective: int = 0

    tank: FormationKind | tuple[int, int] | None = None
    """A kind of unlisted tank, or a unit's id and the number of one of its models."""
    earlier: Harms = ()
    modifier: int = 0
    template_weapon: bool = False
    underside: bool = False
    double: bool = False

    titan: int | None = 0
    """None for one that is on no list, and 0 until one is chosen."""
    template: str = ""
    facing: Facing = Facing.FRONT
    attack: Attack = Attack.SHOT
    aim: Square = (1, 2)
    draft: Template | None = None
    """The template that is being drawn."""
    brush: str = "Hull"

    command_vehicle: bool = False
    command_infantry: bool = False
    infantry_dead: bool = False
    unloaded: bool = False
    models: int = 6
    pinned: int = 2
    caller: int | Order = Order.FIRST_FIRE
    """A unit's id, or the orders of one that is on no list."""
    engaged: bool = False
    fire_control_hit: bool = False


def tool_values(battle: OpenBattle) -> ToolValues:
    return typed_values.kept(battle, "Space Marine", ToolValues)


class ToolForm:
    """Fields that write to the pad, and an `answer` that follows every keystroke."""

    def __init__(self, values: ToolValues, answer: Callable[[], QWidget]) -> None:
        self._values, self.answer = values, Refreshable(answer)

    def number(self, key: str, label: str, least: int, most: int) -> QWidget:
        field = fields.Number(label, getattr(self._values, key), least, most)
        field.setKeyboardTracking(True)
        field.setProperty("compact", True)
        field.valueChanged.connect(self._writer(key))
        return row(grow(Prose(label)), wide(field, 84))

    def tick(self, key: str, label: str) -> QWidget:
        return fields.tick(label, getattr(self._values, key), self._writer(key))

    def picker(self, key: str, name: str, options: Mapping[T, str]) -> QWidget:
        picker = fields.Picker(name, options, getattr(self._values, key), self._writer(key))
        setattr(self._values, key, picker.value)
        return picker

    def _writer(self, key: str) -> Callable[[Any], None]:
        def write(value: Any) -> None:
            setattr(self._values, key, value)
            self.answer.refresh()

        return write
