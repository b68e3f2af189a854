"""The rows of the log, for the History screen and the log command."""

from dataclasses import dataclass
from itertools import islice

from campaign import names
from campaign.dice import Pick, Roll
from campaign.play import history_log
from campaign.play.history_log import EntryStatus, LogLine
from campaign.play.timeline import Entry, Timeline
from campaign.rules.position import Position

_ORGANISER = "The organiser"
_SET_ASIDE = {
    EntryStatus.UNDONE: "This was undone. It stays in the log, with its dice.",
    EntryStatus.DROPPED: "A correction dropped this. It stays in the log, with its dice.",
}


@dataclass(frozen=True)
class LogRow:
    """One version of an entry. An entry that a correction has revised has two rows."""

    line: LogLine
    entry: Entry

    @property
    def superseded(self) -> bool:
        return bool(self.line.status) and self.entry is self.line.entry

    @property
    def text(self) -> str:
        """What happened, after a tag such as ``[undone]`` if it does not stand as entered."""
        tag = self.line.status if self.entry is self.line.entry else "now"
        return f"[{tag}] {self.entry.headline}" if tag else self.entry.headline

    @property
    def chances(self) -> list[Roll | Pick]:
        """Its dice and picks. A revision shows only the dice that its outcome rests on."""
        if self.entry is self.line.entry:
            return list(self.entry.chances)
        picks = [each for each in self.entry.chances if isinstance(each, Pick)]
        return [*picks, *self.entry.rolls_used()]

    @property
    def dice(self) -> str:
        rolls = [each for each in self.chances if isinstance(each, Roll)]
        shown = " | ".join(", ".join(map(str, roll.faces)) for roll in rolls)
        return shown + (" (typed in)" if any(roll.typed for roll in rolls) else "")

    def who(self, position: Position) -> str:
        """Only the organiser makes a correction, so a revision is theirs."""
        return who(position, self.entry) if self.entry is self.line.entry else _ORGANISER

    @property
    def title(self) -> str:
        return f"Entry {self.entry.position} · turn {self.entry.turn}"

    @property
    def set_aside(self) -> bool:
        """Whether the entry was undone or dropped."""
        return self.line.status in _SET_ASIDE

    @property
    def note(self) -> str:
        """What became of the entry. It is empty for one that stands as it was entered."""
        if self.line.revision:
            dice = LogRow(self.line, self.line.entry).dice
            return f"First entered as: {self.line.entry.title}" + (dice and f", with dice {dice}")
        return _SET_ASIDE.get(self.line.status, "")


def who(position: Position, entry: Entry) -> str:
    """Who made an entry, such as ``Iron Pact's player``."""
    if entry.actor is None:
        return _ORGANISER
    empire = position.empires.get(entry.actor)  # Its joining may have been undone.
    return f"{empire.name}'s player" if empire else "A former player"


def signed(position: Position, entry: Entry) -> str:
    """An entry's line in the log, with who made it if that was a player."""
    by = "" if entry.actor is None else f" (by {who(position, entry)})"
    return entry.headline + by


def versions(line: LogLine) -> list[LogRow]:
    """The rows for one entry, with its latest version first."""
    return [LogRow(line, entry) for entry in (line.revision, line.entry) if entry]


def latest(timeline: Timeline, most: int) -> list[str]:
    """What has just happened, newest first, marked as it is in the log."""
    return [
        f"[{status}] {entry.title}" if status else entry.title
        for entry, status in islice(history_log.latest(timeline), most)
    ]


def count(shown: int, hidden: int) -> str:
    """Such as ``12 entries, 3 hidden``."""
    entries = names.counted(shown, "entry", "entries") if shown else "Nothing matches"
    return entries + (f", {hidden:,} hidden" if hidden else "")
