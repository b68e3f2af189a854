"""The result that the game has come to, before it is recorded."""

from PySide6.QtWidgets import QWidget

from campaign.battle import Side, game_systems
from campaign.play.actions import FinishGame
from ui.screens.battles.open_battle import OpenBattle
from ui.views.battle_result import battle_result
from ui.views.stakes import stakes
from ui.widgets.battle import briefing
from ui.widgets.battle.record_result import RecordBox
from ui.widgets.layouts import STRETCH, card, column, grow, row, section, wide
from ui.widgets.text import Prose, hint


def page(battle: OpenBattle, scoring: QWidget) -> QWidget:
    position, record = battle.campaign.position, battle.record
    report = game_systems.report(battle.briefing, battle.game)
    result = battle_result(position, record, report)
    fallen = [hint(side.sentence) for side in result.losses if side.sentence]
    verdict = Prose(result.verdict, "title", "accent")
    playing = battle.game.turn and not battle.game.over
    unfinished = hint(f"The game is still in turn {battle.game.turn}.") if playing else None
    may_capture = report.winner is Side.ATTACKER and not position.header.one_off
    outcome = column(
        section("As it stands", card(verdict, Prose(report.reason), *fallen, unfinished)),
        section("For the tile", briefing.stakes_card(stakes(record.capture)))
        if may_capture
        else None,
        STRETCH,
        RecordBox(battle.campaign, lambda: (FinishGame(record.id), report.winner)),
        gap=14,
    )
    return row(grow(scoring), wide(outcome, 360), gap=18)
