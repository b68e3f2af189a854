"""A tool's scratch pad: what has been typed into it, kept while its page is rebuilt."""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from PySide6.QtWidgets import QWidget

from campaign.armies.formation import FormationKind
from campaign.battle import Side
from campaign.battle.epic_40000.detachment_steps import GiveOrder
from campaign.battle.epic_40000.game import Detachment, EpicGame, Order, Place, detachments
from campaign.battle.step import Step
from campaign.errors import Refusal
from ui.screens.battles.epic_40000.tool_widgets import by_key, labelled, refused
from ui.screens.battles.epic_common import typed_values
from ui.screens.battles.open_battle import OpenBattle
from ui.widgets import fields
from ui.widgets.layouts import column, wide
from ui.widgets.refreshable import Refreshable
from ui.widgets.text import hint

T = TypeVar("T")

_FIELD_WIDTH = 250
_NOBODY = "No detachment on the table has this ability. Abilities are given on the Armies screen."


class ToolForm:
    """Typing refreshes the tool's answer. A choice rebuilds `page`, as it may change the fields."""

    def __init__(self, battle: OpenBattle, game: EpicGame, tool: str, page: str = "Tools") -> None:
        self.battle, self.game = battle, game
        self._page = page
        self._typed: dict[str, Any] = typed_values.kept(battle, tool, dict)
        self._shown: dict[str, Any] = {}
        self._answer: Refreshable | None = None
        self._about = ""

    def __getitem__(self, name: str) -> Any:
        """What a field shows, whether that was typed or is its usual value."""
        return self._shown[name]

    def keep(self, name: str, value: object) -> None:
        self._typed[self._about + name] = self._shown[name] = value
        if self._answer:
            self._answer.refresh()

    def choose(self, name: str, value: object) -> None:
        self._typed[self._about + name] = value
        self.battle.go(self._page)

    def recall(self, name: str, usual: T) -> T:
        value: T = self._shown.setdefault(name, self._typed.get(self._about + name, usual))
        return value

    def number(self, name: str, usual: int, least: int = 0, most: int = 999) -> QWidget:
        field = fields.Number(name, self.recall(name, usual), least, most)
        field.setKeyboardTracking(True)
        field.valueChanged.connect(lambda value: self.keep(name, value))
        return labelled(name, wide(field, 96))

    def tick(self, name: str, usual: bool = False) -> QWidget:
        return fields.tick(name, self.recall(name, usual), lambda on: self.keep(name, on))

    def picker(self, name: str, options: Mapping[T, str]) -> QWidget:
        chosen = self.recall(name, next(iter(options)))
        picker = fields.Picker(name, options, chosen, lambda value: self.choose(name, value))
        self._shown[name] = picker.value
        return labelled(name, wide(picker, _FIELD_WIDTH))

    def present(self, side: Side) -> list[Detachment]:
        listed = detachments(self.battle.briefing, self.game, side)
        return [each for each in listed if each.place is Place.TABLE]

    def actor(
        self,
        name: str,
        able: Callable[[Detachment], object],
        nobody: str = _NOBODY,
        *,
        first: FormationKind | None = None,
    ) -> tuple[QWidget, Side, Detachment | None]:
        """Who uses the tool, led by those of the `first` kind.

        The fields that follow are kept for each detachment apart.
        """
        present = [each for side in Side for each in self.present(side) if able(each)]
        present.sort(key=lambda each: each.formation.kind is not first)
        found: dict[tuple[Side, int | None], Detachment] = {
            (each.side, each.key): each for each in present
        }
        options = {
            who: f"{each.name} · {self.battle.name(each.side)}" for who, each in found.items()
        }
        options |= {(side, None): f"Not listed · {self.battle.name(side)}" for side in Side}
        wanted = self._typed.get(name)
        side, key = wanted if wanted in options else next(iter(options))

        def chosen(who: tuple[Side, int | None]) -> None:
            self._typed[name] = who
            self.battle.go(self._page)

        picker = fields.Picker(name, options, (side, key), chosen)
        self._about = f"{side} {key} "
        field = column(labelled(name, wide(picker, _FIELD_WIDTH)), None if found else hint(nobody))
        return field, side, found.get((side, key))

    def other(self, name: str, among: list[Detachment], *, likely: bool = False) -> QWidget | None:
        """A second detachment, whose key is kept. It starts as the first only if `likely`."""
        options = by_key(among)
        if not among:
            self._shown[name] = None
            return None
        unlisted: dict[int | None, str] = {None: "Not listed"}
        return self.picker(name, options | unlisted if likely else unlisted | options)

    def answer(self, build: Callable[[], QWidget]) -> QWidget:
        """What `build` makes of the numbers as they are typed, or the rule that refuses them."""

        def built() -> QWidget:
            try:
                return build()
            except Refusal as refusal:
                return refused(str(refusal))

        self._answer = Refreshable(built)
        return self._answer

    def special_orders(self, found: Detachment | None) -> QWidget | None:
        """Saves a trip to the Play page, for a detachment that has no orders yet."""
        if found is None or found.order:
            return None
        step = GiveOrder(found.side, found.key, Order.SPECIAL)
        return self.battle.button("Give it Special orders", step)

    def go(self, label: str, step: Step) -> QWidget:
        """The tool's main button. If the step would be refused, the rule shows above it."""
        refusal = self.battle.refusal(step)
        button = self.battle.roll_box(label, step, look="primary")
        return column(refused(refusal) if refusal else None, button)
