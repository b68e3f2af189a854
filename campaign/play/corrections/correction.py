"""Correcting a past result without losing what came after.

The entries since are run again on a scratch state, with their recorded dice. Their net effect is
then one ordinary entry, which also keeps the revised entries, so that it can itself be built on.
"""

from collections.abc import Mapping
from itertools import pairwise
from typing import NamedTuple

import msgspec

from campaign import names
from campaign.battle import Side
from campaign.dice import Roll, Roller
from campaign.dice.replay import BestCaseRoller
from campaign.errors import Illegal, Refusal
from campaign.planet import Hex
from campaign.play import events
from campaign.play.actions import Action
from campaign.play.corrections import rebase_events, recorded_dice, replay_actions
from campaign.play.timeline import AppliedEntry, Entry, EntryKind, Timeline
from campaign.rules.position import Position
from campaign.rules.records import Battle, Status
from campaign.value import Value

_CAPTURE_PURPOSE = "Capture roll"
"""Among results that were recorded together, the battle's number comes before these words."""


class Correction(Value, frozen=True, tag_field="action", tag="correct"):
    """A request to give a settled battle another winner."""

    battle: int
    winner: Side | None
    keep: Mapping[int, bool] = msgspec.field(default_factory=dict)
    """Whether to keep each entry that is in conflict, by the entry's position."""
    keep_the_rest: bool | None = None
    """Whether to keep any conflict that is not in `keep`. With None, there must be none."""


class Conflict(NamedTuple):
    """A later entry that would not have been allowed after the corrected result."""

    entry: Entry
    reason: str
    can_keep: bool
    """False if it builds on something that is gone."""
    kept: bool
    decided: bool

    def __str__(self) -> str:
        return f"Turn {self.entry.turn}, {self.entry.title}. {self.reason}"


class OwnerChange(NamedTuple):
    tile: Hex
    now: int | None
    corrected: int | None


class Preview(NamedTuple):
    position: Position
    """The campaign as it would be."""
    owner_changes: list[OwnerChange]
    conflicts: list[Conflict]
    revisions: list[Entry]
    """The corrected result, followed by each later entry that comes out differently."""
    rolls: list[Roll]
    """The rolls that the correction needs, which were not made at the time."""

    @property
    def capture_rolls(self) -> list[Roll]:
        """Those of `rolls` that are the 2D6 of a capture."""
        return [roll for roll in self.rolls if roll.purpose.endswith(_CAPTURE_PURPOSE)]


def why_refused(battle: Battle, winner: Side | None) -> str | None:
    """The reason why a battle cannot be corrected to that result, or None if it can."""
    if battle.report is None:
        return f"Battle {battle.id} is {battle.status}, so it has no result to correct."
    if battle.winner is winner:
        return f"That is the result that battle {battle.id} has already."
    if winner is None and battle.status is not Status.PLAYED:
        return f"Battle {battle.id} was settled by {battle.status}, which is never a draw."
    return None


def preview(timeline: Timeline, correction: Correction, roller: Roller | None = None) -> Preview:
    """Work out what a correction would do. A conflict that is not yet decided is shown as kept.

    `roller` is asked only for dice that were never rolled. Without one, those dice fall at their
    best.
    """
    if reason := why_refused(timeline.state.battle(correction.battle), correction.winner):
        raise Illegal(reason)
    roller = roller or BestCaseRoller()
    history = timeline.revised()
    start = history.index_of(events.BattleFought, correction.battle)
    result, *later = history.steps[start:]
    replay = _Replay(timeline, history.steps[:start], roller)
    replay.correct(result, correction)
    for step in later:
        if step.entry.events:  # What an earlier correction dropped stays dropped.
            replay.rerun(step, correction)
    planet = replay.state.planet
    owner_changes = [
        OwnerChange(place, tile.owner, planet[place].owner)
        for place, tile in timeline.state.planet.items()
        if place in planet and planet[place].owner != tile.owner
    ]
    rolls = [each for each in roller.record if isinstance(each, Roll)]
    return Preview(replay.state, owner_changes, replay.conflicts, replay.revisions, rolls)


