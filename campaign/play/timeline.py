"""The journal in memory: its entries, the state that they lead to, and undo."""

import hashlib
import json
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime
from enum import StrEnum
from typing import NamedTuple, Self

import msgspec

from campaign.dice import Pick, Roll, Roller
from campaign.errors import Illegal
from campaign.play.actions import Action, Outcome
from campaign.play.army_upkeep import with_upkeep
from campaign.play.event_upkeep import with_events
from campaign.play.events import AnyEvent, BattleFought, CounterAttacked, TableResultSet, Trained
from campaign.play.state import Change, State
from campaign.progress import Progress, ignore_progress
from campaign.rules.position import Position
from campaign.value import Value


class EntryKind(StrEnum):
    DO = "do"
    UNDO = "undo"
    REDO = "redo"
    CORRECT = "correct"


class Entry(Value, frozen=True):
    """One thing that somebody did. Entries are only ever added, so no roll can be erased."""

    position: int
    """Its place in the journal, counted from 1."""
    kind: EntryKind
    time: datetime
    turn: int
    title: str
    intent: msgspec.Raw = msgspec.Raw(b"null")
    """The action as JSON. A correction reads it, but opening a campaign never does."""
    chances: tuple[Roll | Pick, ...] = ()
    events: tuple[AnyEvent, ...] = ()
    subject: int | None = None
    """The position of the entry that this one undoes, redoes or corrects."""
    revisions: tuple["Entry", ...] = ()
    """The earlier entries that a correction revised.

    A revision with no events is a dropped entry.
    """
    actor: int | None = None
    """The empire whose player made it, or None for the organiser."""
    request: str = ""
    """The one-time id of the request that made it. A founding entry's is random."""

    @property
    def acts(self) -> bool:
        """Whether it has events of its own. An undo and a redo have none."""
        return self.kind in (EntryKind.DO, EntryKind.CORRECT)

    @property
    def headline(self) -> str:
        """The entry's line in the log."""
        return self.title if self.acts else f"{self.kind.title()}: {self.title}"

    @property
    def rolled_after(self) -> int | None:
        """The battle that earned it, if this rolls for a counter-attack, training or spoils."""
        match self.events:
            case (TableResultSet(result=result), *_) if set(result.rolls) & set(self.chances):
                return result.battle
        for event in self.events:
            if isinstance(event, CounterAttacked):
                return event.battle
            if isinstance(event, Trained) and event.training.roll in self.chances:
                return event.training.battle
        return None

    def rolls_used(self, battle: int | None = None) -> list[Roll]:
        """The rolls that it rests on, or only those for one of its results.

        A revised result also holds dice that it has no use for, such as a loser's capture roll.
        """
        rolls = [each for each in self.chances if isinstance(each, Roll)]
        results = [event for event in self.events if isinstance(event, BattleFought)]
        if not results:
            return rolls
        used = []
        for result in (each for each in results if battle in (None, each.battle)):
            capture = result.capture_roll
            escapes = (roll for each in result.reckonings for roll in each.escapes)
            for roll in (*((capture.dice, *capture.shields) if capture else ()), *escapes):
                on_a_sheet = roll.but(purpose=f"Battle {result.battle}: {roll.purpose}")
                used += [each for each in (roll, on_a_sheet) if each in rolls]
        return used


class AppliedEntry(NamedTuple):
    """An entry that is in force, and what it changed."""

    entry: Entry
    changes: list[Change]
    ids: tuple[int, ...]
    """The ids that were next when it was made."""


