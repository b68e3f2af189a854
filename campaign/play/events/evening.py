"""The event that changes the record of a club night."""

from campaign.play.events.event import Event
from campaign.play.state import State
from campaign.rules.evening import Evening


class EveningSet(Event, frozen=True, tag="evening-set"):
    evening: Evening

    def apply(self, state: State) -> None:
        state.put(state.header.but(evening=self.evening))
