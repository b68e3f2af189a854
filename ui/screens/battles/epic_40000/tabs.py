"""The tabs inside a page, which show its tools one at a time."""

from collections.abc import Callable, Mapping

from PySide6.QtWidgets import QWidget

from campaign.battle.epic_40000.game import EpicGame
from ui.screens.battles.epic_common.tool_form import ToolForm
from ui.screens.battles.open_battle import OpenBattle
from ui.widgets.buttons import Button, Choice
from ui.widgets.layouts import STRETCH, column, row, scrolling
from ui.widgets.text import Text

TOOLS, AIR, SCENARIO = "Tools", "Air and drops", "Scenario"

Tool = Callable[[OpenBattle, EpicGame], QWidget]


def tabbed(battle: OpenBattle, game: EpicGame, page: str, tools: Mapping[str, Tool]) -> QWidget:
    shown = ToolForm(battle, page, page).choice("Tool", tools)
    tabs = Choice({name: Button(name, look="tab") for name in tools}, shown.value, shown.choose)
    turn = Text(f"Turn {game.turn}" if game.turn else "Setting up", "strong", "muted")
    scroller = scrolling(column(tools[shown.value](battle, game), STRETCH), shown.value)
    return column(row(tabs, STRETCH, turn), scroller)


def show_tool(battle: OpenBattle, page: str, tool: str) -> None:
    ToolForm(battle, page, page).input("Tool", tool).choose(tool)
