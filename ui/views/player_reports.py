"""Players' reports that are waiting to be agreed, or are in dispute."""

from dataclasses import dataclass

from campaign import names
from campaign.battle import Side
from campaign.dice import Roller
from campaign.errors import Refusal
from campaign.play.actions import Action
from campaign.rules.empire import Empire
from campaign.rules.position import Position
from campaign.rules.records import Battle, PlayerReport, Status
from ui.views.battle_summary import BattleSummary, battle_summary
from ui.views.score_query import score_query


@dataclass(frozen=True)
class ShownReport:
    report: PlayerReport
    author: Empire
    sentence: str
    """Such as ``Iron Pact reports a win for Gorkaz.``"""
    details: tuple[str, ...]
    """Sentences about the scores, the dice, the armies and the losses."""


@dataclass(frozen=True)
class ReportedBattle:
    battle: BattleSummary
    reports: tuple[ShownReport, ...]

    @property
    def disputed(self) -> bool:
        return len(self.reports) > 1

    @property
    def state(self) -> str:
        return "Disputed" if self.disputed else "Waiting"

    @property
    def awaited(self) -> str:
        """Who has yet to answer a report that is not disputed."""
        attacker, defender = self.battle.attacker, self.battle.defender
        other = defender if self.reports[0].author in attacker.empires else attacker
        if other.lead is None:
            return "A garrison has no player to confirm this, so it is for you to accept."
        return f"{other.name} has not answered yet. They can confirm it, or you can accept it."


def reported_battles(position: Position) -> list[ReportedBattle]:
    """The open battles that have a report, with the disputed ones first."""
    reported = (
        ReportedBattle(battle_summary(position, battle), shown_reports(position, battle))
        for battle in position.open_battles()
        if battle.player_reports
    )
    return sorted(reported, key=lambda each: not each.disputed)


def count(position: Position) -> int:
    """How many open battles have a report."""
    return sum(bool(battle.player_reports) for battle in position.open_battles())


def notice(position: Position, battle: Battle) -> str:
    """A sentence for wherever an open battle is shown. It is empty if nothing is reported."""
    if battle.status is not Status.OPEN or not battle.player_reports:
        return ""
    if battle.player_reports[1:]:
        return "The result is disputed: the two sides' reports differ."
    return f"{_shown(position, battle, battle.player_reports[0]).sentence} It is not confirmed yet."


def when_reports_count(position: Position) -> str:
    if position.settings.reports_count_at_once:
        return "Reports count at once. You can change that on the Rules screen."
    return "When a player reports a result, it waits here until their opponent or you agree to it."


def dice_fit(position: Position, action: Action, dice: tuple[int, ...]) -> bool:
    """Whether a report's dice are still the ones that its result calls for."""
    trial = Roller(dice)
    try:
        action.run(position, trial)
        trial.finish()
    except Refusal:
        return False
    return True


def shown_reports(position: Position, battle: Battle) -> tuple[ShownReport, ...]:
    return tuple(_shown(position, battle, report) for report in battle.player_reports)


def _shown(position: Position, battle: Battle, report: PlayerReport) -> ShownReport:
    author, winner = position.empires[report.empire], report.winner
    what = f"a win for {position.name_of(battle.lead(winner))}" if winner else "a draw"
    details = []
    if report.scores:
        scores = f"{report.scores[0]:,} to {position.name_of(battle.attacker)}"
        details.append(
            f"Scores: {scores}, {report.scores[1]:,} to {position.name_of(battle.defender)}."
        )
        leads = {side: position.name_of(battle.lead(side)) for side in Side}
        if query := score_query(leads, dict(zip(Side, report.scores, strict=True)), winner):
            details.append(f"Check the scores. {query}")
    if report.dice:
        details.append(f"Dice, as typed: {', '.join(map(str, report.dice))}.")
    else:
        details.append("Hexfront will roll any dice.")
    for army in position.armies.values():
        owner = position.name_of(army.empire)
        if army.id in report.armies:
            details.append(f"{owner} fought with {army.name}.")
        if lost := [army.shown(u.id).title for u in army.units if u.id in report.destroyed]:
            details.append(f"{owner} lost {names.listed(lost)}.")
    if not report.destroyed:
        details.append("No unit was destroyed.")
    return ShownReport(report, author, f"{author.name} reports {what}.", tuple(details))
