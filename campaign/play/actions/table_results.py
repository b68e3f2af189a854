"""Rolling, picking, choosing for and ending random events and spoils.

These only record what a person has said. `campaign.play.event_upkeep` then applies it.
"""

from operator import attrgetter

from campaign import names
from campaign.dice import Roller
from campaign.errors import Illegal
from campaign.play import events
from campaign.play.actions.action import Action, Outcome
from campaign.rules import absences, counters, event_choices, event_rolls, events_in_force
from campaign.rules.event_rolls import DueRoll
from campaign.rules.event_tables import Change, Chooser
from campaign.rules.position import Position
from campaign.rules.table_result import Choice, TableResult


class RollOnTable(Action, frozen=True, tag="roll-on-table"):
    table: str
    empire: int
    battle: int | None = None

    def run(self, position: Position, roller: Roller) -> Outcome:
        wanted = DueRoll(self.table, self.empire, self.battle)
        event_rolls.require_due(position, wanted)
        result = event_rolls.rolled(position, wanted, roller)
        after = f" after battle {self.battle}" if self.battle else ""
        title = f"{position.name_of(self.empire)} rolls {result.number} on {self.table}{after}"
        return Outcome(f"{title}: {result.row.name}", [events.TableResultSet(result)])


class PickEvent(Action, frozen=True, tag="pick-event"):
    """The organiser gives an event to an empire or, with None, to all that are present."""

    table: str
    row: str
    empire: int | None = None

    def run(self, position: Position, roller: Roller) -> Outcome:
        position.require_running()
        name = names.find(self.table, position.rules.tables, "table")
        table = position.rules.tables[name]
        if table.when.after_a_battle:
            raise Illegal(f"{name} is rolled after a battle, and is not picked from.")
        row = names.find(self.row, table.rows, f"row of {name}", attrgetter("name"))
        if self.empire is not None:
            empires = [absences.require_not_withdrawn(position, self.empire)]
        elif not (empires := [each for each in absences.in_play(position) if not each.absent]):
            raise Illegal("No empire is present.")
        results = (event_rolls.new_result(position, DueRoll(name, e.id), row) for e in empires)
        whom = "every empire" if self.empire is None else empires[0].name
        title = f"The organiser picks the event {row.name} for {whom}"
        return Outcome(title, list(map(events.TableResultSet, results)))


class RollFurther(Action, frozen=True, tag="roll-further"):
    """Make a row's further roll. It waits like this only after real dice were typed for the row."""

    result: int

    def run(self, position: Position, roller: Roller) -> Outcome:
        result = _require_pending(position, self.result)
        if not result.needs_further_roll:
            raise Illegal(f"{result.row.name} needs no further roll.")
        further = event_rolls.further_roll(position, result, roller)
        title = f"{position.name_of(result.empire)} rolls {further.total} for {result.row.name}"
        return Outcome(title, [events.TableResultSet(result.but(further=further))])


class ChooseForEvent(Action, frozen=True, tag="choose-for-event"):
    """Answer a result's next question or, with None, leave all that remain to chance."""

    result: int
    choice: Choice | None = None

    def run(self, position: Position, roller: Roller) -> Outcome:
        result = _require_pending(position, self.result)
        what = f"{result.row.name} for {position.name_of(result.empire)}"
        if result.needs_further_roll:
            raise Illegal(f"{result.row.name} needs its further roll before anything is chosen.")
        if self.choice is None:
            by_chance = result.but(row=result.row.but(chooser=Chooser.RANDOM))
            return Outcome(f"{what} is left to chance", [events.TableResultSet(by_chance)])
        question = event_choices.next_question(position, result)
        if not question or self.choice not in question.options:
            offered = f" {question.prompt} must be one of those offered." if question else ""
            raise Illegal(f"That cannot be chosen for {result.row.name}.{offered}")
        chosen = result.but(choices=(*result.choices[: question.number], self.choice))
        label = event_choices.label(position, question, self.choice)
        return Outcome(f"{what}: the choice is {label}", [events.TableResultSet(chosen)])


class EndEvent(Action, frozen=True, tag="end-event"):
    """The organiser ends a result that is in force, or calls off one that is pending."""

    result: int

    def run(self, position: Position, roller: Roller) -> Outcome:
        result = position.table_result(self.result)
        if not (result.pending or events_in_force.is_in_force(position, result)):
            raise Illegal(f"{result.row.name} is over already.")
        outcome = f"{result.outcome} The organiser ended it in turn {position.turn}.".strip()
        ended = result.but(pending=False, lasts=None, outcome=outcome)
        happened: list[events.AnyEvent] = [events.TableResultSet(ended)]
        if result.row.does is Change.HALT_ARMY and result.counter:
            happened.append(events.CounterHalted(result.counter, position.turn))
        elif result.row.does in (Change.SLOW_ARMIES, Change.SPEED_ARMIES) and not result.pending:
            armies = counters.of_empire(position, result.empire)
            happened += (events.PaceSet(each.id, None) for each in armies)
        name = position.name_of(result.empire)
        return Outcome(f"The organiser ends {result.row.name} for {name}", happened)


def _require_pending(position: Position, result_id: int) -> TableResult:
    position.require_running()
    result = position.table_result(result_id)
    if not result.pending:
        raise Illegal(f"{result.row.name} has been settled already.")
    return result
