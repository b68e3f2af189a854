"""A result entered directly, for a game that the players ran themselves."""

from collections.abc import Collection, Mapping

from campaign import limits
from campaign.armies.engines import Engines
from campaign.battle.briefing import Briefing
from campaign.battle.report import Losses, Report
from campaign.battle.side import Side
from campaign.errors import Invalid


def report(
    briefing: Briefing,
    winner: Side | None,
    *,
    destroyed: Collection[int] = (),
    scores: tuple[int, int] | None = None,
    casualties: Mapping[int, int] | None = None,
    engines: Mapping[int, Engines] | None = None,
) -> Report:
    """The report of a game that `winner` won, or that was drawn. `destroyed` holds unit ids."""
    fielded = {unit.id: unit for side in Side for unit in briefing.force(side).units}
    lost, engines = dict(casualties or {}), engines or {}
    if not fielded.keys() >= {*destroyed, *lost, *engines}:
        raise Invalid("A unit that did not fight in this battle cannot have been destroyed in it.")
    if scores and not all(0 <= score <= limits.POINTS for score in scores):
        raise Invalid(f"A score is a number from 0 to {limits.POINTS:,}.")
    for unit in (fielded[each] for each in lost):
        if not 0 <= lost[unit.id] <= unit.size:
            raise Invalid(f"{unit.title} can lose from 0 to {unit.size:,} of its models.")
    named = {each: engines[each].checked(fielded[each]) for each in engines}
    lost |= {each: max(lost.get(each, 0), len(named[each].lost)) for each in named}
    gone = {*destroyed, *(each for each in lost if lost[each] == fielded[each].size)}

    def losses(side: Side) -> Losses:
        units = briefing.force(side).units
        return Losses.of(units, gone).but(
            casualties={
                unit.id: lost[unit.id]
                for unit in units
                if lost.get(unit.id) and unit.id not in destroyed
            },
            engines={u.id: named[u.id] for u in units if named.get(u.id, Engines()) != Engines()},
        )

    return Report(
        winner, scores=scores, attacker=losses(Side.ATTACKER), defender=losses(Side.DEFENDER)
    )
