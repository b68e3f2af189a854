"""The pages of an Epic 40,000 game, and its parts of the Briefing and Finish pages."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from campaign.battle.epic_40000.game import EpicGame
from ui.screens.battles.epic_40000 import play, setup, tools
from ui.screens.battles.epic_40000.optional import pages as optional
from ui.screens.battles.epic_40000.play import finishing
from ui.screens.battles.epic_40000.setup import terms
from ui.screens.battles.epic_40000.tabs import TOOLS
from ui.screens.battles.open_battle import OpenBattle

__all__ = ["finishing", "pages", "terms"]


def pages(battle: OpenBattle, game: EpicGame) -> dict[str, Callable[[], QWidget]]:
    return {
        "Set up": lambda: setup.page(battle, game),
        "Play": lambda: play.page(battle, game),
        TOOLS: lambda: tools.page(battle, game),
        **optional.pages(battle, game),
    }
