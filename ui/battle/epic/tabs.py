"""A page that shows its tools one at a time."""

from collections.abc import Callable, Mapping

from PySide6.QtWidgets import QWidget

from campaign.battle.epic.game import EpicGame
from ui.battle.epic.pad import Pad
from ui.battle.seat import Seat
from ui.widgets.boxes import STRETCH, column, row, scrolling
from ui.widgets.buttons import Button, Choice
from ui.widgets.text import Text

Tool = Callable[[Seat, EpicGame], QWidget]


def tabbed(seat: Seat, game: EpicGame, page: str, tools: Mapping[str, Tool]) -> QWidget:
    wanted = Pad(seat, game, page).recall("Tool", "")
    shown = wanted if wanted in tools else next(iter(tools))
    buttons = {name: Button(name, look="tab") for name in tools}
    tabs = Choice(buttons, shown, lambda name: turn_to(seat, game, page, name))
    turn = Text(f"Turn {game.turn}" if game.turn else "Setting up", "strong", "muted")
    scroller = scrolling(column(tools[shown](seat, game), STRETCH), shown)
    return column(row(tabs, STRETCH, turn), scroller)


def turn_to(seat: Seat, game: EpicGame, page: str, tool: str) -> None:
    Pad(seat, game, page, page).choose("Tool", tool)
