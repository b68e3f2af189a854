"""Which pages a game has, between its forces and its finish."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from campaign.battle import Side
from campaign.battle.space_marine.objectives import all_recounted
from campaign.battle.space_marine.state import SpaceMarineGame
from ui.screens.battles.open_battle import OpenBattle
from ui.screens.battles.space_marine import (
    objectives,
    play,
    rule_checks,
    tanks,
    titans,
    tool_widgets,
)
from ui.views.battle_sheet import space_marine
from ui.widgets.buttons import Button
from ui.widgets.layouts import card, column, columns, row, section
from ui.widgets.text import Prose, hint


def pages(battle: OpenBattle, game: SpaceMarineGame) -> dict[str, Callable[[], QWidget]]:
    """The first is where a game starts, and the one called Play is where it is taken up again."""
    return {
        "Play": lambda: play.page(battle, game),
        objectives.PAGE: lambda: objectives.page(battle, game),
        tanks.PAGE: lambda: tanks.page(battle, game),
        titans.PAGE: lambda: titans.page(battle, game),
        "Checks": lambda: rule_checks.page(battle, game),
    }


def terms(battle: OpenBattle, game: SpaceMarineGame) -> QWidget:
    """The middle of the briefing page."""
    lines = space_marine.terms(battle.briefing)
    said = (column(Prose(line.lead, "strong"), hint(line.text), gap=1) for line in lines)
    return section("How it is won", card(*said, gap=10))


def finishing(battle: OpenBattle, game: SpaceMarineGame) -> QWidget:
    """What decides the result, to be checked once more before it is recorded."""
    mend = row(
        Button("Change the losses", lambda: battle.go("Play")),
        Button("Recount the objectives", lambda: battle.go(objectives.PAGE)),
    )
    final = all_recounted(battle.briefing, game)
    tallies = columns(*([play.tally(battle, final, side)] for side in Side))
    return tool_widgets.stack("finishing", section("Victory points", tallies), mend)
