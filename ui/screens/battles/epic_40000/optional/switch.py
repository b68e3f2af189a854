"""The notice that an optional rule is switched off, with a button to switch it on."""

from PySide6.QtWidgets import QWidget

from campaign.battle.epic_40000.game import EpicGame
from campaign.battle.epic_40000.turn_steps import SetOption
from campaign.battle.rule_data.epic_40000 import Option
from ui.screens.battles.open_battle import OpenBattle
from ui.widgets.layouts import card, grow, row
from ui.widgets.text import Prose


def switch(battle: OpenBattle, game: EpicGame, option: Option) -> QWidget | None:
    if option in game.options:
        return None
    consent = " It needs the consent of both players." if option.needs_consent else ""
    words = Prose(f"{option.label} is switched off for this battle.{consent}", "strong")
    button = battle.button(
        "Switch it on", SetOption(option, True), "primary", name=f"Switch on {option}"
    )
    return card(row(grow(words), button))
