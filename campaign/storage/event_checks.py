"""Checks on entries, which may have been edited. Applying an event checks nothing.

Every entry passes them before it is saved, and again when it is opened or imported. So a check
must never refuse what the actions of any release allowed.
"""

from collections.abc import Sequence

from campaign.battle import game_systems
from campaign.errors import Invalid, Refusal
from campaign.play.events import CampaignFounded
from campaign.play.state import Change
from campaign.play.timeline import Entry, EntryKind, Timeline
from campaign.rules.position import Position
from campaign.storage.reference_checks import check_references
from campaign.storage.value_checks import check_values

_DOES_NOT_APPLY = (LookupError, TypeError, AttributeError)


def check_entry(entry: Entry, position: Position, changes: Sequence[Change]) -> None:
    """Raise `Invalid` if an entry that has just been applied breaks a limit or a reference."""
    check_values(entry)
    if entry.acts:
        check_references(position, changes)


def apply_checked(timeline: Timeline, entry: Entry) -> None:
    """Add an entry, or raise `Invalid` with words that can follow "Line 7" or "Entry 7".

    After a refusal the timeline is of no use.
    """
    due = len(timeline.entries) + 1
    if entry.position != due:
        raise Invalid(f"holds entry {entry.position}, where entry {due} should be.")
    if due == 1 and not _founds(entry):
        raise Invalid("does not found a campaign.")
    if entry.kind is EntryKind.UNDO and not timeline.undoable:
        raise Invalid("has nothing to undo.")
    if entry.kind is EntryKind.REDO and not timeline.redoable:
        raise Invalid("has nothing to redo.")
    try:
        check_entry(entry, timeline.state, timeline.apply(entry))
    except _DOES_NOT_APPLY:
        raise Invalid("does not follow from the entries before it.") from None
    except Invalid as flaw:
        raise Invalid(f"cannot be used. {flaw.problems[0]}") from None


def check_outcome(timeline: Timeline) -> None:
    """Raise `Invalid` if the corrected history, or a battle that is open, cannot be played."""
    try:
        timeline.revised()
    except _DOES_NOT_APPLY:
        raise Invalid("has a correction that does not follow from the entries before it.") from None
    for battle in timeline.state.open_battles():
        try:
            game_systems.opening(battle.briefing)
        except (*_DOES_NOT_APPLY, ValueError, Refusal):
            raise Invalid(f"gives battle {battle.id} a scenario that cannot be set up.") from None


def _founds(entry: Entry) -> bool:
    return entry.kind is EntryKind.DO and any(isinstance(e, CampaignFounded) for e in entry.events)