def undecided(timeline: Timeline, correction: Correction, made: Preview) -> list[Conflict]:
    """The conflicts that the organiser has yet to keep or drop.

    If Hexfront rolled any dice, the conflicts of the best possible roll are included. Otherwise the
    correction might be refused for one roll and not another, and trying again would be a re-roll.
    """
    conflicts = made.conflicts
    if any(not roll.typed for roll in made.rolls):
        conflicts = [*conflicts, *preview(timeline, correction).conflicts]
    return list({each.entry.position: each for each in conflicts if not each.decided}.values())


def draft(timeline: Timeline, correction: Correction, roller: Roller) -> Entry:
    """The one entry that makes a correction, or a refusal if a conflict is undecided."""
    made = preview(timeline, correction, roller)
    roller.finish()
    if unanswered := undecided(timeline, correction, made):
        raise Illegal(*(f"Keep or drop this first: {conflict}" for conflict in unanswered))
    history = timeline.revised()
    was = history.steps[history.index_of(events.BattleFought, correction.battle)].entry
    title = f'"{was.title}" is corrected to "{made.revisions[0].title}"'
    if dropped := sum(not conflict.kept for conflict in made.conflicts):
        title += f", dropping {names.counted(dropped, 'later entry', 'later entries')}"
    return timeline.next_entry(EntryKind.CORRECT, title).but(
        intent=msgspec.Raw(msgspec.json.encode(correction)),
        chances=tuple(roller.record),
        events=(events.Corrected.between(timeline.state, made.position),),
        subject=was.position,
        revisions=tuple(made.revisions),
    )


class _Replay:
    """A scratch state, on which entries are run again one by one."""

    def __init__(self, timeline: Timeline, before: list[AppliedEntry], roller: Roller) -> None:
        self.state = Timeline(step.entry for step in before).state
        self.conflicts: list[Conflict] = []
        self.revisions: list[Entry] = []
        self._roller = roller
        self._as_entered = {step.entry.position: step.entry for step in timeline.steps}
        self._unused_ids = timeline.state.ids()
        ids = pairwise([*(step.ids for step in timeline.steps), self._unused_ids])
        self._ids = dict(zip(self._as_entered, ids, strict=True))

    def correct(self, step: AppliedEntry, correction: Correction) -> None:
        first = self._as_entered[step.entry.position]
        action = replay_actions.with_winner(first, step.entry, correction.battle, correction.winner)
        self._apply(step, self._run(action, step))

    def rerun(self, step: AppliedEntry, correction: Correction) -> None:
        try:
            revised = self._run(replay_actions.action_to_rerun(step.entry), step)
        except Refusal as refusal:
            revised = self._in_conflict(step, " ".join(refusal.problems), correction)
        self._apply(step, revised)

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
        dice = recorded_dice.roller_for(entry, self._as_entered[entry.position], self._roller)
        title, happened = replay_actions.run(action, step, self.state, dice)
        return entry.but(
            title=title,
            intent=msgspec.Raw(msgspec.json.encode(action)) if action else entry.intent,
            chances=(*entry.chances, *dice.record),
            events=tuple(happened),
        )

    def _ids_after(self, entry: Entry) -> tuple[int, ...]:
        self.state.take_changes()
        for event in entry.events:
            event.apply(self.state)
        ids = self.state.ids()
        self.state.restore(self.state.take_changes())
        return ids

    def _in_conflict(self, step: AppliedEntry, reason: str, correction: Correction) -> Entry:
        entry = step.entry
        as_it_was = rebase_events.rebased(step, self.state)
        if as_it_was and self.state.header.victors and entry.turn > self.state.turn:
            as_it_was = (*rebase_events.victory_cancelled(entry), *as_it_was)
            winners = names.listed(map(self.state.name_of, self.state.header.victors))
            reason = f"{winners} would have won the campaign by then. If this is kept, it plays on."
        can_keep = rebase_events.fits(as_it_was, step, self.state)
        answer = correction.keep.get(entry.position, correction.keep_the_rest)
        kept = can_keep and answer is not False
        reason = reason if can_keep else replay_actions.BUILDS_ON_NOTHING
        self.conflicts.append(Conflict(entry, reason, can_keep, kept, decided=answer is not None))
        return entry.but(events=as_it_was if kept else ())

    def _apply(self, step: AppliedEntry, revised: Entry) -> None:
        for event in revised.events:
            event.apply(self.state)
        if revised.events != step.entry.events:
            self.revisions.append(revised)
