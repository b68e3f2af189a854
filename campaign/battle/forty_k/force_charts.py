"""Checking a side's list against its points limit and its force organisation chart."""

from collections import Counter

from campaign import names
from campaign.battle.briefing import Briefing
from campaign.battle.rule_data.forty_k import Chart, Engagement, Strike
from campaign.battle.side import Side


def chart(briefing: Briefing, side: Side) -> Chart:
    """A side's force organisation chart, which is empty in an edition that has none."""
    match None if briefing.own_mission else briefing.scenario:
        case Engagement(edition=edition, rules=rules) if edition.charts:
            return rules.chart
        case Strike(edition=edition, rules=strike) if edition.charts:
            return strike.attacker_chart if side is Side.ATTACKER else strike.defender_chart
    return {}


def notices(briefing: Briefing, side: Side) -> list[str]:
    """A sentence for each way in which a list breaks its limits. None of them stops a game."""
    force, limit = briefing.force(side), briefing.points(side)
    found = []
    if force.points > limit:
        found.append(f"{names.counted(force.points - limit, 'point')} over the limit of {limit:,}.")
    filled = Counter(unit.slot for unit in force.units)
    for slot, (fewest, most) in chart(briefing, side).items():
        # Units whose slot is not known might be the ones that are wanted.
        if filled[slot] > most or (force.units and filled[slot] + filled[None] < fewest):
            found.append(f"{filled[slot]} in {slot}, where the chart has {fewest} to {most}.")
    return found
