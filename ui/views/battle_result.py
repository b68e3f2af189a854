"""A battle's result: who won, the objectives and the losses."""

from dataclasses import dataclass

from campaign import names
from campaign.armies.army import numbered
from campaign.battle import Report, Side
from campaign.battle.report import SideScore
from campaign.dice import Roll
from campaign.rules.position import Position
from campaign.rules.records import Battle, Status
from ui.views import battle_text
from ui.views.battle_summary import BattleSummary, battle_summary, leads


@dataclass(frozen=True)
class SideLosses:
    name: str
    count: str
    """Such as ``2 of 7 units``."""
    destroyed: tuple[str, ...]
    damaged: tuple[str, ...]
    sentence: str
    """It is empty if no unit was destroyed."""


@dataclass(frozen=True)
class BattleResult:
    battle: BattleSummary
    heading: str
    verdict: str
    winner_colour: str | None
    score: str
    reason: str
    objectives: tuple[SideScore, ...]
    losses: tuple[SideLosses, ...]
    dice_off: tuple[tuple[str, Roll], ...]
    """Each side's name and die, if a dice-off decided the battle."""


def battle_result(position: Position, battle: Battle, report: Report) -> BattleResult:
    """The report is the battle's own, or the one that a game in progress has come to."""
    summary = battle_summary(position, battle)
    winner = leads(position, battle)[report.winner] if report.winner else None
    awarded = battle.status in (Status.FORFEIT, Status.DICE_OFF)
    lead_names = [position.name_of(battle.lead(side)) for side in Side]
    rolled = battle.dice_off if battle.status is Status.DICE_OFF else None
    turn = battle.settled or position.turn
    return BattleResult(
        summary,
        f"Battle {battle.id} · Turn {turn} · {summary.mission} · {summary.place}",
        battle_text.verdict(position, battle, report)
        + (f", by {battle.status}" if awarded else ""),
        winner.colour if winner else None,
        "{:,} to {:,}".format(*report.scores) if report.scores else "",
        report.reason,
        tuple(
            score.but(title=f"{name} · {score.title}")
            for name, score in zip(lead_names, report.tallies or (), strict=False)
        ),
        tuple(_losses(battle_text.side(position, battle, side), report, side) for side in Side),
        tuple(zip(lead_names, (rolled.attacker, rolled.defender), strict=True)) if rolled else (),
    )


def _losses(name: str, report: Report, side: Side) -> SideLosses:
    losses = report.losses(side)
    titles = {unit.id: unit.title for unit in numbered(losses.fielded)}
    destroyed = tuple(titles[unit.id] for unit in losses.fallen)
    count = f"{len(destroyed)} of {names.counted(len(losses.fielded), 'unit')}"
    damaged = tuple(
        f"{titles[unit.id]} lost {lost} of {unit.size}"
        for unit in losses.survivors
        if (lost := losses.casualties.get(unit.id))
    )
    sentence = f"{name} lost {names.listed(destroyed)}." if destroyed else ""
    return SideLosses(name, count if losses.fielded else "no list", destroyed, damaged, sentence)
