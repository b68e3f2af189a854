"""Tiles that have changed lately, as the news and the map's Changes overlay show them."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Self

from campaign import names
from campaign.planet import Hex, Tile
from campaign.play import map_changes
from campaign.play.map_changes import Cause, TileChange
from campaign.play.timeline import Timeline
from campaign.rules.empire import Empire
from campaign.rules.position import Position
from campaign.rules.table_result import TableResult


@dataclass(frozen=True)
class ChangedTile:
    tile: Hex
    owner: Empire | None
    label: str
    """This is short enough to write on the tile."""
    sentence: str
    overlay_label: str
    """The organiser's own map names the last owner, since it has no sentence beside it."""

    @classmethod
    def of(cls, position: Position, change: TileChange) -> Self:
        before, now, cause, result = change
        owner = position.empires.get(now.owner or 0)
        loser = position.empires.get(before.owner or 0) if before else None
        if before is None:
            label, sentence = "New", f"{now.title} was added to the map"
        elif cause is Cause.EVENT:
            label, sentence = (
                "Event",
                f"{_by_event(position, before, now)} through {_named(result)}",
            )
        elif before.owner == now.owner:
            label, sentence = "Edited", f"{now.title} was changed by the organiser"
            built = set(now.features) - set(before.features)
            kinds = position.rules.place_kinds
            # A kind that has left the rules was renamed or replaced, not built over.
            known = set(before.features) <= set(kinds.names)
            if owner and known and (kind := next((k for k in kinds.buildable if k in built), None)):
                label, sentence = (
                    "Built",
                    f"{owner.name} built {names.a(kind)} at {now.title}",
                )
        elif owner is None:
            label, sentence = "Left", f"{position.name_of(before.owner)} left {now.title}"
        elif cause is Cause.JOINING:
            label, sentence = "Joined", f"{owner.name} joined the campaign at {now.title}"
        elif cause is Cause.GIFT:
            label, sentence = "Given", f"{owner.name} was given {now.title}"
        elif loser is None:
            label, sentence = "Claimed", f"{owner.name} claimed {now.title}"
        else:
            label, sentence = "Taken", f"{owner.name} took {now.title} from {loser.name}"
        if before and before.owner != now.owner:
            return cls(now.hex, owner, label, sentence, was(loser) if loser else "Claimed")
        return cls(now.hex, owner, label, sentence, label)


def _named(result: TableResult | None) -> str:
    if result is None:
        return "an event"
    return f"the {'spoil' if result.battle else 'event'} {result.row.name}"


def _by_event(position: Position, before: Tile, now: Tile) -> str:
    if before.owner == now.owner:
        gained = now.building and f"gained {names.a(now.building)}"
        what = gained or f"lost its {before.building or 'building'}"
        return f"{now.title} {what}"
    if now.owner is None:
        return f"{position.name_of(before.owner)} lost {now.title}"
    return f"{position.name_of(now.owner)} gained {now.title}"


def for_the_news(
    position: Position, changes: Collection[TileChange]
) -> tuple[tuple[ChangedTile, ...], dict[Hex, str]]:
    """The changes to list, and a label for every changed tile. A newcomer is announced once."""
    starts: defaultdict[int | None, list[Hex]] = defaultdict(list)
    for change in changes:
        if change.cause is Cause.JOINING and change.now.owner:
            starts[change.now.owner].append(change.now.hex)
    listed = []
    for change in changes:
        shown, start = ChangedTile.of(position, change), starts[change.now.owner]
        if shown.tile not in start:
            listed.append(shown)
        elif shown.tile == start[0]:
            name = position.name_of(change.now.owner)
            listed.append(
                replace(shown, sentence=f"{name} joined the campaign at {names.listed(start)}")
                if start[1:]
                else shown
            )
    labels = {change.now.hex: "" for change in changes} | {each.tile: each.label for each in listed}
    return tuple(listed), labels


def labels_this_turn(timeline: Timeline) -> dict[Hex, str]:
    """The labels for `Marks.changes`."""
    changes = map_changes.this_turn(timeline).items()
    return {
        place: ChangedTile.of(timeline.state, change).overlay_label for place, change in changes
    }


def was(owner: Empire | None) -> str:
    """The label on a tile that has passed from `owner` to somebody else."""
    return f"Was {owner.initials}" if owner else "Was free"
