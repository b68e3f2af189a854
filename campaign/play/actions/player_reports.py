"""Players' reports of a battle, which wait until the opponent or the organiser agrees."""

from campaign.battle import Side
from campaign.dice import Roller
from campaign.errors import Forbidden, Illegal
from campaign.play import events
from campaign.play.actions.action import Action, Outcome
from campaign.play.actions.battles import RecordResult
from campaign.rules import fielded_armies
from campaign.rules.position import Position
from campaign.rules.records import Battle, PlayerReport


class SubmitReport(Action, frozen=True, tag="submit-report"):
    """Keep a report until it is agreed. It replaces an earlier one from the same side."""

    is_rerun = False  # What a player said does not depend on any result.

    battle: int
    report: PlayerReport

    def run(self, position: Position, roller: Roller) -> Outcome:
        side = require_side(position, position.battle(self.battle), self.report.empire)
        battle = fielded_armies.require_open(position, self.battle)
        # The report is tried out now, so that its author is the one who hears of a mistake.
        trial = Roller(self.report.dice)
        as_result(battle.id, self.report, take_anyway=False).run(position, trial)
        trial.finish()
        theirs, winner = battle.report_from(side.other), self.report.winner
        who = position.name_of(self.report.empire)
        says = "disputes the result, and reports" if theirs else "reports"
        what = f"a win for {position.name_of(battle.lead(winner))}" if winner else "a draw"
        reports = (theirs, self.report) if theirs else (self.report,)
        title = f"Battle {battle.id}: {who} {says} {what}"
        return Outcome(title, [events.PlayerReportsSet(battle.id, reports)])


class DismissReports(Action, frozen=True, tag="dismiss-reports"):
    """Throw a battle's reports away, and leave it open."""

    is_rerun = False

    battle: int

    def run(self, position: Position, roller: Roller) -> Outcome:
        if not fielded_armies.require_open(position, self.battle).player_reports:
            raise Illegal(f"Nobody has reported battle {self.battle}.")
        title = f"Battle {self.battle}: the organiser dismisses what was reported"
        return Outcome(title, [events.PlayerReportsSet(self.battle)])


def as_result(battle: int, report: PlayerReport, take_anyway: bool | None = None) -> RecordResult:
    """The action that makes a report the result. It is to be run with the report's dice."""
    return RecordResult(
        battle, report.winner, report.destroyed, report.armies, report.scores, take_anyway
    )


def require_side(position: Position, battle: Battle, empire: int) -> Side:
    side = battle.side_of(empire)
    if side is None:
        raise Forbidden(f"{position.empire(empire).name} is not in battle {battle.id}.")
    return side
