"""A roll-off: each side's bonus and odds, and then the dice."""

from collections.abc import Mapping

from PySide6.QtWidgets import QWidget

from campaign.battle import Side, roll_offs
from campaign.battle.roll_offs import RollOff
from campaign.battle.step import Step
from campaign.dice import odds
from ui.screens.battles.open_battle import OpenBattle
from ui.views import number_text
from ui.widgets.dice import dice_row
from ui.widgets.layouts import column, grow, row
from ui.widgets.text import Prose, Text, Tone


def roll_off(
    battle: OpenBattle,
    made: RollOff | None,
    bonus: Mapping[Side, int],
    step: Step,
    name: str,
    prize: str,
) -> QWidget:
    """`name` is what is rolled for, and `prize` what the winner does, such as "chooses zones"."""

    def line(side: Side) -> QWidget:
        plus = f"{number_text.signed(bonus[side])} for power" if bonus[side] else "no bonus"
        if made and made.winner:
            roll = made.attacker if side is Side.ATTACKER else made.defender
            total = Text(f"{plus} = {roll.total + bonus[side]}", "small", "good")
            return battle.heading(side, dice_row([roll], 26), total if bonus[side] else None)
        chance = odds.percent(roll_offs.chance(bonus[side], bonus[side.other]))
        tone: Tone = "good" if bonus[side] else "muted"
        return battle.heading(side, Text(plus, "small", tone), Text(chance, "strong"))

    if made and made.winner:
        return column(
            *map(line, Side), Prose(f"{battle.name(made.winner)} {prize}.", "strong", "good")
        )
    tie = None
    if made:
        sums = [
            f"{roll.total}{number_text.signed(bonus[side]) if bonus[side] else ''}"
            for side, roll in zip(Side, (made.attacker, made.defender), strict=True)
        ]
        words = Prose("A tie: roll again. That was {} against {}.".format(*sums))
        tie = row(dice_row([made.attacker, made.defender], 26), grow(words))
    return column(
        *map(line, Side), tie, battle.roll_box("Roll off", step, name=f"Roll off for {name}")
    )
