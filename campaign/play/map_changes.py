"""What has changed on the map lately."""

from enum import Enum, auto
from typing import NamedTuple

from campaign.planet import Hex, Tile
from campaign.play.events import (
    BattleFought,
    CampaignFounded,
    CounterAttacked,
    Expanded,
    TableResultSet,
    TilesSet,
    TileTaken,
    TurnEnded,
)
from campaign.play.timeline import AppliedEntry, Entry, Timeline
from campaign.rules.empire import Empire
from campaign.rules.table_result import TableResult


class Cause(Enum):
    """How a tile came to its present owner."""

    PLAY = auto()
    JOINING = auto()
    GIFT = auto()
    """The organiser gave it, or an empire that withdrew left it to them."""
    EVENT = auto()
    """A random event or a spoil gave it, took it, or changed its building."""


class TileChange(NamedTuple):
    before: Tile | None
    """The tile as it was, or None if it is new."""
    now: Tile
    cause: Cause = Cause.PLAY
    result: TableResult | None = None
    """The event or the spoil, if that is the cause."""


class MapChanges(NamedTuple):
    turn: int
    tiles: dict[Hex, TileChange]


def this_turn(timeline: Timeline) -> dict[Hex, TileChange]:
    """The tiles that have changed since this turn began."""
    return _since(timeline, turns_ended=0)


def whole_turn(timeline: Timeline) -> dict[Hex, TileChange]:
    """This turn's changes, with those that events made at the very moment when it began."""
    return _since(timeline, turns_ended=0, with_opening=True)


def latest(timeline: Timeline) -> MapChanges:
    """This turn's changes, or the last turn's until this one has a result or a change."""
    state, tiles = timeline.state, this_turn(timeline)
    fought = any(each.report and each.settled == state.turn for each in state.battles.values())
    if tiles or fought or state.turn == 1:
        return MapChanges(state.turn, tiles)
    return MapChanges(state.turn - 1, _since(timeline, turns_ended=1))


def _since(
    timeline: Timeline, *, turns_ended: int, with_opening: bool = False
) -> dict[Hex, TileChange]:
    earlier: dict[Hex, Tile | None] = {}
    cause: dict[Hex, tuple[Cause, TableResult | None]] = {}
    planet = timeline.state.planet
    for step in reversed(timeline.revised().steps):
        entry, changes, _ = step
        how, results = _cause(step), _results_by_tile(entry)
        turns_ended -= any(isinstance(event, TurnEnded) for event in entry.events)
        founded = any(isinstance(event, CampaignFounded) for event in entry.events)
        if founded or (turns_ended < 0 and not with_opening):
            break
        for kind, place, old in reversed(changes):
            if kind is Tile:
                earlier[place] = old if isinstance(old, Tile) else None
                now = planet.get(place)
                if isinstance(old, Tile) and now and (old.owner != now.owner or how is Cause.EVENT):
                    cause.setdefault(place, (how, results.get(place)))
        if turns_ended < 0:
            break
    return {
        place: TileChange(earlier[place], planet[place], *cause.get(place, (Cause.PLAY, None)))
        for place in sorted(earlier)
        if place in planet and planet[place] != earlier[place]
    }


def _results_by_tile(entry: Entry) -> dict[Hex, TableResult | None]:
    """In an entry, what an event or a spoil does to the map comes straight after it."""
    found: dict[Hex, TableResult | None] = {}
    result = None
    for event in entry.events:
        match event:
            case TableResultSet():
                result = event.result
            case TileTaken():
                found[event.tile] = result
            case TilesSet() if result:
                found |= {tile.hex: result for tile in event.tiles}
    return found


def _cause(step: AppliedEntry) -> Cause:
    if any(kind is Empire and old is None for kind, _, old in step.changes):
        return Cause.JOINING
    if any(kind is TableResult for kind, _, _ in step.changes):
        return Cause.EVENT
    played = BattleFought | CounterAttacked | Expanded
    return Cause.PLAY if any(isinstance(e, played) for e in step.entry.events) else Cause.GIFT
