"""Recording the results of several battles as one entry."""

from collections.abc import Sequence
from typing import Self, TypeVar

from campaign import names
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
        return Outcome(title(scratch, [each.result.battle for each in self.reports]), happened)

    def with_result(self, result: RecordResult) -> Self:
        """The same results, with `result` in the place of the one for its battle."""
        return self.but(
            reports=tuple(
                ReportedResult(result) if each.result.battle == result.battle else each
                for each in self.reports
            )
        )

    def only(self, battle: int) -> Self:
        return self.but(reports=tuple(r for r in self.reports if r.result.battle == battle))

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


def by_battle(happened: Sequence[events.AnyEvent]) -> dict[int, tuple[events.AnyEvent, ...]]:
    """The events of several results, parted into those of each."""
    parted: dict[int, tuple[events.AnyEvent, ...]] = {}
    battle = 0
    for event in happened:
        if isinstance(event, events.ArmyFielded | events.BattleFought):
            battle = event.battle
        parted[battle] = (*parted.get(battle, ()), event)
    return parted


def title(position: Position, battles: Sequence[int]) -> str:
    """The line in the log for the results that some battles have in `position`."""
    phrases = (result_phrase(position, battle) for battle in battles)
    return f"{len(battles)} results: {names.listed(phrases)}"


def result_phrase(position: Position, number: int, *, capitalised: bool = False) -> str:
    battle = position.battle(number)
    if battle.winner is None:
        return f"{'Battle' if capitalised else 'battle'} {number} is drawn"
    prize = f" (taking {battle.tile})" if battle.captured else ""
    return f"{position.name_of(battle.lead(battle.winner))} wins battle {number}{prize}"
