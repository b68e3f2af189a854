"""The arithmetic behind a side's bonuses, in words."""

from campaign.battle import Advantage, Briefing, Force, Side, Total
from ui.views.battle_sheet.model import Line


def working(briefing: Briefing, side: Side) -> list[Line]:
    force, opponent = briefing.force(side), briefing.force(side.other)
    power = _verdict(force, force.power_advantage, _roll_bonuses(briefing, force))
    points = _verdict(force, force.manufactorum_advantage, f"{force.bonuses.points:+,} points")
    underdog = Line(f"{force.underdog_points:+,} points", "Underdog:")
    return [
        Line(_comparison(force.power, opponent.power, power), "Power"),
        Line(_comparison(force.manufactorum, opponent.manufactorum, points), "Manufactorums"),
        *([underdog] if force.underdog_points else []),
    ]


def _comparison(mine: Total, theirs: Total, verdict: str) -> str:
    line = f"{mine} against {theirs}: {verdict}"
    if mine.roll and mine.roll.faces:
        line += f" ({mine.each} came to {mine.roll.total})"
    return line


def _verdict(force: Force, advantage: Advantage | None, reward: str) -> str:
    if advantage is None:
        return "depends on the dice"
    if advantage is Advantage.NONE:
        return "does not count" if force.barred else "no bonus"
    return f"{advantage.name.lower()}, {reward}"


def _roll_bonuses(briefing: Briefing, force: Force) -> str:
    bonuses = force.bonuses
    rolls = {
        "first turn": bonuses.first_turn * briefing.has_roll_offs,
        "deployment": bonuses.deployment * briefing.has_roll_offs,
        "reserves": bonuses.reserves,
    }
    return ", ".join(f"{n:+} for {roll}" for roll, n in rolls.items() if n) or "no roll to act on"
