"""Events of the armies on the map. `counter` is the id of an `ArmyCounter`."""

from typing import Any

from campaign.planet import Hex
from campaign.play.events.event import Event
from campaign.play.state import State
from campaign.rules.counter_records import ArmyCounter, March, Movement, MoveRoll, Pace


class CounterAdded(Event, frozen=True, tag="counter-added"):
    counter: ArmyCounter

    def apply(self, state: State) -> None:
        state.put(self.counter)


class MovementSet(Event, frozen=True, tag="movement-set"):
    movement: Movement

    def apply(self, state: State) -> None:
        state.put(state.header.but(movement=self.movement))


class MoveRolled(Event, frozen=True, tag="move-rolled"):
    counter: int
    roll: MoveRoll

    def apply(self, state: State) -> None:
        _change(state, self.counter, rolls=(*_march(state, self.counter).rolls, self.roll))


class CounterMoved(Event, frozen=True, tag="counter-moved"):
    counter: int
    tile: Hex
    launched: bool = False

    def apply(self, state: State) -> None:
        state.put(state.counters[self.counter].moved(state.turn, self.tile, self.launched))


class CounterPlaced(Event, frozen=True, tag="counter-placed"):
    """An army is put on a tile without using a move: it falls back, scatters or is picked up."""

    counter: int
    tile: Hex

    def apply(self, state: State) -> None:
        state.put(state.counters[self.counter].but(tile=self.tile))
        _change(state, self.counter, landed=False)


class CounterStopped(Event, frozen=True, tag="counter-stopped"):
    """An army gives up the moves that it has left in this turn."""

    counter: int

    def apply(self, state: State) -> None:
        _change(state, self.counter, stopped=True)


class CounterHalted(Event, frozen=True, tag="counter-halted"):
    counter: int
    until: int
    """The first turn in which it may move and attack again."""

    def apply(self, state: State) -> None:
        state.put(state.counters[self.counter].but(halted_until=self.until))


class ExtraMoveGiven(Event, frozen=True, tag="extra-move-given"):
    """An army may move once more in this turn."""

    counter: int

    def apply(self, state: State) -> None:
        extra_moves = _march(state, self.counter).extra_moves + 1
        _change(state, self.counter, extra_moves=extra_moves, stopped=False)


class PaceSet(Event, frozen=True, tag="pace-set"):
    """For this turn, an army moves on the lower or the higher of two dice."""

    counter: int
    pace: Pace | None

    def apply(self, state: State) -> None:
        _change(state, self.counter, pace=self.pace)


def _march(state: State, counter: int) -> March:
    return state.counters[counter].march(state.turn)


def _change(state: State, counter: int, **changes: Any) -> None:
    """Change an army's march in the present turn."""
    state.put(state.counters[counter].but(last_march=_march(state, counter).but(**changes)))
