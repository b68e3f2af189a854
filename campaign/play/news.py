"""What has changed on the map lately."""

from enum import Enum, auto
from typing import NamedTuple

from campaign.planet import Hex, Tile
from campaign.play.events import BattleFought, CampaignFounded, CounterAttacked, Expanded, TurnEnded
from campaign.play.timeline import Step, Timeline
from campaign.rules.empire import Empire


class Means(Enum):
    """How a tile came to its present owner."""

    PLAY = auto()
    JOINING = auto()
    GIFT = auto()
    """From the organiser, or from an empire that withdrew."""


class Shift(NamedTuple):
    before: Tile | None
    """None for a tile that is new."""
    now: Tile
    means: Means = Means.PLAY


class News(NamedTuple):
    turn: int
    shifts: dict[Hex, Shift]


def this_turn(timeline: Timeline) -> dict[Hex, Shift]:
    """The tiles on the map that are not as the turn found them."""
    return _since(timeline, turns_ended=0)


def latest(timeline: Timeline) -> News:
    """This turn's news, or the last turn's until this one has a result or a change to the map."""
    state, shifts = timeline.state, this_turn(timeline)
    fought = any(each.report and each.settled == state.turn for each in state.battles.values())
    if shifts or fought or state.turn == 1:
        return News(state.turn, shifts)
    return News(state.turn - 1, _since(timeline, turns_ended=1))


def _since(timeline: Timeline, *, turns_ended: int) -> dict[Hex, Shift]:
    earlier: dict[Hex, Tile | None] = {}
    means: dict[Hex, Means] = {}
    planet = timeline.state.planet
    for step in reversed(timeline.revised().steps):
        entry, changes, _ = step
        how = _means(step)
        turns_ended -= any(isinstance(event, TurnEnded) for event in entry.events)
        if turns_ended < 0 or any(isinstance(event, CampaignFounded) for event in entry.events):
            break
        for kind, place, old in reversed(changes):
            if kind is Tile:
                earlier[place] = old if isinstance(old, Tile) else None
                if isinstance(old, Tile) and place in planet and old.owner != planet[place].owner:
                    means.setdefault(place, how)
    return {
        place: Shift(earlier[place], planet[place], means.get(place, Means.PLAY))
        for place in sorted(earlier)
        if place in planet and planet[place] != earlier[place]
    }


def _means(step: Step) -> Means:
    if any(kind is Empire and old is None for kind, _, old in step.changes):
        return Means.JOINING
    played = BattleFought | CounterAttacked | Expanded
    return Means.PLAY if any(isinstance(e, played) for e in step.entry.events) else Means.GIFT
