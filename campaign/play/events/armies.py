"""Events that change armies and their veterans."""

from campaign.armies import Army, Unit
from campaign.play.events.event import Event
from campaign.play.state import State
from campaign.rules.records import Training


class ArmySet(Event, frozen=True, tag="army-set"):
    army: Army

    def apply(self, state: State) -> None:
        state.put(self.army)


class UnitSet(Event, frozen=True, tag="unit-set"):
    army: int
    unit: Unit

    def apply(self, state: State) -> None:
        state.put(state.armies[self.army].with_unit(self.unit))


class Trained(Event, frozen=True, tag="trained"):
    """A training was rolled for, or its skill was settled."""

    training: Training

    def apply(self, state: State) -> None:
        state.put(self.training)
