"""An open battle, with the controls by which its pages take steps in it."""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from PySide6.QtWidgets import QComboBox, QWidget

from campaign.battle import Side
from campaign.battle.step import Step
from campaign.play.actions import TakeStep
from campaign.rules import fielded_armies
from ui.views.battle_summary import leads
from ui.widgets import fields
from ui.widgets.buttons import Button, Look
from ui.widgets.dice import RollBox
from ui.widgets.emblem import Emblem
from ui.widgets.layouts import Item, grow, row, wide
from ui.widgets.open_campaign import OpenCampaign
from ui.widgets.text import Name

T = TypeVar("T")


class OpenBattle:
    """A new one is made whenever the campaign changes. `go` shows the page with a given name."""

    def __init__(self, campaign: OpenCampaign, number: int, go: Callable[[str], object]) -> None:
        position = campaign.position
        self.campaign, self.go = campaign, go
        self.record = fielded_armies.with_usual_armies(position, position.battles[number])
        self.briefing = fielded_armies.briefing(position, self.record)
        self.game = self.record.game
        self.empires = leads(position, self.record)

    def name(self, side: Side) -> str:
        return self.campaign.position.name_of(self.record.lead(side))

    def heading(self, side: Side, *more: Item) -> QWidget:
        return row(Emblem(self.empires[side], 22), grow(Name(self.name(side), "strong")), *more)

    def refusal(self, step: Step) -> str | None:
        return TakeStep(self.record.id, step).refusal(self.campaign.position)

    def take(self, step: Step, dice: list[int] | None = None) -> bool:
        """After a refusal the page is rebuilt too, so that no field shows what was refused."""
        done = self.campaign.do_quietly(TakeStep(self.record.id, step), dice)
        if not done:
            self.campaign.changed.emit()
        return done

    def button(self, label: str, step: Step, look: Look = "plain", *, name: str = "") -> Button:
        return Button(
            label,
            lambda: self.take(step),
            look,
            name=name,
            refusal=self.refusal(step),
            compact=True,
        )

    def start_button(self, first_turn: Step) -> Button:
        """A button that goes to the Play page, and starts the game if it has not started."""

        def start() -> None:
            if self.game.turn or self.take(first_turn):
                self.go("Play")

        return Button("Back to the game" if self.game.turn else "Start turn 1", start, "primary")

    def tick(self, label: str, on: bool, step: Callable[[bool], Step], *, name: str) -> QWidget:
        return fields.check_box(label, on, lambda ticked: self.take(step(ticked)), name=name)

    def counter(
        self, name: str, value: int, most: int, step: Callable[[int], Step], *, width: int = 62
    ) -> QWidget:
        number = fields.Number(name, value, 0, most)
        number.setProperty("compact", True)
        number.valueChanged.connect(lambda typed: self.take(step(typed)))
        return wide(number, width)

    def picker(
        self,
        name: str,
        options: Mapping[T, str],
        now: T | None,
        step: Callable[[T], Step],
        *,
        prompt: str = "",
    ) -> QComboBox:
        """Choosing a new option takes a step. The `prompt` shows while nothing is chosen."""
        shown: dict[Any, str] = {None: prompt} if prompt and now is None else {}
        shown.update(options)
        return fields.Picker(name, shown, now, lambda new: new == now or self.take(step(new)))

    def roll_box(self, label: str, step: Step, *, name: str = "", look: Look = "plain") -> RollBox:
        throws = TakeStep(self.record.id, step).throws(self.campaign.position)
        refusal = self.refusal(step)
        return RollBox(
            label, throws, lambda dice: self.take(step, dice), refusal=refusal, name=name, look=look
        )
