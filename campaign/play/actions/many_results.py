"""Recording the results of several battles as one entry."""

from collections.abc import Sequence
from typing import Self, TypeVar

from campaign import names
from campaign.battle import Side
from campaign.dice import Roll, Roller
from campaign.errors import Invalid
from campaign.play import events
from campaign.play.actions.action import Action, Outcome
from campaign.play.actions.battles import RecordResult
from campaign.play.state import State
from campaign.rules.position import Position
from campaign.value import Value

T = TypeVar("T")


class ReportedResult(Value, frozen=True):
    result: RecordResult
    dice: tuple[int, ...] | None = None
    """The faces that the players rolled, or None for Hexfront to roll."""


class RecordResults(Action, frozen=True, tag="record-results"):
    """Record several results in turn, each as it would be recorded by itself."""

    reports: tuple[ReportedResult, ...]

    def run(self, position: Position, roller: Roller) -> Outcome:
        if not self.reports:
            raise Invalid("There is no result to record.")
        scratch = _scratch_state(position, [each.result.battle for each in self.reports])
        happened: list[events.AnyEvent] = []
        for each in self.reports:
            dice = _BattleRoller(each, roller)
            outcome = each.result.run(scratch, dice)
            dice.finish()
            for event in outcome.events:
                event.apply(scratch)
            happened += outcome.events
        if len(self.reports) == 1:
            return Outcome(outcome.title, happened)
        verdicts = (_result_phrase(scratch, each.result) for each in self.reports)
        return Outcome(f"{len(self.reports)} results: {names.listed(verdicts)}", happened)

    def with_winner(self, battle: int, winner: Side | None) -> Self:
        def amended(each: ReportedResult) -> ReportedResult:
            result = each.result.but(winner=winner, take_anyway=bool(each.result.take_anyway))
            return ReportedResult(result) if result.battle == battle else each

        return self.but(reports=tuple(map(amended, self.reports)))

    def intent(self) -> Self:
        """Leave out the typed-in dice.

        The entry records them anyway, and a corrected result might have no use for them.
        """
        return self.but(reports=tuple(ReportedResult(each.result) for each in self.reports))


class _BattleRoller(Roller):
    """One battle's dice, logged under its number so that no correction gives them to another."""

    def __init__(self, report: ReportedResult, shared: Roller) -> None:
        super().__init__(report.dice)
        self._label, self._shared = f"Battle {report.result.battle}", shared

    def roll(self, expression: str, purpose: str) -> Roll:
        labelled = f"{self._label}: {purpose}"
        if self._faces is None:
            return self._shared.roll(expression, labelled).but(purpose=purpose)
        roll = super().roll(expression, purpose)
        if roll.faces:
            self._shared.record.append(roll.but(purpose=labelled))
        return roll

    def pick(self, options: Sequence[T], purpose: str) -> T:
        return self._shared.pick(options, f"{self._label}: {purpose}")


def _scratch_state(position: Position, numbers: list[int]) -> State:
    """A scratch state with all that some results depend on.

    Results are applied to it in turn, so that honours lost in one battle stay lost in the next.
    """
    battles = [position.battle(number) for number in numbers]
    tiles = [position.planet[each.tile] for each in battles if each.tile in position.planet]
    scratch = State()
    scratch.put(position.header)
    for rows in (position.empires.values(), position.armies.values(), tiles, battles):
        for row in rows:
            scratch.put(row)
    return scratch


def _result_phrase(position: Position, result: RecordResult) -> str:
    battle = position.battle(result.battle)
    if result.winner is None:
        return f"battle {battle.id} is drawn"
    prize = f" (taking {battle.tile})" if battle.captured else ""
    return f"{position.name_of(battle.lead(result.winner))} wins battle {battle.id}{prize}"
