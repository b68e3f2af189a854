"""The tabs that the optional rules add to a game."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from campaign.battle.epic_40000.game import EpicGame
from ui.screens.battles.epic_40000.optional import (
    cargo,
    counterstrike,
    evac,
    flyers,
    gargoyles_and_hawks,
    scenario,
    teleporting,
)
from ui.screens.battles.epic_40000.tabs import AIR, SCENARIO, tabbed
from ui.screens.battles.open_battle import OpenBattle

_TOOLS = {
    "Flyers": flyers.page,
    "Evac": evac.page,
    "Counterstrike": counterstrike.page,
    "Cargo": cargo.page,
    "Gargoyles and Hawks": gargoyles_and_hawks.page,
    "Teleporting": teleporting.page,
}


def pages(battle: OpenBattle, game: EpicGame) -> dict[str, Callable[[], QWidget]]:
    return {
        AIR: lambda: tabbed(battle, game, AIR, _TOOLS),
        SCENARIO: lambda: scenario.page(battle, game),
    }
