"""A tool's form that also asks which detachments take part."""

from collections.abc import Callable, Iterable

from PySide6.QtWidgets import QWidget

from campaign.armies.formation import FormationKind
from campaign.battle import Side
from campaign.battle.epic_40000 import eligibility
from campaign.battle.epic_40000.detachment_steps import GiveOrder
from campaign.battle.epic_40000.game import Detachment, EpicGame, Order
from ui.screens.battles.epic_40000.tabs import TOOLS
from ui.screens.battles.epic_common.tool_form import Field, ToolForm
from ui.screens.battles.open_battle import OpenBattle
from ui.widgets.layouts import column
from ui.widgets.text import hint

NOT_LISTED: dict[int | None, str] = {None: "Not listed"}
_NOBODY = "No detachment on the table has this ability. Abilities are given on the Armies screen."


def side_options(battle: OpenBattle, first: Side = Side.ATTACKER) -> dict[Side, str]:
    return {side: battle.name(side) for side in (first, first.other)}


def detachment_options(listed: Iterable[Detachment]) -> dict[int | None, str]:
    return {each.key: each.name for each in listed}


class DetachmentForm(ToolForm):
    """A form on the Tools page, for a tool that one detachment uses."""

    def __init__(self, battle: OpenBattle, game: EpicGame, tool: str) -> None:
        super().__init__(battle, tool, TOOLS)
        self._game = game

    def on_table(self, side: Side) -> list[Detachment]:
        return eligibility.on_the_table(self.battle.briefing, self._game, side)

    def acting(
        self,
        label: str,
        able: Callable[[Detachment], object],
        nobody: str = _NOBODY,
        *,
        first: FormationKind | None = None,
    ) -> tuple[QWidget, Side, Detachment | None]:
        """Ask who uses the tool. Returns the field, the side, and the detachment if it is listed.

        Those of the `first` kind head the list, and `nobody` shows if none is `able`.
        Fields that are made after this one keep their values for each detachment separately.
        """
        offered = [each for side in Side for each in self.on_table(side) if able(each)]
        offered.sort(key=lambda each: each.formation.kind is not first)
        listed: dict[tuple[Side, int | None], Detachment] = {
            (each.side, each.key): each for each in offered
        }
        options = {
            who: f"{each.name} · {self.battle.name(each.side)}" for who, each in listed.items()
        }
        options |= {(side, None): f"Not listed · {self.battle.name(side)}" for side in Side}
        picker = self.picker(label, options)
        side, key = picker.value
        self._prefix = f"{side} {key} "
        return column(picker, None if listed else hint(nobody)), side, listed.get((side, key))

    def other(
        self, label: str, among: list[Detachment], *, listed_first: bool = False
    ) -> Field[int | None]:
        """Ask for a second detachment's key. The field is hidden if there is none to choose."""
        options = detachment_options(among)
        picker = self.picker(label, options | NOT_LISTED if listed_first else NOT_LISTED | options)
        if not among:
            picker.hide()
        return picker

    def special_orders_button(self, detachment: Detachment | None) -> QWidget | None:
        """This saves a trip to the Play page, for a detachment that has no orders yet."""
        if detachment is None or detachment.order:
            return None
        step = GiveOrder(detachment.side, detachment.key, Order.SPECIAL)
        return self.battle.button("Give it Special orders", step)
