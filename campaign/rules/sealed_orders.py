"""Which orders are sealed, and the order in which they are revealed.

No other rule reads them, so no refusal, target or briefing can give one away.
"""

from campaign.errors import Illegal
from campaign.rules import counters
from campaign.rules.position import Position
from campaign.rules.sealed_records import SealedOrder


def of_empire(position: Position, empire: int) -> list[SealedOrder]:
    """An empire's orders that have yet to be revealed, as it gave them."""
    return [order for order in waiting(position) if order.empire == empire]


def waiting(position: Position) -> list[SealedOrder]:
    given = () if position.header.victors else position.sealed_orders.labelled(position.turn)
    return [order for order in given if not order.handed_back]


def handed_back(position: Position, empire: int) -> list[SealedOrder]:
    given = position.sealed_orders.labelled(position.turn)
    return [order for order in given if order.handed_back and order.empire == empire]


def next_to_reveal(position: Position) -> SealedOrder | None:
    """Moves come first, one army at a time, and then attacks. The smallest empire leads."""
    places = {empire: place for place, empire in enumerate(counters.turn_order(position))}

    def precedence(order: SealedOrder) -> tuple[bool, int, int]:
        rounds = counters.moves_made(position, order.empire) if order.is_move else 0
        return not order.is_move, rounds, places.get(order.empire, len(places))

    return min(waiting(position), key=precedence, default=None)


def require_sealing(position: Position) -> None:
    if not position.settings.sealed_orders:
        raise Illegal('Orders are given openly in this campaign: "Sealed orders" is switched off.')


def require_waiting(position: Position, order_id: int, empire: int | None = None) -> SealedOrder:
    """Another empire's order is refused in the same words as one that was never given."""
    for order in waiting(position):
        if order.id == order_id and empire in (None, order.empire):
            return order
    raise Illegal("There is no such sealed order. It may have been taken back or revealed.")


def described(position: Position, order: SealedOrder) -> str:
    """Such as ``attack Port Kessel (C2)``. Only its owner may read this before it is revealed."""
    place = position.planet[order.tile].title if order.tile in position.planet else order.tile
    if counter := position.counters.get(order.counter or 0):
        verb = "launch" if order.from_orbit else "march"
        return f"{verb} {counters.name(position, counter)} to {place}"
    return f"{'launch a Planetstrike on' if order.from_orbit else 'attack'} {place}"
