"""The pages of a 40k game, and its parts of the Briefing and Finish pages."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from campaign.battle.forty_k.game import FortyKGame
from ui.screens.battles.forty_k import setup
from ui.screens.battles.forty_k.missions import terms
from ui.screens.battles.forty_k.play import finishing, page
from ui.screens.battles.open_battle import OpenBattle

__all__ = ["finishing", "pages", "terms"]


def pages(battle: OpenBattle, game: FortyKGame) -> dict[str, Callable[[], QWidget]]:
    return {"Set up": lambda: setup.page(battle, game), "Play": lambda: page(battle, game)}
