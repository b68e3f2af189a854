"""Events of orders that are hidden until the organiser reveals them."""

from campaign.play.events.event import Event
from campaign.play.state import State
from campaign.rules.sealed_records import SealedOrder


class OrderSealed(Event, frozen=True, tag="order-sealed"):
    order: SealedOrder

    def apply(self, state: State) -> None:
        state.put(self.order)


class OrderRemoved(Event, frozen=True, tag="order-removed"):
    """It was taken back by its owner, or carried out."""

    order: int

    def apply(self, state: State) -> None:
        state.remove(SealedOrder, self.order)


class OrderHandedBack(Event, frozen=True, tag="order-handed-back"):
    order: int
    reason: str

    def apply(self, state: State) -> None:
        state.put(state.sealed_orders[self.order].but(handed_back=self.reason))
