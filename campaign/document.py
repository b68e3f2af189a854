"""An open campaign: it runs an action, stores its events, and tells its listeners."""

import random
import secrets
from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path
from typing import Self

from campaign.dice import Roller
from campaign.errors import Invalid
from campaign.play.actions import Action, AddPhotos, ArrangeOneOff, FoundCampaign
from campaign.play.corrections import correction
from campaign.play.events import CampaignWon, Event, TurnEnded
from campaign.play.orders import Order
from campaign.play.state import Change
from campaign.play.timeline import Entry, EntryKind, Timeline
from campaign.progress import Progress, ignore_progress
from campaign.rules.position import Position
from campaign.storage import data_folder, event_checks, photo_table
from campaign.storage.backups import Backups, Occasion
from campaign.storage.database import FileProblem
from campaign.storage.journal import FileLost, Journal, WriteConflict, as_saved

Listener = Callable[[list[Change]], None]


class Document:
    """A change is on disk before it is in the state, so a failed write changes nothing."""

    def __init__(
        self, path: Path, *, rng: random.Random | None = None, progress: Progress = ignore_progress
    ) -> None:
        """Open the campaign at `path`. That writes nothing, unless its format is an older one."""
        self.timeline = Timeline()
        self.listeners: list[Listener] = []
        self.backup_problem: str | None = None
        """Why the backup that was due with the last change or closing failed, or None."""
        self.lost = False
        """Whether the file was unreadable, or held another history, when it was last checked."""
        self.upgraded = False
        """Whether this object has brought the file from an older format to the present one."""
        self._backups: Backups | None = None
        self._journal = Journal(path)
        self.photos = self._journal.photos
        self._rng = rng or random.Random()
        self._journal.read(
            lambda share: progress(share / 3),
            lambda entries: self._check(
                self.timeline, entries, lambda s: progress((1 + 2 * s) / 3)
            ),
        )
        self._backed_up = len(self.timeline.entries)
        """How many entries there were on opening, or in the last backup since."""
        self._backed_up_for_closing = 0
        with suppress(FileProblem):  # It can still be read. An action tries again, and says why.
            self._upgrade()

    @classmethod
    def create(
        cls,
        path: Path,
        action: FoundCampaign | ArrangeOneOff,
        dice: Sequence[int] | None = None,
        *,
        rng: random.Random | None = None,
    ) -> Self:
        timeline = Timeline()
        founding = timeline.play(action, Roller(dice, rng))
        event_checks.check_entry(founding, timeline.state, timeline.steps[0].changes)
        return cls.from_entries(path, timeline.entries, rng=rng)

    @classmethod
    def from_entries(
        cls, path: Path, entries: Sequence[Entry], *, rng: random.Random | None = None
    ) -> Self:
        """Save a history as a new campaign, which has an id of its own."""
        founding, *rest = entries
        Journal.create(path, [founding.but(request=secrets.token_hex(16)), *rest])
        return cls(path, rng=rng)

    @property
    def path(self) -> Path:
        return self._journal.database.path

    @property
    def read_only(self) -> bool:
        return self._journal.database.read_only or self._journal.outdated

    @property
    def position(self) -> Position:
        return self.timeline.state

    def keep_backups(self, root: Path) -> None:
        """From now on, back up under `root`: at a turn's end, before a correction, on closing."""
        self._backups = Backups(root, self.path)

    def do(self, action: Action, dice: Sequence[int] | None = None) -> Entry:
        """Carry out an action, with the `dice` that were really rolled or else with random ones."""
        return self._commit(self.timeline.draft(action, Roller(dice, self._rng)), _jpegs(action))

    def take_order(self, order: Order, request: str = "") -> Entry:
        """Carry out a player's order. Afterwards `timeline.by_request` finds its entry."""
        draft = self.timeline.draft(order.action, Roller(order.dice, self._rng))
        return self._commit(draft.but(actor=order.empire, request=request), _jpegs(order.action))

    def correct(self, wanted: correction.Correction, dice: Sequence[int] | None = None) -> Entry:
        """Change a past result. `dice` are for rolls that were not made at the time."""
        return self._commit(correction.draft(self.timeline, wanted, Roller(dice, self._rng)))

    def undo(self) -> Entry:
        return self._commit(self.timeline.draft_undo())

    def redo(self) -> Entry:
        return self._commit(self.timeline.draft_redo())

    def refresh(self) -> None:
        """Apply whatever another program has added to the file since it was last read."""
        self.lost = True  # It stays so if the read fails.
        entries = self._journal.read(accept=self._check_on_a_copy)
        changes = [change for entry in entries for change in self.timeline.apply(entry)]
        self.lost = False
        if changes:
            self._notify(changes)

    def usable(self) -> bool:
        """Whether the file is still there, still holds this campaign, and can be written."""
        try:
            self.refresh()
        except FileProblem:
            return False
        return not self.read_only

    def close(self) -> None:
        self.listeners.clear()
        self.back_up_for_closing()

    def back_up_for_closing(self) -> None:
        """Leave a backup, unless there is one already and nothing has happened since opening."""
        self.usable()
        self.backup_problem, entries = None, self.timeline.entries
        first = self._backups and not self._backups.listed()
        only_here = self.lost and len(entries) > self._backed_up_for_closing
        if first or only_here or len(entries) > self._backed_up:
            self._back_up(entries, self.position.turn, Occasion.CLOSING)
            if not self.backup_problem:
                self._backed_up_for_closing = len(entries)

    def save_copy(self, path: Path) -> None:
        """Write the whole campaign, as it is in memory, to a new file."""
        entries = self.timeline.entries
        Journal.create(path, entries, self.photos.of(entries))

    def _check(
        self, timeline: Timeline, entries: list[Entry], progress: Progress = ignore_progress
    ) -> None:
        """Add entries from the file to `timeline`. Sound hashes do not show who wrote them."""
        subject = "it"
        try:
            for done, entry in enumerate(entries, 1):
                subject = f"entry {len(timeline.entries) + 1}"
                event_checks.apply_checked(timeline, entry)
                if done % 200 == 0:
                    progress(done / len(entries))
            subject = "it"
            event_checks.check_outcome(timeline)
        except Invalid as flaw:
            raise self._journal.database.damaged(f"{subject} {flaw}".rstrip(".")) from None

    def _check_on_a_copy(self, entries: list[Entry]) -> None:
        """If new entries are refused, the campaign in memory is still whole."""
        if entries:
            self._check(Timeline(self.timeline.entries), entries)

    def _commit(self, draft: Entry, photos: Sequence[bytes] = ()) -> Entry:
        entry = as_saved(draft)
        try:
            self._upgrade()
            self._save(entry, photos)
        except FileProblem:
            self.usable()  # This reads another writer's entries, or finds that the file is lost.
            raise
        self.backup_problem, self.lost = None, False
        changes = self.timeline.apply(entry)  # First, so that no failure leaves the file ahead.
        try:
            if entry.kind is EntryKind.CORRECT:
                self._back_up(self.timeline.entries[:-1], entry.turn, Occasion.CORRECTION)
            elif any(map(ends_a_turn, entry.events)):
                self._back_up(self.timeline.entries, entry.turn, Occasion.TURN_END)
        finally:
            self._notify(changes)
        return entry

    def _save(self, entry: Entry, photos: Sequence[bytes]) -> None:
        """The map tables need the entry's outcome, so it is applied for the length of the write."""
        timeline, state = self.timeline, self.timeline.state
        with state.temporarily() as changes:
            if entry.kind is EntryKind.UNDO:
                state.restore(timeline.steps[-1].changes)
            elif entry.kind is EntryKind.REDO and timeline.redoable:
                for event in timeline.redoable.events:
                    event.apply(state)
            else:
                for event in entry.events:
                    event.apply(state)
            event_checks.check_entry(entry, state, changes)  # What is saved must open again.
            self._journal.append(entry, state, changes, photos)

    def _upgrade(self) -> None:
        """If the file is in an older format, back it up and bring it to the present one."""
        if not self._journal.outdated:
            return
        backups = self._backups or Backups(data_folder.backups(), self.path)
        back_up = partial(backups.make, turn=self.position.turn, occasion=Occasion.UPGRADE)
        try:
            self._journal.upgrade(self.position, back_up)
        except (FileLost, WriteConflict):
            raise
        except FileProblem as problem:
            raise FileProblem(
                f"{self.path.name} was saved by an earlier version of Hexfront, and cannot be "
                f"changed until it has been backed up and upgraded. {problem}"
            ) from problem
        self.upgraded = True

    def _back_up(self, entries: Sequence[Entry], turn: int, occasion: Occasion) -> None:
        try:
            if self._backups:
                self._backups.make(partial(self._write_backup, entries), turn, occasion)
                self._backed_up = len(entries)
        except FileProblem as problem:
            if occasion is Occasion.CLOSING:
                self.backup_problem = f"No backup of {self.path.name} could be made. {problem}"
            else:
                self.backup_problem = f"That is saved, but no backup could be made. {problem}"

    def _write_backup(self, entries: Sequence[Entry], path: Path) -> None:
        """Copy the file if it is undamaged and holds exactly `entries`, since that is quicker."""
        if len(entries) == self._journal.entries:
            with suppress(FileProblem):
                self._journal.copy(path, photo_table.named_in(entries))
                return
        Journal.create(path, entries, self.photos.of(entries))

    def _notify(self, changes: list[Change]) -> None:
        """Every listener is told, in order, even if one of them fails."""
        with ExitStack() as calls:
            for listener in reversed(self.listeners):
                calls.callback(listener, changes)


def _jpegs(action: Action) -> Sequence[bytes]:
    return action.jpegs if isinstance(action, AddPhotos) else ()


def ends_a_turn(event: Event) -> bool:
    """The last turn ends in a victory, and no other turn follows it."""
    return isinstance(event, TurnEnded) or (isinstance(event, CampaignWon) and bool(event.victors))
