"""The campaign as it stood at any earlier moment, with corrections in place."""

from bisect import bisect_right
from typing import NamedTuple

from campaign.planet import Hex, Tile
from campaign.play import history_log
from campaign.play.state import Change, State
from campaign.play.timeline import Entry, Timeline, reporting
from campaign.progress import Progress, ignore_progress
from campaign.rules import holdings
from campaign.rules.position import Position


class Transfer(NamedTuple):
    """A tile that changed hands after the founding."""

    turn: int
    tile: Hex
    loser: int | None
    gainer: int | None


class Past:
    """A state of its own that can be moved to any moment of the campaign.

    Moments are counted from 0, which is the founding. A move applies or takes back only the entries
    in between.
    """

    def __init__(self, timeline: Timeline, progress: Progress = ignore_progress) -> None:
        self.moments: list[Entry] = []
        """The entry that led to each moment. Game steps, attendance and the story are left out."""
        self.transfers: list[Transfer] = []
        self.territory: list[dict[int, int]] = []
        """Each empire's number of tiles at the founding, and at the end of each turn so far."""
        self._state = State()
        self._changes: list[list[Change]] = []
        entries = [step.entry for step in timeline.revised(progress).steps]
        for entry in reporting(entries, progress):
            if entry.events and not (history_log.is_minor(entry) or history_log.is_story(entry)):
                self.moments.append(entry)
                self._step_forward()
                self._record_tiles(entry)

    @property
    def position(self) -> Position:
        return self._state

    @property
    def moment(self) -> int:
        return len(self._changes) - 1

    @property
    def latest(self) -> list[Change]:
        """What the entry that led to this moment changed."""
        return self._changes[-1]

    def moment_of(self, entry: Entry) -> int:
        """The last moment that is no later than an entry."""
        return bisect_right(self.moments, entry.position, key=lambda each: each.position) - 1

    def go_to(self, moment: int) -> list[Change]:
        """Move to a moment, and say what that changed."""
        changes = []
        while self.moment < min(moment, len(self.moments) - 1):
            self._step_forward()
            changes += self.latest
        while self.moment > max(moment, 0):
            self._state.restore(self._changes.pop())
            changes += self._state.take_changes()
        return changes

    def _step_forward(self) -> None:
        for event in self.moments[len(self._changes)].events:
            event.apply(self._state)
        self._changes.append(self._state.take_changes())

    def _record_tiles(self, entry: Entry) -> None:
        state = self._state
        tiles = {empire: holdings.tiles(state, empire) for empire in state.empires}
        if not self.moment:
            self.territory = [tiles]
            return
        self.territory += [self.territory[-1]] * (entry.turn + 1 - len(self.territory))
        self.territory[-1] = tiles
        before = {place: old for kind, place, old in reversed(self.latest) if kind is Tile}
        for place, old in sorted(before.items()):
            loser = old.owner if isinstance(old, Tile) else None
            gainer = state.planet[place].owner if place in state.planet else None
            if loser != gainer:
                self.transfers.append(Transfer(entry.turn, place, loser, gainer))
