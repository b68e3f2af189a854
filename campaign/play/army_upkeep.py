"""What any action may mean for the marching armies.

Beaten armies fall back, new empires get their counters, an army whose tile is gone returns home,
and a new turn has its order drawn. These events join those of the action, in the same entry.
"""

import random
from collections.abc import Iterator, Sequence

from campaign.dice import Roller
from campaign.play import events
from campaign.play.actions import Outcome
from campaign.play.events import AnyEvent
from campaign.play.state import State
from campaign.rules import absences, army_presence, counters
from campaign.rules.counter_records import ArmyCounter, Movement
from campaign.rules.position import Position

_SET_THE_RULES = (events.CampaignFounded, events.RulesChanged, events.SettingsChanged)
_SEEDS = range(2**31)


def with_upkeep(outcome: Outcome, state: State, roller: Roller) -> Outcome:
    """An action's outcome, which has not been applied, with all that follows for the armies."""
    title, happened = outcome
    if not (_has_turn_order(state) or any(isinstance(e, _SET_THE_RULES) for e in happened)):
        return outcome
    state.take_changes()
    with state.temporarily():
        for event in happened:
            event.apply(state)
        if not _has_turn_order(state) or state.header.one_off:
            return outcome
        retreats = list(_retreats(state, happened))
        for retreat in retreats:
            beaten = counters.title(state, state.counters[retreat.counter])
            title += f"; {beaten} falls back to {retreat.tile}"
        upkeep: list[AnyEvent] = [*retreats]
        if state.settings.marching:
            upkeep += _rescues(state)
            upkeep += _new_counters(state)
        upkeep += _new_turn(state, roller)
    return Outcome(title, [*happened, *upkeep])


def _has_turn_order(position: Position) -> bool:
    return position.settings.marching or position.settings.sealed_orders


def _retreats(position: Position, happened: Sequence[AnyEvent]) -> Iterator[events.CounterPlaced]:
    """An army that is attacking elsewhere stays there, though it was beaten as a defender."""
    for event in happened:
        if isinstance(event, events.BattleFought) and event.report.winner:
            losers = position.battles[event.battle].participants(event.report.winner.other)
            beaten = {each.counter for each in losers}
            for counter in counters.on_map(position):
                if counter.id in beaten and not counters.open_attack(position, counter):
                    home = army_presence.fall_back(position, counter)
                    if home != counter.tile:
                        yield events.CounterPlaced(counter.id, home)


def _rescues(position: Position) -> Iterator[events.CounterPlaced]:
    """Armies whose tile the organiser has removed or flooded go to the nearest land."""
    planet = position.planet
    for counter in position.counters.values():
        if counter.tile not in planet or planet[counter.tile].is_water:
            land = planet.territory(counter.empire) or [p for p in planet if not planet[p].is_water]
            if place := planet.nearest(counter.tile, land):
                yield events.CounterPlaced(counter.id, place)


def _new_counters(position: Position) -> Iterator[events.CounterAdded]:
    next_id = position.counters.next_id
    for empire in absences.in_play(position):
        if position.planet.territory(empire.id):
            taken = [each.tile for each in position.counters.labelled(empire.id)]
            while len(taken) < position.settings.armies_per_empire:
                taken.append(army_presence.starting_tile(position, empire.id, taken))
                yield events.CounterAdded(ArmyCounter(next_id, empire.id, len(taken), taken[-1]))
                next_id += 1


def _new_turn(position: Position, roller: Roller) -> Iterator[events.MovementSet]:
    if position.header.movement.turn != position.turn:
        order = list(position.empires)
        random.Random(roller.pick(_SEEDS, "Ties in the turn order")).shuffle(order)
        yield events.MovementSet(Movement(position.turn, tuple(order)))
