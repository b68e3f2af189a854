"""What any action may mean for random events and spoils.

A result is applied as soon as it waits for nobody. As a turn begins, spoils that were not rolled
are rolled, overdue choices are left to chance, and each empire rolls its events. All of this joins
the action's own events, in the same entry.
"""

import random
from collections.abc import Iterable

from campaign import limits, names
from campaign.dice import Roller
from campaign.play import event_outcomes, events
from campaign.play.actions import Outcome
from campaign.play.events import AnyEvent
from campaign.play.state import State
from campaign.rules import event_choices, event_rolls
from campaign.rules.event_choices import Question
from campaign.rules.event_tables import Chooser
from campaign.rules.table_result import Choice, TableResult

_SEEDS = range(2 * limits.UNITS)
_EVENTS_NAMED = 4


def with_events(outcome: Outcome, state: State, roller: Roller) -> Outcome:
    """An action's outcome, which has not been applied, with all that follows from the tables."""
    title, happened = outcome
    touched = [each.result for each in happened if isinstance(each, events.TableResultSet)]
    new_turn = any(isinstance(each, events.TurnEnded) for each in happened)
    if not (touched or (new_turn and (state.rules.tables or state.table_results))):
        return outcome
    state.take_changes()
    with state.temporarily():
        upkeep = _Upkeep(state, roller)
        upkeep.add(happened)
        for result in touched:
            upkeep.advance(result)
        if new_turn:
            upkeep.begin_turn()
            if rolled := upkeep.rolled_events:
                title += f", and turn {state.turn} brings {_named(state, rolled)}"
        elif len(touched) == 1 and touched[0].pending:
            told = state.table_results[touched[0].id].outcome.removesuffix(".")
            title += f". {told}" if told else ""
    return Outcome(title, upkeep.happened)


def _named(state: State, results: list[TableResult]) -> str:
    told = [f"{each.row.name} for {state.name_of(each.empire)}" for each in results]
    if untold := told[_EVENTS_NAMED:]:
        told[_EVENTS_NAMED:] = [names.counted(len(untold), "more event")]
    return names.listed(told)


class _Upkeep:
    """Each event is applied as it is added, so that no two results take the same tile."""

    def __init__(self, state: State, roller: Roller) -> None:
        self._state, self._roller = state, roller
        self.happened: list[AnyEvent] = []
        self.rolled_events: list[TableResult] = []

    def add(self, happened: Iterable[AnyEvent]) -> None:
        for event in happened:
            event.apply(self._state)
            self.happened.append(event)

    def begin_turn(self) -> None:
        state = self._state
        for result in event_choices.pending(state):
            if state.turn > result.last_turn_to_choose:
                self.advance(result, waiting=False)
        for due in event_rolls.spoils_due(state, state.turn - 1):
            self.advance(event_rolls.rolled(state, due, self._roller))
        for due in event_rolls.events_due(state):
            self.rolled_events.append(event_rolls.rolled(state, due, self._roller))
            self.advance(self.rolled_events[-1])

    def advance(self, result: TableResult, *, waiting: bool = True) -> None:
        """Take a result as far as it can go. Unless `waiting`, that is all the way."""
        result, happened = self._furthest(result, waiting) if result.pending else (result, [])
        if result != self._state.table_results.get(result.id):
            self.add([events.TableResultSet(result), *happened])

    def _furthest(self, result: TableResult, waiting: bool) -> event_outcomes.Applied:
        state = self._state
        if result.needs_further_roll:
            if waiting and any(roll.typed for roll in result.rolls):
                return result, []  # Whoever rolled real dice will want to roll this one too.
            result = result.but(further=event_rolls.further_roll(state, result, self._roller))
        asks = result.row.chooser is Chooser.ORGANISER or event_choices.chooser(state, result)
        while question := event_choices.next_question(state, result):
            if not question.options:
                return event_outcomes.nothing(result, question.lacking)
            if waiting and asks and question.options[1:]:
                return result, []
            answer = self._answer(result, question)
            result = result.but(choices=(*result.choices[: question.number], answer))
        return event_outcomes.applied(state, result, self._roller)

    def _answer(self, result: TableResult, question: Question) -> Choice:
        state, options = self._state, question.options
        if not options[1:]:
            return options[0]
        if result.row.chooser is Chooser.NEAREST and result.battle:
            by_place = {event_choices.place_of(state, question, each): each for each in options}
            places = [place for place in by_place if place]
            if nearest := state.planet.nearest(state.battles[result.battle].tile, places):
                return by_place[nearest]
        # Each option draws its own lot, so a correction that adds or removes another leaves the
        # winner as it was. A pick by its place in the list would not.
        seed = self._roller.pick(_SEEDS, f"Choice in {event_rolls.purpose(state, result)}")
        return min(options, key=lambda option: random.Random(f"{seed} {option}").random())
