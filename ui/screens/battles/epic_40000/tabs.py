"""A page that shows its tools one at a time."""

from collections.abc import Callable, Mapping

from PySide6.QtWidgets import QWidget

from campaign.battle.epic_40000.game import EpicGame
from ui.screens.battles.epic_40000.tool_form import ToolForm
from ui.screens.battles.open_battle import OpenBattle
from ui.widgets.buttons import Button, Choice
from ui.widgets.layouts import STRETCH, column, row, scrolling
from ui.widgets.text import Text

Tool = Callable[[OpenBattle, EpicGame], QWidget]


def tabbed(battle: OpenBattle, game: EpicGame, page: str, tools: Mapping[str, Tool]) -> QWidget:
    wanted = ToolForm(battle, game, page).recall("Tool", "")
    shown = wanted if wanted in tools else next(iter(tools))
    buttons = {name: Button(name, look="tab") for name in tools}
    tabs = Choice(buttons, shown, lambda name: turn_to(battle, game, page, name))
    turn = Text(f"Turn {game.turn}" if game.turn else "Setting up", "strong", "muted")
    scroller = scrolling(column(tools[shown](battle, game), STRETCH), shown)
    return column(row(tabs, STRETCH, turn), scroller)


def turn_to(battle: OpenBattle, game: EpicGame, page: str, tool: str) -> None:
    ToolForm(battle, game, page, page).choose("Tool", tool)
