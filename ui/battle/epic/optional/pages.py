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
from ui.battle.epic.pad import Pad
from ui.battle.epic.parts import AIR, SCENARIO
from ui.battle.seat import Seat
from ui.widgets.boxes import STRETCH, column, row, scrolling
from ui.widgets.buttons import Button, Choice
from ui.widgets.text import Text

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
        AIR: lambda: _air(seat, game),
        SCENARIO: lambda: scenario.page(seat, game),
    }


def _air(seat: Seat, game: EpicGame) -> QWidget:
    pad = Pad(seat, game, "air", AIR)
    shown = pad.recall("tool", next(iter(_TOOLS)))
    tabs = Choice(
        {name: Button(name, look="tab") for name in _TOOLS},
        shown,
        lambda name: pad.choose("tool", name),
    )
    area = scrolling(column(_TOOLS[shown](seat, game), STRETCH))
    area.setObjectName(shown)
    turn = Text(f"Turn {game.turn}" if game.turn else "Setting up", "lead")
    return column(row(tabs, STRETCH, turn), area)
