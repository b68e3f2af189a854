"""Which pages a game has, between its forces and its finish."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from campaign.battle.epic_40000.game import EpicGame
from ui.screens.battles.epic_40000 import play, setup, tools
from ui.screens.battles.epic_40000.optional import pages as optional
from ui.screens.battles.epic_40000.play import finishing
from ui.screens.battles.epic_40000.setup import terms
from ui.screens.battles.open_battle import OpenBattle

__all__ = ["finishing", "pages", "terms"]


def pages(battle: OpenBattle, game: EpicGame) -> dict[str, Callable[[], QWidget]]:
    """The first is where a game starts, and the one called Play is where it is taken up again."""
    return {
        "Set up": lambda: setup.page(battle, game),
        "Play": lambda: play.page(battle, game),
        "Tools": lambda: tools.page(battle, game),
        **optional.pages(battle, game),
    }
