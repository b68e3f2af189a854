"""Settling a battle that has not been played: carry over, forfeit, dice-off or void."""

from dataclasses import dataclass
from enum import StrEnum

from PySide6.QtWidgets import QWidget

from campaign.battle import Side
from campaign.play.actions import Award, DiceOff, VoidBattle
from campaign.rules.records import Battle
from ui.views import unplayed_battle
from ui.widgets.battle.record_result import RecordBox
from ui.widgets.buttons import Button, Choice
from ui.widgets.dice import dice_row
from ui.widgets.fields import Picker
from ui.widgets.layouts import column, fill, grow, row
from ui.widgets.open_campaign import OpenCampaign
from ui.widgets.refreshable import Refreshable
from ui.widgets.text import Prose, hint


class Settlement(StrEnum):
    CARRY = "Carry over"
    FORFEIT = "Forfeit"
    DICE_OFF = "Dice-off"


@dataclass
class _Pending:
    """What has been chosen for a battle and not yet done. It is kept when the panel is rebuilt."""

    way: Settlement | None = None
    loser: Side | None = None


def _pending_for(campaign: OpenCampaign, battle: Battle) -> _Pending:
    pending = campaign.unsaved((_Pending, campaign.position.turn, battle.id), _Pending)
    if pending.way is None and battle.dice_off:
        pending.way = Settlement.DICE_OFF
    return pending


def awards_not_finished(campaign: OpenCampaign) -> list[str]:
    """A line for each forfeit or dice-off that has been begun but not awarded."""
    return [
        f"The {way.lower()} of battle {battle.id} has not been awarded. "
        "Finish it, or choose another way."
        for battle in campaign.position.open_battles()
        if (way := _pending_for(campaign, battle).way) and way is not Settlement.CARRY
    ]


class UnplayedBattle(QWidget):
    """Left alone, the battle is carried over. The other ways act at once, and can be undone."""

    def __init__(self, campaign: OpenCampaign, battle: Battle) -> None:
        super().__init__()
        self._campaign, self._battle = campaign, battle
        self._pending = _pending_for(campaign, battle)
        self._form = Refreshable(self._build)
        cannot_carry = unplayed_battle.carry_over_refusal(campaign.position)
        buttons = {way: Button(way, name=f"{way} {battle.id}") for way in Settlement}
        buttons[Settlement.CARRY].refuse(cannot_carry, unplayed_battle.CARRY_OVER)
        void = Button(
            "Void",
            lambda: campaign.do(VoidBattle(battle.id)),
            name=f"Void {battle.id}",
            about=unplayed_battle.VOID,
        )
        for button in (*buttons.values(), void):
            button.setProperty("compact", True)
        ways = Choice(
            buttons, self._pending.way or (None if cannot_carry else Settlement.CARRY), self._choose
        )
        fill(self, row(grow(ways), void, gap=6), self._form, gap=4)

    def _choose(self, way: Settlement) -> None:
        self._pending.way = way
        self._form.refresh()

    def _build(self) -> QWidget | None:
        if self._pending.way is Settlement.FORFEIT:
            return self._forfeit()
        return self._dice_off() if self._pending.way is Settlement.DICE_OFF else None

    def _forfeit(self) -> QWidget:
        sides: dict[Side | None, str] = {side: f"{self._name(side)} forfeits" for side in Side}
        asking: dict[Side | None, str] = {} if self._pending.loser else {None: "Who forfeits?"}
        name = f"Who forfeits battle {self._battle.id}"
        loser = Picker(name, asking | sides, self._pending.loser, self._concede)
        award = self._award(self._pending.loser.other) if self._pending.loser else None
        return column(loser, hint(unplayed_battle.NO_REWARDS), award, gap=6)

    def _concede(self, loser: Side | None) -> None:
        self._pending.loser = loser
        self._form.refresh()

    def _dice_off(self) -> QWidget:
        number, made = self._battle.id, self._battle.dice_off
        words = unplayed_battle.dice_off(self._campaign.position, self._battle)
        said: QWidget = hint(words)
        if made:
            said = row(dice_row([made.attacker, made.defender], 26), grow(Prose(words, "strong")))
        if made and made.winner:
            return column(said, self._award(made.winner), gap=6)
        roll = self._campaign.roll_box(
            "Roll off", DiceOff(number), name=f"Roll off battle {number}"
        )
        return column(said, roll, gap=6)

    def _award(self, winner: Side) -> QWidget:
        award = Award(self._battle.id, winner)
        return RecordBox(
            self._campaign, lambda: (award, winner), "Award it", f"Award {award.battle}"
        )

    def _name(self, side: Side) -> str:
        return self._campaign.position.name_of(self._battle.lead(side))
