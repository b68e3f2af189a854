"""What a campaign remembers of an order that is hidden until the organiser reveals it."""

from campaign.planet import Hex
from campaign.value import Value


class SealedOrder(Value, frozen=True):
    id: int
    turn: int
    empire: int
    tile: Hex
    counter: int | None = None
    """The army that moves, or None if the order is an attack."""
    from_orbit: bool = False
    """Whether the move is a launch, or the attack a Planetstrike."""
    army: int | None = None
    base_points: int | None = None
    handed_back: str = ""
    """Why it could not be carried out when it was revealed."""

    @property
    def is_move(self) -> bool:
        return self.counter is not None
