"""The Epic 40,000 rule functions that scripts may import. The rules are in `epic_40000`."""

from campaign.armies.honours import honour_cost
from campaign.battle.epic_40000.artillery import Sight, artillery_fire

__all__ = ["Sight", "artillery_fire", "honour_cost"]
