"""The step by which the players say that an order of a mission is met, or is not."""

from campaign.battle.forty_k import engagement
from campaign.battle.forty_k.play_steps import JudgeOrder, LoseGeneral
from campaign.battle.rule_data.forty_k import Engagement
from campaign.battle.rule_data.mission_cards import Goal
from campaign.battle.side import Side
from campaign.battle.step import Step


def judging_step(scenario: Engagement, side: Side, order: int, met: bool) -> Step:
    """An order about a general records the general's fate, which settles it for both sides."""
    match engagement.card(scenario, side).orders[order].goal:
        case Goal.KILL_GENERAL:
            return LoseGeneral(side.other, slain=met)
        case Goal.KEEP_GENERAL:
            return LoseGeneral(side, slain=not met)
    return JudgeOrder(side, order, met)
