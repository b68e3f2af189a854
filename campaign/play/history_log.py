"""The lines of the log: what became of each entry, and which empires and tiles it concerns."""

from collections import defaultdict
from collections.abc import Container, Iterable, Iterator
from enum import StrEnum
from typing import NamedTuple

from campaign.planet import Hex, Tile
from campaign.play import events
from campaign.play.timeline import Entry, EntryKind, Timeline, reporting
from campaign.progress import Progress, ignore_progress
from campaign.rules import counters
from campaign.rules.empire import Empire
from campaign.rules.records import Bye, Expansion, Training
from campaign.rules.sealed_records import SealedOrder
from campaign.rules.table_result import TableResult

_TABLE_STEPS = events.GameMoved | events.MoveTakenBack
_STORY = events.PassageSet | events.PhotoSet | events.PhotoRemoved


class EntryStatus(StrEnum):
    STANDS = ""
    UNDONE = "undone"
    REVISED = "revised"
    DROPPED = "dropped"


class LogLine(NamedTuple):
    entry: Entry
    """The entry as it was first made."""
    status: EntryStatus
    revision: Entry | None
    """The entry as a correction revised it, if one did."""
    empires: frozenset[int]
    tiles: frozenset[Hex]
    minor: bool
    """Whether it is one of the many steps of a guided game, or a change of attendance."""

    @property
    def rolled_after(self) -> int | None:
        """The battle that earned it, if it is a counter-attack, training or spoil that stands."""
        stands = self.status in (EntryStatus.STANDS, EntryStatus.REVISED)
        return (self.revision or self.entry).rolled_after if stands else None

    @property
    def results(self) -> list[int]:
        """The battles whose result it holds."""
        stands = self.status in (EntryStatus.STANDS, EntryStatus.REVISED)
        happened = (self.revision or self.entry).events if stands else ()
        return [event.battle for event in happened if isinstance(event, events.BattleFought)]

    def concerns(self, empire: int | None, tile: Hex | None, turn: int | None) -> bool:
        """Whether the line matches a filter. An argument of None matches anything."""
        return (
            (empire is None or empire in self.empires)
            and (tile is None or tile in self.tiles)
            and turn in (None, self.entry.turn)
        )


def is_table_step(entry: Entry) -> bool:
    return bool(entry.events) and all(isinstance(event, _TABLE_STEPS) for event in entry.events)


def is_attendance(entry: Entry) -> bool:
    return bool(entry.events) and all(isinstance(each, events.EveningSet) for each in entry.events)


def is_story(entry: Entry) -> bool:
    return bool(entry.events) and all(isinstance(event, _STORY) for event in entry.events)


def is_minor(entry: Entry) -> bool:
    return is_table_step(entry) or is_attendance(entry)


def is_secret(timeline: Timeline, entry: Entry) -> bool:
    """Whether it makes, undoes or redoes the roll for a sealed move that is yet to be revealed.

    Counting an empire's rolls would tell which of its orders are attacks.
    """
    position = timeline.state
    if not position.settings.sealed_orders or entry.turn != position.turn:
        return False
    if entry.subject and not entry.acts:
        entry = timeline.entries[entry.subject - 1]
    rolls = any(isinstance(event, events.MoveRolled) for event in entry.events)
    return rolls and bool(counters.still_to_move(position))


def latest(timeline: Timeline) -> Iterator[tuple[Entry, EntryStatus]]:
    """The entries in force and what became of each, newest first, less attendance and secrets."""
    revisions: dict[int, Entry] = {}
    corrected: set[int | None] = set()
    for entry, *_ in reversed(timeline.steps):
        revisions = {each.position: each for each in entry.revisions} | revisions
        corrected.add(entry.subject)
        if not (is_attendance(entry) or is_secret(timeline, entry)):
            yield entry, _status(entry, revisions.get(entry.position), corrected)


