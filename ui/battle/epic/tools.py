"""Which tools are on the Tools page."""

from PySide6.QtWidgets import QWidget

from campaign.battle.epic.game import EpicGame
from campaign.battle.epic.rules import Option
from ui.battle.epic import ability_tools, fire_tools
from ui.battle.epic.tabs import Tool, tabbed
from ui.battle.seat import Seat


def page(seat: Seat, game: EpicGame) -> QWidget:
    tools: dict[str, Tool] = {
        "Artillery": fire_tools.artillery,
        "Smoke": fire_tools.smoke,
        "Observers": ability_tools.forward_observers,
        "Abilities": ability_tools.others,
    }
    if Option.DIGGING_IN in game.options:
        tools["Digging in"] = fire_tools.digging_in
    return tabbed(seat, game, "Tools", tools)
