"""The base class of every event."""

from campaign.play.state import State
from campaign.value import Value


class Event(Value, frozen=True, tag_field="event"):
    def apply(self, state: State) -> None:
        raise NotImplementedError
