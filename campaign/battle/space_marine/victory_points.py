"""Each side's victory points so far, and the report that a game ends with."""

from typing import NamedTuple

from campaign import names
from campaign.battle.briefing import Briefing
from campaign.battle.objective_markers import letter
from campaign.battle.report import Line, Losses, Report, SideScore
from campaign.battle.side import Side
from campaign.battle.space_marine.formation_worth import points_text
from campaign.battle.space_marine.formations import army, scenario_of
from campaign.battle.space_marine.game import SpaceMarineGame
from campaign.battle.space_marine.objectives import all_recounted


class Score(NamedTuple):
    what: str
    points: float


def scores(briefing: Briefing, game: SpaceMarineGame, side: Side) -> list[Score]:
    enemies = army(briefing, game, side.other)
    made = [Score(f"Broke {each.unit.title}", each.worth) for each in enemies if each.broken]
    if awards := [award.points for award in game.awards if award.side is side]:
        made.append(Score(f"Broke {names.counted(len(awards), 'unlisted formation')}", sum(awards)))
    if held := [letter(index) for index, o in enumerate(game.objectives) if o.holder is side]:
        worth = len(held) * scenario_of(briefing).objective_points
        made.append(Score(f"Holds objective{'s' * (len(held) > 1)} {names.listed(held)}", worth))
    return made


def points(briefing: Briefing, game: SpaceMarineGame, side: Side) -> float:
    return sum(score.points for score in scores(briefing, game, side))


def report(briefing: Briefing, game: SpaceMarineGame) -> Report:
    """The result as the game stands. Objectives are recounted first, as in any end phase."""
    game = all_recounted(briefing, game)
    totals = {side: points(briefing, game, side) for side in Side}
    attacker, defender = totals.values()
    winner = Side.with_more(attacker, defender)
    low, high = map(points_text, sorted(totals.values()))
    if winner:
        reason = f"{briefing.force(winner).name} led on victory points, {high} to {low}."
    else:
        reason = f"Victory points were level, at {high} each."

    def losses(side: Side) -> Losses:
        mauled = [each for each in army(briefing, game, side) if each.standing.lost]
        gone = tuple(each.unit.id for each in mauled if not each.left)
        casualties = {each.unit.id: each.size - each.left for each in mauled}
        return Losses(briefing.force(side).units, gone, casualties)

    def tally(side: Side) -> SideScore:
        lines = (Line(s.what, value=points_text(s.points)) for s in scores(briefing, game, side))
        return SideScore(f"Victory points: {points_text(totals[side])}", tuple(lines))

    # A report's scores are whole numbers, and rounding a half away could hide the winning margin.
    whole = (int(attacker), int(defender)) if attacker % 1 == defender % 1 == 0 else None
    return Report(
        winner,
        reason,
        whole,
        losses(Side.ATTACKER),
        losses(Side.DEFENDER),
        tallies=(tally(Side.ATTACKER), tally(Side.DEFENDER)),
    )
