"""Running the entries from a corrected one onwards, and finding those that no longer hold."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

import msgspec

from campaign import names
from campaign.dice import Roll, Roller
from campaign.errors import Refusal
from campaign.play.actions import Action, RecordResults, many_results
from campaign.play.corrections import rebase_events, recorded_dice, replay_actions
from campaign.play.state import State
from campaign.play.timeline import AppliedEntry, Entry, Timeline, with_consequences

Answers = Callable[[Entry, int | None], bool | None]
"""Says whether to keep an entry, or one battle's result from it. None is undecided."""


class Conflict(NamedTuple):
    """A later entry that would not have been allowed after the corrected result."""

    entry: Entry
    reason: str
    can_keep: bool
    """False if it builds on something that is gone."""
    kept: bool
    decided: bool
    battle: int | None = None
    """The battle, if this is one result of a sheet. `entry` then holds only that result."""

    def __str__(self) -> str:
        return f"Turn {self.entry.turn}, {self.entry.title}. {self.reason}"


class Replay:
    """A scratch state, on which entries are run again one by one."""

    def __init__(
        self, timeline: Timeline, state: State, answer_to: Answers, roller: Roller
    ) -> None:
        self.state = state
        self.conflicts: list[Conflict] = []
        self.revisions: list[Entry] = []
        self._present, self._answer_to, self._roller = timeline.state, answer_to, roller
        self._as_entered = {step.entry.position: step.entry for step in timeline.steps}
        self._unused_ids = timeline.state.ids()
        ids = pairwise([*(step.ids for step in timeline.steps), self._unused_ids])
        self._ids = dict(zip(self._as_entered, ids, strict=True))

    def correct(
        self, step: AppliedEntry, action: Action, battle: int, rolls: Sequence[Roll]
    ) -> Entry:
        """Run `action` in the place of an entry, with the right dice, and return the revision."""
        if not rolls:
            own = action.only(battle) if isinstance(action, RecordResults) else action
            recorded_dice.require_own_escapes(own, step.entry, self.state, recorded_dice.TYPE_AGAIN)
        chances = recorded_dice.replaced(step.entry.chances, rolls)
        step = step._replace(entry=step.entry.but(chances=chances))
        if isinstance(action, RecordResults):
            revised = self._rerun_sheet(action, step, corrected=battle)
        else:
            revised = self._apply(self._run(action, step))
        self.revisions.append(revised)
        return revised

    def rerun(self, step: AppliedEntry) -> None:
        try:
            action = replay_actions.action_to_rerun(step.entry)
            if isinstance(action, RecordResults):
                revised = self._rerun_sheet(action, step)
            else:
                revised = self._apply(self._run_checked(action, step))
        except Refusal as refusal:
            revised = self._apply(self._in_conflict(step, refusal))
        if revised.events != step.entry.events:
            self.revisions.append(revised)

    def _rerun_sheet(
        self, sheet: RecordResults, step: AppliedEntry, corrected: int | None = None
    ) -> Entry:
        """Run each result that still stands by itself, so that each is kept or dropped alone."""
        chances = step.entry.chances
        standing: dict[int, Entry] = {}
        for battle, happened in many_results.by_battle(
            rebase_events.own_events(step.entry)
        ).items():
            title = many_results.result_phrase(self._present, battle, capitalised=True)
            one = step._replace(entry=step.entry.but(title=title, chances=chances, events=happened))
            if battle == corrected:
                revised = self._run(sheet.only(battle), one)
            else:
                try:
                    revised = self._run_checked(sheet.only(battle), one)
                except Refusal as refusal:
                    revised = self._in_conflict(one, refusal, battle)
            chances = self._apply(revised).chances
            if revised.events:
                standing[battle] = revised
        if len(standing) > 1:
            title = many_results.title(self.state, list(standing))
        else:
            title = next(iter(standing.values()), step.entry).title
        return step.entry.but(
            title=title,
            intent=msgspec.Raw(msgspec.json.encode(sheet)),
            chances=chances,
            events=tuple(event for each in standing.values() for event in each.events),
        )

    def _run_checked(self, action: Action | None, step: AppliedEntry) -> Entry:
        if action:
            recorded_dice.require_own_escapes(action, step.entry, self.state, recorded_dice.IF_KEPT)
        return self._run(action, step)

    def _run(self, action: Action | None, step: AppliedEntry) -> Entry:
        """Run an entry again and return its revision.

        The revision keeps dice that it does not use, because a later correction may need them.
        """
        entry = step.entry
        first, limit = self._ids[entry.position]
        revised = self._run_with(first, action, step, entry)
        if any(used > most for used, most in zip(self._ids_after(revised), limit, strict=True)):
            # It makes more rows than it did, and the next ids belong to later entries.
            revised = self._run_with(self._unused_ids, action, step, revised)
            self._unused_ids = self._ids_after(revised)
        return revised

    def _run_with(
        self, ids: tuple[int, ...], action: Action | None, step: AppliedEntry, entry: Entry
    ) -> Entry:
        self.state.resume_ids(ids)
        as_entered = self._as_entered[entry.position]
        dice = recorded_dice.roller_for(entry, as_entered, self._roller)
        outcome = replay_actions.run(action, step, self.state, dice)
        title, happened = with_consequences(outcome, self.state, dice)
        return entry.but(
            title=title,
            intent=msgspec.Raw(msgspec.json.encode(action)) if action else entry.intent,
            chances=(*entry.chances, *dice.record),
            events=replay_actions.with_scores_of_game(action, happened, as_entered),
        )

    def _ids_after(self, entry: Entry) -> tuple[int, ...]:
        self.state.take_changes()
        self._apply(entry)
        ids = self.state.ids()
        self.state.restore(self.state.take_changes())
        return ids

    def _in_conflict(
        self, step: AppliedEntry, refusal: Refusal, battle: int | None = None
    ) -> Entry:
        entry, reason = step.entry, " ".join(refusal.problems)
        as_it_was = rebase_events.rebased(step, self.state)
        if as_it_was and self.state.header.victors and entry.turn > self.state.turn:
            as_it_was = (*rebase_events.victory_cancelled(entry), *as_it_was)
            winners = names.listed(map(self.state.name_of, self.state.header.victors))
            reason = f"{winners} would have won the campaign by then. If this is kept, it plays on."
        can_keep = rebase_events.fits(as_it_was, step, self.state)
        answer = self._answer_to(entry, battle)
        kept = can_keep and answer is not False
        reason = reason if can_keep else replay_actions.BUILDS_ON_NOTHING
        self.conflicts.append(Conflict(entry, reason, can_keep, kept, answer is not None, battle))
        return entry.but(events=as_it_was if kept else ())

    def _apply(self, entry: Entry) -> Entry:
        for event in entry.events:
            event.apply(self.state)
        return entry
