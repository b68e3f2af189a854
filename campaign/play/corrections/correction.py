"""Correcting a past result without losing what came after.

The entries since are run again on a scratch state, with their recorded dice. Their net effect is
then one ordinary entry, which also keeps the revised entries, so that it can itself be built on.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Self

import msgspec

from campaign import names
from campaign.battle import Side
from campaign.dice import Pick, Roll, Roller, Throw
from campaign.dice.replay import BestCaseRoller
from campaign.errors import Illegal, Invalid, Refusal
from campaign.planet import Hex
from campaign.play import events
from campaign.play.actions import Action, RecordResult, RecordResults
from campaign.play.corrections import amendments, entered_results, replay_actions, rights
from campaign.play.corrections.replay import Conflict, Replay
from campaign.play.timeline import Entry, EntryKind, Timeline
from campaign.progress import Progress, ignore_progress
from campaign.rules.owed import Owed, still_owed
from campaign.rules.position import Position
from campaign.rules.records import Battle, Status
from campaign.value import Value

_CAPTURE_PURPOSE = "Capture roll"
"""Among results that were recorded together, the battle's number comes before these words."""


class Correction(Value, frozen=True, tag_field="action", tag="correct"):
    """A request to change any part of a settled battle's report."""

    battle: int
    winner: Side | None
    """The right winner, which may be the one that the battle has."""
    keep: Mapping[int, bool] = msgspec.field(default_factory=dict)
    """Whether to keep each entry that is in conflict, by the entry's position."""
    keep_the_rest: bool | None = None
    """Whether to keep any conflict that has no answer of its own. With None, there must be none."""
    keep_results: Mapping[int, bool] = msgspec.field(default_factory=dict)
    """Whether to keep each result from a sheet that is in conflict, by its battle's number."""
    result: RecordResult | None = None
    """The right armies, losses and scores. With None, the armies and losses stand."""
    rolls: tuple[Roll, ...] = ()
    """The dice as they really fell. Each replaces the recorded roll of the same purpose."""
    entry: int | None = None
    """The position of a counter-attack, a training or a roll for spoils after the battle.

    If it is given, `rolls` replace the dice of that entry, and the result itself stands.
    """

    def answer_to(self, entry: Entry, battle: int | None) -> bool | None:
        """Whether to keep an entry that is in conflict, or one battle's result from it."""
        answer = self.keep.get(entry.position, self.keep_the_rest)
        return self.keep_results.get(battle, answer) if battle else answer

    def answering(self, conflict: Conflict, keep: bool) -> Self:
        """The same correction, with one conflict kept or dropped."""
        if conflict.battle:
            return self.but(keep_results={**self.keep_results, conflict.battle: keep})
        return self.but(keep={**self.keep, conflict.entry.position: keep})


class Unchanged(Illegal):
    """The correction would leave everything as it is."""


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
    former: dict[int, Entry]
    """Each of `revisions` as it stands without the correction, by its position."""
    rolls: list[Roll]
    """The rolls that the correction needs, which were not made at the time."""
    picks: list[Pick]
    """The random picks that it needs, such as another survivor to train."""
    amendments: list[amendments.Amendment]
    rights: rights.Rights

    @property
    def capture_rolls(self) -> list[Roll]:
        """Those of `rolls` that are the 2D6 of a capture."""
        return [roll for roll in self.rolls if roll.purpose.endswith(_CAPTURE_PURPOSE)]

    def capture_is_new(self, battle: int) -> bool:
        """Whether any die of a battle's capture roll is among those that were never rolled."""
        capture = self.position.battle(battle).capture_roll
        dice = (capture.dice, *capture.shields) if capture else ()
        return any(
            new.purpose.endswith(each.purpose) and new.faces == each.faces and not each.typed
            for new in self.rolls
            for each in dice
        )


def why_refused(battle: Battle, winner: Side | None, *, losses: bool = False) -> str | None:
    """Why a battle cannot be given that winner, or other losses too. It is None if it can."""
    if battle.report is None:
        return f"Battle {battle.id} is {battle.status}, so it has no result to correct."
    if battle.status is Status.PLAYED:
        return None
    settled = f"Battle {battle.id} was settled by {battle.status}"
    if winner is None:
        return f"{settled}, which is never a draw."
    return f"{settled}, so it has no armies, losses or scores." if losses else None


def throws(timeline: Timeline, correction: Correction, before: Position) -> list[Throw]:
    """All the dice of the corrected entry, in order. In `before`, the battle is open."""
    index, action = _corrected(timeline, correction)
    if correction.entry:
        rolls = timeline.revised().steps[index].entry.rolls_used()
    else:
        if isinstance(action, RecordResults):
            action = action.only(correction.battle)
        rehearsal = BestCaseRoller()
        action.run(before, rehearsal)
        rolls = [each for each in rehearsal.record if isinstance(each, Roll)]
    return [Throw(roll.purpose, roll.expression) for roll in rolls]


def standing_entry(timeline: Timeline, correction: Correction) -> Entry:
    """The entry that a correction is to, as earlier corrections have left it."""
    return timeline.revised().steps[_corrected(timeline, correction)[0]].entry


def recorded_rolls(timeline: Timeline, correction: Correction) -> list[Roll]:
    """The rolls that the entry holds, including any that its present outcome does not use."""
    return [e for e in standing_entry(timeline, correction).chances if isinstance(e, Roll)]


def typed_rolls(wanted: Sequence[Throw], faces: Sequence[int]) -> tuple[Roll, ...]:
    """Some throws with the faces that were typed for them, or a refusal if those do not fit."""
    roller = Roller(faces)
    rolls = tuple(roller.roll(each.expression, each.purpose) for each in wanted)
    roller.finish()
    return rolls