def lines(timeline: Timeline, progress: Progress = ignore_progress) -> list[LogLine]:
    """A line for every entry that is not secret, oldest first."""
    undone = timeline.undone()
    revisions = {each.position: each for step in timeline.steps for each in step.entry.revisions}
    former_owners = {
        step.entry.position: {
            old.owner for *_, old in step.changes if isinstance(old, Tile) and old.owner
        }
        for step in timeline.steps
    }
    corrected = {step.entry.subject for step in timeline.steps}
    subjects = _SubjectFinder()
    found: dict[int, LogLine] = {}
    for entry in reporting(timeline.entries, progress):
        number = entry.position
        if entry.kind in (EntryKind.UNDO, EntryKind.REDO) and entry.subject in found:
            subject = found[entry.subject]
            found[number] = subject._replace(entry=entry, status=EntryStatus.STANDS, revision=None)
            continue
        revision = revisions.get(number)
        status = EntryStatus.UNDONE if number in undone else _status(entry, revision, corrected)
        revision = revision if status is EntryStatus.REVISED else None
        versions = [entry, *entry.revisions, *([revision] if revision else [])]
        empires, tiles = subjects.of(event for version in versions for event in version.events)
        empires |= former_owners.get(number, set())
        found[number] = LogLine(
            entry, status, revision, frozenset(empires), frozenset(tiles), is_minor(entry)
        )
    return [line for line in found.values() if not is_secret(timeline, line.entry)]


def _status(entry: Entry, revision: Entry | None, corrected: Container[int | None]) -> EntryStatus:
    """Other dice or losses may leave a corrected entry with the title that it had."""
    if revision is None:
        return EntryStatus.STANDS
    if not revision.events:
        return EntryStatus.DROPPED
    amended = entry.position in corrected and revision.events != entry.events
    return EntryStatus.REVISED if amended or revision.title != entry.title else EntryStatus.STANDS


class _SubjectFinder:
    """Finds the empires and tiles that events concern.

    It learns who is in each battle and army from the events, because one that was undone is not in
    the state.
    """

    def __init__(self) -> None:
        self._sides: defaultdict[int, set[int]] = defaultdict(set)
        self._places: dict[int, Hex] = {}
        self._army_owners: dict[int, int] = {}
        self._counter_owners: dict[int, int] = {}

    def of(self, happened: Iterable[events.AnyEvent]) -> tuple[set[int], set[Hex]]:
        empires: set[int | None] = set()
        tiles: set[Hex | None] = set()
        for event in happened:
            if number := self._battle_of(event):
                empires |= self._sides[number]
                tiles.add(self._places.get(number))
            empires.update(self._empires_in(event))
            tiles.update(_tiles_in(event))
        return {each for each in empires if each}, {each for each in tiles if each}

    def _battle_of(self, event: events.AnyEvent) -> int | None:
        match event:
            case events.AttackDeclared(battle=battle):
                self._places[battle.id] = battle.tile
                self._sides[battle.id] |= {p.empire for p in battle.attackers + battle.defenders}
                return battle.id
            case events.AllySet():
                self._sides[event.battle].add(event.empire)
        return getattr(event, "battle", None)

    def _empires_in(self, event: events.AnyEvent) -> Iterable[int | None]:
        match event:
            case events.TilesSet(tiles=laid) | events.Corrected(tiles=laid):
                return (tile.owner for tile in laid)
            case (
                events.TileTaken(owner=empire)
                | events.EmpireSet(empire=Empire(id=empire))
                | events.Expanded(expansion=Expansion(empire=empire))
                | events.Trained(training=Training(empire=empire))
                | events.ByeTaken(bye=Bye(empire=empire))
                | events.OrderSealed(order=SealedOrder(empire=empire))
                | events.TableResultSet(result=TableResult(empire=empire))
            ):
                return [empire]
            case events.ArmySet(army=army):
                self._army_owners[army.id] = army.empire
                return [army.empire]
            case events.CounterAdded(counter=counter):
                self._counter_owners[counter.id] = counter.empire
            case (
                events.MoveRolled()
                | events.CounterMoved()
                | events.CounterPlaced()
                | events.CounterStopped()
            ):
                return [self._counter_owners.get(event.counter)]
            case events.UnitSet():
                return [self._army_owners.get(event.army)]
        return event.victors if isinstance(event, events.CampaignWon) else ()


def _tiles_in(event: events.AnyEvent) -> Iterable[Hex]:
    match event:
        case events.TilesSet():
            return [*(tile.hex for tile in event.tiles), *event.removed]
        case events.Corrected():
            return (tile.hex for tile in event.tiles)
        case events.TileTaken() | events.CounterMoved() | events.CounterPlaced():
            return [event.tile]
        case events.CounterAttacked():
            return [event.counter_attack.tile]
        case events.Expanded():
            return [event.expansion.tile]
    return ()
