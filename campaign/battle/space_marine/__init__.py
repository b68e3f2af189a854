"""The club's house rules for Epic Space Marine (2nd edition)."""

from campaign.battle.space_marine.break_points import break_point
from campaign.battle.space_marine.objective_weights import Nearness, objective_control

__all__ = ["Nearness", "break_point", "objective_control"]
