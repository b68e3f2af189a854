"""The game's table, as a diagram."""

from PySide6.QtWidgets import QWidget

from campaign.battle.forty_k.game import FortyKGame
from campaign.battle.forty_k.setup_steps import MoveMarker
from campaign.battle.rule_data.forty_k import Engagement
from ui.screens.battles.open_battle import OpenBattle
from ui.views.table_diagram import Diagram, diagram
from ui.widgets.battle.table_diagram import DiagramView


def view(battle: OpenBattle, game: FortyKGame) -> QWidget:
    """A diagram on which the markers can be dragged."""
    scenario = battle.briefing.scenario
    return DiagramView(
        _diagram(battle, game),
        check=lambda index, point: (
            None if point == game.markers[index].point else battle.refusal(MoveMarker(index, point))
        ),
        moved=lambda index, point: (
            point == game.markers[index].point or battle.take(MoveMarker(index, point))
        ),
        rings=scenario.rules.spacing.apart if isinstance(scenario, Engagement) else 0,
    )


def picture(battle: OpenBattle, game: FortyKGame) -> QWidget:
    """A small diagram that is only looked at."""
    still = DiagramView(_diagram(battle, game))
    still.setFixedHeight(215)
    return still


def _diagram(battle: OpenBattle, game: FortyKGame) -> Diagram:
    kinds = battle.campaign.position.rules.place_kinds
    return diagram(battle.briefing, game, battle.empires, kinds)
