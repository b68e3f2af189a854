"""Questions about earlier turns that the news asks of the journal."""

from itertools import takewhile

import msgspec

from campaign.errors import Invalid
from campaign.play.events import TurnEnded
from campaign.play.timeline import EntryKind, Timeline
from campaign.progress import Progress

_ENTRIES_PER_REPORT = 200


def until_end_of(timeline: Timeline, turn: int, progress: Progress) -> Timeline:
    """The history up to the moment before a turn ended, with every correction in place."""
    present = timeline.state.turn
    if not 1 <= turn <= present:
        raise Invalid(f"There is no turn {turn}: the campaign has reached turn {present}.")
    if turn == present:
        return timeline
    entries = (step.entry for step in timeline.revised().steps)
    wanted = list(takewhile(lambda entry: TurnEnded(turn + 1) not in entry.events, entries))
    past = Timeline()
    for count, entry in enumerate(wanted):
        if not count % _ENTRIES_PER_REPORT:
            progress(count / len(wanted) / 2)
        past.apply(entry)
    return past


def corrected_in(timeline: Timeline) -> dict[int, int]:
    """The turn in which each corrected battle was last corrected."""
    entries = (step.entry for step in timeline.steps if step.entry.kind is EntryKind.CORRECT)
    return {msgspec.json.decode(entry.intent)["battle"]: entry.turn for entry in entries}