def preview(
    timeline: Timeline,
    correction: Correction,
    roller: Roller | None = None,
    progress: Progress = ignore_progress,
) -> Preview:
    """Work out what a correction would do. A conflict that is not yet decided is shown as kept.

    `roller` is asked only for dice that were never rolled. Without one, those dice fall at their
    best.
    """
    roller = roller or BestCaseRoller()
    history = timeline.revised(progress)
    start, action = _corrected(timeline, correction)
    steps = list(history.steps)
    before = history.replayed(start, lambda share: progress(share * start / len(steps)))
    replay = Replay(timeline, before, correction.answer_to, roller)
    was = steps[start].entry
    now = replay.correct(steps[start], action, correction.battle, correction.rolls)
    if now.events == was.events:
        what = (
            "Those are the dice that entry"
            if correction.entry
            else "That is the result that battle"
        )
        raise Unchanged(f"{what} {correction.entry or correction.battle} has already.")
    amended = amendments.between(timeline.state, correction.battle, was, now)
    earned_then: list[Owed] = []
    for index, step in enumerate(steps[start + 1 :], start + 1):
        progress(index / len(steps))
        if step.entry.turn == was.turn and _ends_turn(step.entry):
            with history.rewound(index) as uncorrected:
                earned_then = rights.only_in(still_owed(replay.state), still_owed(uncorrected))
        if step.entry.events:  # What an earlier correction dropped stays dropped.
            replay.rerun(step)
    planet = replay.state.planet
    revised = {each.position for each in replay.revisions}
    return Preview(
        replay.state,
        [
            OwnerChange(place, tile.owner, planet[place].owner)
            for place, tile in timeline.state.planet.items()
            if place in planet and planet[place].owner != tile.owner
        ],
        replay.conflicts,
        replay.revisions,
        {step.entry.position: step.entry for step in steps if step.entry.position in revised},
        [each for each in roller.record if isinstance(each, Roll)],
        [each for each in roller.record if isinstance(each, Pick)],
        amended,
        rights.changed(timeline.state, replay.state, correction.battle, earned_then),
    )


def dice_needed(timeline: Timeline, correction: Correction, faces: Sequence[int]) -> list[int]:
    """Typed dice without any that are not needed, such as those after a failed capture roll."""
    try:
        made = preview(timeline, correction, Roller(faces))
    except Refusal:
        return list(faces)  # The correction itself will say what is wrong.
    return [face for roll in made.rolls for face in roll.faces]


def undecided(timeline: Timeline, correction: Correction, made: Preview) -> list[Conflict]:
    """The conflicts that the organiser has yet to keep or drop.

    If Hexfront rolled any dice, the conflicts of the best possible roll are included. Otherwise the
    correction might be refused for one roll and not another, and trying again would be a re-roll.
    """
    conflicts = made.conflicts
    if any(not roll.typed for roll in made.rolls):
        conflicts = [*conflicts, *preview(timeline, correction).conflicts]
    return list({(c.entry.position, c.battle): c for c in conflicts if not c.decided}.values())


def draft(timeline: Timeline, correction: Correction, roller: Roller) -> Entry:
    """The one entry that makes a correction, or a refusal if a conflict is undecided."""
    made = preview(timeline, correction, roller)
    roller.finish()
    if unanswered := undecided(timeline, correction, made):
        raise Illegal(*(f"Keep or drop this first: {conflict}" for conflict in unanswered))
    now = made.revisions[0]
    was = made.former[now.position]
    title = f'"{was.title}" is corrected'
    if now.title != was.title:
        title += f' to "{now.title}"'
    elif made.amendments:
        title += f" in its {names.listed(each.part for each in made.amendments)}"
    if dropped := sum(not conflict.kept for conflict in made.conflicts):
        title += f", dropping {names.counted(dropped, 'later entry', 'later entries')}"
    return timeline.next_entry(EntryKind.CORRECT, title).but(
        intent=msgspec.Raw(msgspec.json.encode(correction)),
        chances=(*roller.record, *correction.rolls),
        events=(events.Corrected.between(timeline.state, made.position),),
        subject=was.position,
        revisions=tuple(made.revisions),
    )


def _corrected(timeline: Timeline, correction: Correction) -> tuple[int, Action]:
    """The index of the step that is corrected, and the action that should have made it."""
    number, winner, history = correction.battle, correction.winner, timeline.revised()
    battle = timeline.state.battle(number)
    if reason := why_refused(battle, winner, losses=correction.result is not None):
        raise Illegal(reason)
    if correction.entry is not None:
        if correction.result or winner is not battle.winner:
            raise Invalid(
                "Only the dice of a counter-attack, a training or spoils can be corrected."
            )
        for index, (entry, *_) in enumerate(history.steps):
            wanted = entry.position == correction.entry and entry.rolled_after == number
            if wanted and (follow_up := replay_actions.action_to_rerun(entry)):
                return index, follow_up
        raise Illegal(
            f"Entry {correction.entry} is not a counter-attack or a training after battle {number}"
            + (", nor a roll for its spoils." if timeline.state.table_results else ".")
        )
    index = history.index_of(events.BattleFought, number)
    action = entered_results.corrected_action(timeline, number, winner, correction.result)
    sheet = replay_actions.action_to_rerun(history.steps[index].entry)
    if isinstance(sheet, RecordResults) and isinstance(action, RecordResult):
        return index, sheet.with_result(action)
    return index, action


def _ends_turn(entry: Entry) -> bool:
    return any(isinstance(each, events.TurnEnded | events.CampaignWon) for each in entry.events)
