"""Planetfall, Stronghold and the Hive Assault: their terms, and who wins."""

from collections.abc import Sequence

from campaign import names
from campaign.battle import objective_markers
from campaign.battle.briefing import Briefing, Mission
from campaign.battle.forty_k.game import FortyKGame, Marker, strike_of
from campaign.battle.objective_markers import letter
from campaign.battle.report import Line, Report, SideScore
from campaign.battle.rule_data.forty_k import Strike, StrikeRules
from campaign.battle.side import Side
from campaign.battle.table import Table


def opening(scenario: Strike) -> FortyKGame:
    return FortyKGame(
        scenario.table, starting_markers(scenario, scenario.table, scenario.rules.objectives)
    )


def starting_markers(scenario: Strike, table: Table, count: int) -> tuple[Marker, ...]:
    """Lay out the objectives, all held by the defender. A Stronghold's building comes first."""
    points = objective_markers.spread(table, count, centred=bool(scenario.building))
    return tuple(Marker(point, holder=Side.DEFENDER) for point in points)


def objective_name(scenario: Strike, index: int) -> str:
    central = f", the {scenario.building}" if index == 0 and scenario.building else ""
    return f"Objective {letter(index)}{central}"


def stratagem_points(mission: Mission, rules: StrikeRules, objectives: int, side: Side) -> int:
    """A side's stratagem points, which are one for each objective.

    In a Hive Assault each side has at least 6, and the defender has 2 more than the attacker.
    """
    if mission is not Mission.HIVE_ASSAULT:
        return objectives
    attacker = max(objectives, rules.hive_least_stratagems)
    return attacker + (rules.hive_defender_stratagems if side is Side.DEFENDER else 0)


def picks_the_edge(mission: Mission) -> Side:
    return Side.DEFENDER if mission is Mission.HIVE_ASSAULT else Side.ATTACKER


def winner(mission: Mission, touched: Sequence[bool]) -> Side | None:
    """The winner, or None for a draw.

    `touched` says which objectives the attacker holds, with a Stronghold's building first.

    >>> winner(Mission.STRONGHOLD, [False, True, True, True, False]) is None
    True
    """
    if mission is Mission.STRONGHOLD:
        building, *others = touched
        if building:
            return Side.ATTACKER
        return None if 2 * sum(others) > len(others) else Side.DEFENDER
    return Side.with_more(touched.count(True), touched.count(False))


def victory_terms(mission: Mission, scenario: Strike) -> str:
    if mission is Mission.STRONGHOLD:
        return (
            f"The attacker wins by holding the {scenario.building}. Without it, holding most of "
            "the other objectives is a draw; otherwise the defender wins."
        )
    return "The side that holds more objectives wins, and equal numbers draw."


def report(briefing: Briefing, game: FortyKGame) -> Report:
    scenario = strike_of(briefing)
    touched = [marker.holder is Side.ATTACKER for marker in game.markers]
    attacker = briefing.attacker.name
    if briefing.mission is not Mission.STRONGHOLD:
        reason = f"{attacker} held {sum(touched)} of the {len(touched)} objectives."
    elif touched[0]:
        reason = f"{attacker} held the {scenario.building}."
    else:
        others = f"{sum(touched)} of the other {len(touched) - 1} objectives"
        reason = f"{briefing.defender.name} kept the {scenario.building}; {attacker} held {others}."

    def tally(side: Side) -> SideScore:
        held = [i for i, marker in enumerate(game.markers) if marker.holder is side]
        lines = tuple(Line(objective_name(scenario, index), value="held") for index in held)
        return SideScore(names.counted(len(held), "objective"), lines)

    return Report(
        winner(briefing.mission, touched),
        reason,
        attacker=game.losses(briefing, Side.ATTACKER),
        defender=game.losses(briefing, Side.DEFENDER),
        tallies=(tally(Side.ATTACKER), tally(Side.DEFENDER)),
    )
