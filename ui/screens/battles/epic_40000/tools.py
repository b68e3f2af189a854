"""The Tools page of Epic 40,000, which has a tab for each tool."""

from PySide6.QtWidgets import QWidget

from campaign.battle.epic_40000.game import EpicGame
from campaign.battle.rule_data.epic_40000 import Option
from ui.screens.battles.epic_40000 import ability_tools, fire_tools
from ui.screens.battles.epic_40000.tabs import TOOLS, Tool, tabbed
from ui.screens.battles.open_battle import OpenBattle


def page(battle: OpenBattle, game: EpicGame) -> QWidget:
    tools: dict[str, Tool] = {
        "Artillery": fire_tools.artillery,
        "Smoke": fire_tools.smoke,
        "Observers": ability_tools.forward_observers,
        "Abilities": ability_tools.other_abilities,
    }
    if Option.DIGGING_IN in game.options:
        tools["Digging in"] = fire_tools.digging_in
    return tabbed(battle, game, TOOLS, tools)
