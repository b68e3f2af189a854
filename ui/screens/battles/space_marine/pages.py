"""The pages of a Space Marine game, and its parts of the Briefing and Finish pages."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from campaign.battle import Side
from campaign.battle.space_marine.game import SpaceMarineGame
from campaign.battle.space_marine.objectives import all_recounted
from ui.screens.battles.epic_common.tool_widgets import scrolling_column
from ui.screens.battles.open_battle import OpenBattle
from ui.screens.battles.space_marine import objectives, play, rule_checks, tanks, titans
from ui.views.battle_sheet import space_marine
from ui.widgets.buttons import Button
from ui.widgets.layouts import card, column, columns, row, section
from ui.widgets.text import Prose, hint


def pages(battle: OpenBattle, game: SpaceMarineGame) -> dict[str, Callable[[], QWidget]]:
    return {
        "Play": lambda: play.page(battle, game),
        objectives.PAGE: lambda: objectives.page(battle, game),
        tanks.PAGE: lambda: tanks.page(battle, game),
        titans.PAGE: lambda: titans.page(battle, game),
        rule_checks.PAGE: lambda: rule_checks.page(battle, game),
    }


def terms(battle: OpenBattle) -> QWidget:
    lines = space_marine.terms(battle.briefing)
    paragraphs = (column(Prose(line.lead, "strong"), hint(line.text), gap=1) for line in lines)
    return section("How it is won", card(*paragraphs, gap=10))


def finishing(battle: OpenBattle, game: SpaceMarineGame) -> QWidget:
    buttons = row(
        Button("Change the losses", lambda: battle.go("Play")),
        Button("Recount the objectives", lambda: battle.go(objectives.PAGE)),
    )
    final = all_recounted(battle.briefing, game)
    totals = columns(*([play.victory_points(battle, final, side)] for side in Side))
    return scrolling_column("finishing", section("Victory points", totals), buttons)
