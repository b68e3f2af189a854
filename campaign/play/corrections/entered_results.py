"""A past result as it was entered, and the action that enters it differently."""

from collections.abc import Container

from campaign.battle import Report, Side
from campaign.errors import Illegal
from campaign.play import events
from campaign.play.actions import Award, FinishGame, RecordResult, RecordResults
from campaign.play.corrections import replay_actions
from campaign.play.timeline import Entry, Timeline
from campaign.progress import Progress, ignore_progress
from campaign.rules.position import Position

Settling = RecordResult | FinishGame | Award


def position_before(
    timeline: Timeline, battle: int, progress: Progress = ignore_progress
) -> Position:
    """The campaign just before a battle had its result, with the armies as they were then."""
    history = timeline.revised(progress)
    return history.replayed(history.index_of(events.BattleFought, battle), progress)


def result_with(timeline: Timeline, battle: int, winner: Side | None) -> RecordResult:
    """A played battle's armies and losses as they stand, under a winner that may be another.

    The scores are the last that were given with that winner, so correcting a result back again
    restores them.
    """
    results = [_as_result(*each) for each in _versions(timeline, battle)]
    scores = next((each.scores for each in reversed(results) if each.winner is winner), None)
    return results[-1].but(winner=winner, scores=scores)


def with_army(result: RecordResult, before: Position, army: int) -> RecordResult:
    """The result with an army in the place of its owner's other one, whose losses go with it."""
    others = [each for each in before.armies_of(before.army(army).empire) if each.id != army]
    armies = {*result.armies, army} - {each.id for each in others}
    units = {unit.id for each in others for unit in each.units}
    return without_losses(result, units).but(armies=tuple(sorted(armies)))


def without_losses(result: RecordResult, units: Container[int]) -> RecordResult:
    """The result with some units unharmed."""
    return result.but(
        destroyed=tuple(each for each in result.destroyed if each not in units),
        casualties=tuple(each for each in result.casualties if each[0] not in units),
        engines=tuple(each for each in result.engines if each[0] not in units),
    )


def corrected_action(
    timeline: Timeline, battle: int, winner: Side | None, result: RecordResult | None
) -> Settling:
    """The action that gives a battle this winner, with the rest of `result` if there is one."""
    versions = _versions(timeline, battle)
    latest, _ = versions[-1]
    take_anyway = bool(latest.take_anyway)
    if isinstance(latest, Award):
        return latest.but(winner=winner, take_anyway=take_anyway)
    result = (result or result_with(timeline, battle, winner)).but(
        battle=battle, winner=winner, take_anyway=take_anyway
    )
    for action, report in versions:
        if isinstance(action, FinishGame) and _as_result(action, report) == result:
            return action.but(take_anyway=take_anyway)
    return result


def _versions(timeline: Timeline, battle: int) -> list[tuple[Settling, Report]]:
    """Each action that has settled a battle, with its report, from the first to the latest."""
    history = timeline.revised()
    position = history.steps[history.index_of(events.BattleFought, battle)].entry.position
    entries = (each for step in timeline.steps for each in (step.entry, *step.entry.revisions))
    return [
        (_action_in(entry, battle), event.report)
        for entry in entries
        if entry.position == position
        for event in entry.events
        if isinstance(event, events.BattleFought) and event.battle == battle
    ]


def _action_in(entry: Entry, battle: int) -> Settling:
    try:
        action = replay_actions.action_to_rerun(entry)
    except Illegal:
        action = None
    if isinstance(action, RecordResults):
        action = next((r.result for r in action.reports if r.result.battle == battle), None)
    if not isinstance(action, Settling):
        raise Illegal(
            f"The result of battle {battle} cannot be corrected, because this version of Hexfront "
            "cannot read how it was entered."
        )
    return action


def _as_result(action: Settling, report: Report) -> RecordResult:
    """The same outcome, entered directly. A guided game's own scores are left with the game."""
    if isinstance(action, RecordResult):
        return action.but(take_anyway=bool(action.take_anyway))
    sides = [report.losses(side) for side in Side]
    casualties = tuple(
        (unit.id, lost)
        for losses in sides
        for unit in losses.survivors
        if (lost := min(losses.casualties.get(unit.id, 0), unit.size - 1))
    )
    return RecordResult(
        action.battle,
        report.winner,
        tuple(sorted(unit for losses in sides for unit in losses.destroyed)),
        take_anyway=bool(action.take_anyway),
        casualties=casualties,
        engines=report.engines,
    )
