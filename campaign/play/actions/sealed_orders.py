"""Giving orders in secret, taking them back, and revealing them.

Until an order is revealed, no title says what it is. A correction keeps these entries as they are,
since the reason for a conflict would give the order away. It is checked when it is revealed.
"""

from collections.abc import Iterator
from typing import ClassVar

from campaign.dice import Roller
from campaign.errors import Illegal
from campaign.planet import Hex
from campaign.play import events
from campaign.play.actions.action import Action, Outcome
from campaign.play.actions.battles import DeclareAttack
from campaign.play.actions.marching import EndMovement, MoveArmy, RollMove
from campaign.play.actions.sealed_plan import Plan, as_action
from campaign.rules import counters, movement, sealed_orders
from campaign.rules.position import Position
from campaign.rules.sealed_records import SealedOrder


class RollSealedMove(Action, frozen=True, tag="roll-sealed-move"):
    """Roll an army's move without saying which army it is. The roll cannot be taken back."""

    is_rerun: ClassVar[bool] = False

    counter: int

    def run(self, position: Position, roller: Roller) -> Outcome:
        sealed_orders.require_sealing(position)
        empire = counters.require_on_map(position, self.counter).empire
        rolled = RollMove(self.counter).run(Plan.of(position, empire).moved, roller)
        return Outcome(f"{position.name_of(empire)} rolls for a sealed order", rolled.events)


class SealMove(Action, frozen=True, tag="seal-move"):
    is_rerun: ClassVar[bool] = False

    counter: int
    tile: Hex
    launch: bool = False

    def run(self, position: Position, roller: Roller) -> Outcome:
        sealed_orders.require_sealing(position)
        empire = counters.require_on_map(position, self.counter).empire
        planned = Plan.of(position, empire).moved
        counter = movement.require_turn(planned, self.counter)
        launched = movement.require_reach(planned, counter, self.tile, launch=self.launch)
        order = _new_order(position, empire, self.tile)
        return _sealed(position, order.but(counter=counter.id, from_orbit=launched))


class SealAttack(Action, frozen=True, tag="seal-attack"):
    """Any dice in its briefing are rolled when it is revealed."""

    is_rerun: ClassVar[bool] = False

    attacker: int
    tile: Hex
    planetstrike: bool = False
    army: int | None = None
    base_points: int | None = None

    def run(self, position: Position, roller: Roller) -> Outcome:
        sealed_orders.require_sealing(position)
        name = position.empire(self.attacker).name
        given = sealed_orders.of_empire(position, self.attacker)
        if any(each.tile == self.tile and not each.is_move for each in given):
            raise Illegal(f"{name} has sealed an attack on {self.tile} already.")
        terms = (self.planetstrike, self.army, self.base_points)
        DeclareAttack(self.attacker, self.tile, *terms).preview(
            Plan.of(position, self.attacker).at_war
        )
        order = _new_order(position, self.attacker, self.tile)
        return _sealed(
            position,
            order.but(from_orbit=self.planetstrike, army=self.army, base_points=self.base_points),
        )


class TakeBackOrder(Action, frozen=True, tag="take-back-order"):
    """A move takes with it that army's later moves, and the attack at the end of any of them."""

    is_rerun: ClassVar[bool] = False

    empire: int
    order: int

    def run(self, position: Position, roller: Roller) -> Outcome:
        first = sealed_orders.require_waiting(position, self.order, self.empire)
        later = [e for e in sealed_orders.of_empire(position, self.empire) if e.id > first.id]
        gone = [first]
        if first.is_move:
            gone += [each for each in later if each.counter == first.counter]
            ends = {each.tile for each in gone}
            gone += [each for each in later if not each.is_move and each.tile in ends]
        return Outcome(
            f"{position.name_of(self.empire)} takes back a sealed order",
            [events.OrderRemoved(each.id) for each in gone],
        )


class RevealOrder(Action, frozen=True, tag="reveal-order"):
    order: int

    def run(self, position: Position, roller: Roller) -> Outcome:
        order = sealed_orders.require_waiting(position, self.order)
        title, happened = as_action(order).run(position, roller)
        return Outcome(title, [*happened, events.OrderRemoved(order.id)])


class HandBackOrder(Action, frozen=True, tag="hand-back-order"):
    """Reveal an order that is no longer legal."""

    is_rerun: ClassVar[bool] = False

    order: int

    def run(self, position: Position, roller: Roller) -> Outcome:
        order = sealed_orders.require_waiting(position, self.order)
        reason = as_action(order).refusal(position)
        if reason is None:
            raise Illegal("That order is legal, so it is carried out.")
        name, what = position.name_of(order.empire), sealed_orders.described(position, order)
        return Outcome(
            f"The order of {name} to {what} is handed back. {reason.removesuffix('.')}",
            [events.OrderHandedBack(order.id, reason)],
        )


def sealed_if_need_be(position: Position, action: RollMove | MoveArmy | DeclareAttack) -> Action:
    """An empire's order as it is given in this campaign: openly, or sealed."""
    if not position.settings.sealed_orders:
        return action
    match action:
        case RollMove(counter):
            return RollSealedMove(counter)
        case MoveArmy(counter, tile, launch):
            return SealMove(counter, tile, launch)
        case DeclareAttack(attacker, tile, planetstrike, army, base_points):
            return SealAttack(attacker, tile, planetstrike, army, base_points)


def revealing(position: Position) -> Iterator[Action]:
    """The actions that reveal every order. Each must be done before the next is asked for.

    Armies that have been given no move stay where they are.
    """
    while True:
        order = sealed_orders.next_to_reveal(position)
        if not (order and order.is_move) and counters.still_to_move(position):
            yield EndMovement()
        elif order is None:
            return
        elif RevealOrder(order.id).refusal(position):
            yield HandBackOrder(order.id)
        else:
            yield RevealOrder(order.id)


def _new_order(position: Position, empire: int, place: Hex) -> SealedOrder:
    return SealedOrder(position.sealed_orders.next_id, position.turn, empire, place)


def _sealed(position: Position, order: SealedOrder) -> Outcome:
    title = f"{position.name_of(order.empire)} gives a sealed order"
    return Outcome(title, [events.OrderSealed(order)])