class Timeline:
    """The entries of a campaign, and the state that they lead to.

    Drafting an entry changes nothing, so the entry can be saved before it is applied.
    """

    def __init__(self, entries: Iterable[Entry] = ()) -> None:
        self.state = State()
        self.entries: list[Entry] = []
        self.steps: list[AppliedEntry] = []
        self.by_request: dict[str, Entry] = {}
        self._redoable: list[AppliedEntry] = []
        self._revised: Timeline | None = None
        for entry in entries:
            self.apply(entry)

    @classmethod
    def starting_from(cls, position: Position) -> Self:
        """A timeline with no past, on which a copy of a position can be played on."""
        timeline = cls()
        timeline.state = State.copy_of(position)
        return timeline

    @property
    def campaign_id(self) -> str:
        """Thirty-two hexadecimal digits that every copy and backup of this campaign shares."""
        first = self.entries[0]
        founding = f"{first.request} {first.time} {first.title}"
        return hashlib.sha256(founding.encode()).hexdigest()[:32]

    @property
    def undoable(self) -> Entry | None:
        """The entry that Undo would take back, if any. The founding can never be undone."""
        return self.steps[-1].entry if len(self.steps) > 1 else None

    @property
    def redoable(self) -> Entry | None:
        return self._redoable[-1].entry if self._redoable else None

    def undone(self) -> set[int]:
        """The positions of the entries that have been undone and not redone."""
        done = {entry.position for entry in self.entries if entry.acts}
        return done - {step.entry.position for step in self.steps}

    def draft(self, action: Action, roller: Roller) -> Entry:
        title, events = with_consequences(action.run(self.state, roller), self.state, roller)
        roller.finish()
        return self.next_entry(EntryKind.DO, title).but(
            intent=_intent(action),
            chances=tuple(roller.record),
            events=tuple(events),
        )

    def draft_undo(self) -> Entry:
        if not self.undoable:
            raise Illegal("There is nothing to undo.")
        return self.next_entry(EntryKind.UNDO, self.undoable.title).but(
            subject=self.undoable.position
        )

    def draft_redo(self) -> Entry:
        if not self.redoable:
            raise Illegal("There is nothing to redo.")
        return self.next_entry(EntryKind.REDO, self.redoable.title).but(
            subject=self.redoable.position
        )

    def apply(self, entry: Entry) -> list[Change]:
        """Add an entry, and say what it changed."""
        self.entries.append(entry)
        self._revised = None
        if entry.request:
            self.by_request[entry.request] = entry
        if entry.kind is EntryKind.UNDO:
            step = self.steps.pop()
            self._redoable.append(step)
            self.state.restore(step.changes)
            return self.state.take_changes()
        if entry.kind is EntryKind.REDO:
            entry, _, ids = self._redoable.pop()
        else:
            ids = self.state.ids()
            self._redoable.clear()
        for event in entry.events:
            event.apply(self.state)
        self.steps.append(AppliedEntry(entry, self.state.take_changes(), ids))
        return self.steps[-1].changes

    def play(self, action: Action, roller: Roller | None = None) -> Entry:
        """Draft and apply at once, for a campaign that has no file yet."""
        entry = self.draft(action, roller or Roller())
        self.apply(entry)
        return entry

    def revised(self, progress: Progress = ignore_progress) -> "Timeline":
        """The history as it would read if every corrected result had been entered rightly."""
        if not any(step.entry.revisions for step in self.steps):
            return self
        if self._revised is None:
            entries: dict[int, Entry] = {}
            for step in self.steps:
                entries |= {each.position: each for each in step.entry.revisions or [step.entry]}
            count, revised = len(self.entries), Timeline(reporting([*entries.values()], progress))
            # Showing progress lets the window load entries that another program has added.
            self._revised = revised if count == len(self.entries) else self.revised(progress)
        return self._revised

    def replayed(self, steps: int, progress: Progress = ignore_progress) -> State:
        """A state of its own, as it was just after the first `steps` steps."""
        return Timeline(reporting([step.entry for step in self.steps[:steps]], progress)).state

    def index_of(self, kind: type[BattleFought | CounterAttacked], battle: int) -> int:
        """The index of the latest step that holds an event of that kind for a battle."""
        return next(
            index
            for index in reversed(range(len(self.steps)))
            for event in self.steps[index].entry.events
            if isinstance(event, kind) and event.battle == battle
        )

    @contextmanager
    def rewound(self, steps: int) -> Iterator[Position]:
        """Rewind the state to just after the first `steps` steps, until the `with` block ends."""
        for step in reversed(self.steps[steps:]):
            self.state.restore(step.changes)
        way_back = self.state.take_changes()
        try:
            yield self.state
        finally:
            self.state.restore(way_back)
            self.state.take_changes()

    def next_entry(self, kind: EntryKind, title: str) -> Entry:
        now = datetime.now(UTC).replace(microsecond=0)
        return Entry(len(self.entries) + 1, kind, now, self.state.turn, title)


def with_consequences(outcome: Outcome, state: State, roller: Roller) -> Outcome:
    """An action's outcome with all that follows from it, both in play and in a correction."""
    return with_upkeep(with_events(outcome, state, roller), state, roller)


def reporting(entries: Sequence[Entry], progress: Progress) -> Iterator[Entry]:
    """Each entry in turn, while telling `progress` how many have gone by."""
    for done, entry in enumerate(tuple(entries)):
        progress(done / len(entries))
        yield entry


def _intent(action: Action) -> msgspec.Raw:
    try:
        return msgspec.Raw(msgspec.json.encode(action.intent()))
    except UnicodeEncodeError:  # A terminal passes on bytes of another encoding as surrogates.
        text = json.dumps(msgspec.to_builtins(action), ensure_ascii=False)
        return msgspec.Raw(text.encode(errors="replace"))
