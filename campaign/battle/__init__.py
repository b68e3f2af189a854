"""The rules of the battles themselves, which know nothing of the map or the campaign.

A battle starts from a `Briefing` and ends with a `Report`.
"""

from campaign.battle.briefing import (
    Advantage,
    Bonuses,
    Briefing,
    Extra,
    Force,
    GameSystem,
    Mission,
    Total,
)
from campaign.battle.report import Losses, Report
from campaign.battle.side import Side

__all__ = [
    "Advantage",
    "Bonuses",
    "Briefing",
    "Extra",
    "Force",
    "GameSystem",
    "Losses",
    "Mission",
    "Report",
    "Side",
    "Total",
]
