"""Weighing the troops at a game's objectives."""

from campaign.battle.briefing import Briefing
from campaign.battle.side import Side
from campaign.battle.space_marine.formations import army, scenario_of
from campaign.battle.space_marine.game import Objective, SpaceMarineGame
from campaign.battle.space_marine.objective_weights import (
    Nearness,
    objective_control,
    weighed,
    weight_figure,
)


def weight(briefing: Briefing, game: SpaceMarineGame, objective: Objective, side: Side) -> float:
    troops, rows = objective.troops(side), scenario_of(briefing).rules.weights
    listed = sum(
        weighed(min(troops.listed[each.unit.id], each.left), each.formation.weight)
        for each in army(briefing, game, side)
        if each.unit.id in troops.listed and not each.left_out
    )
    return listed + sum(weighed(models, rows[row].weight) for row, models in troops.others.items())


def recounted(briefing: Briefing, game: SpaceMarineGame, objective: Objective) -> Objective:
    near = objective.closer or Side.ATTACKER
    control = objective_control(
        weight(briefing, game, objective, near),
        weight(briefing, game, objective, near.other),
        level=objective.closer is None,
        rules=scenario_of(briefing).rules.objectives,
    )
    return objective.but(holder=control and (near if control is Nearness.CLOSER else near.other))


def all_recounted(briefing: Briefing, game: SpaceMarineGame) -> SpaceMarineGame:
    return game.but(objectives=tuple(recounted(briefing, game, o) for o in game.objectives))


def working(briefing: Briefing, game: SpaceMarineGame, objective: Objective, side: Side) -> str:
    """A sentence that compares a side's weight with the weight that it needs."""
    rules = scenario_of(briefing).rules.objectives
    mine, theirs = (weight(briefing, game, objective, each) for each in (side, side.other))
    if not theirs:
        return f"Weighs {weight_figure(mine)}, and any weight beats none."
    ratio = rules.closer if objective.closer is side else rules.farther
    needed = f"{ratio:g} × {weight_figure(theirs)} = {weight_figure(ratio * theirs)}"
    return f"Weighs {weight_figure(mine)}, and needs {needed}."
