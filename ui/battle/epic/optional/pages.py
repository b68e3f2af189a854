"""The tabs that the optional rules add to a game."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from campaign.battle.epic.game import EpicGame
from ui.battle.epic.optional import (
    cargo,
    counterstrike,
    evac,
    flights,
    scenario,
    teleporting,
    winged,
)
from ui.battle.epic.parts import AIR, SCENARIO
from ui.battle.epic.tabs import tabbed
from ui.battle.seat import Seat

_TOOLS = {
    "Flyers": flights.page,
    "Evac": evac.page,
    "Counterstrike": counterstrike.page,
    "Cargo": cargo.page,
    "Gargoyles and Hawks": winged.page,
    "Teleporting": teleporting.page,
}


def pages(seat: Seat, game: EpicGame) -> dict[str, Callable[[], QWidget]]:
    return {
        AIR: lambda: tabbed(seat, game, AIR, _TOOLS),
        SCENARIO: lambda: scenario.page(seat, game),
    }
