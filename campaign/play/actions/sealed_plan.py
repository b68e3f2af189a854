"""The campaign as one empire expects it to be, once its own sealed orders are carried out."""

from copy import copy
from typing import NamedTuple, Self

from campaign.errors import Refusal
from campaign.play.actions.battles import DeclareAttack
from campaign.play.actions.marching import MoveArmy
from campaign.rules import movement, sealed_orders
from campaign.rules.position import Position
from campaign.rules.sealed_records import SealedOrder


class Plan(NamedTuple):
    """Only the empire's own player may be shown anything that is worked out from this."""

    moved: Position
    """After its moves. Its next move is checked against this."""
    at_war: Position
    """After the end of the movement, and its attacks. Its next attack is checked against this."""
    problems: dict[int, str]
    """Why each order that has become illegal would be handed back, by its id."""

    @classmethod
    def of(cls, position: Position, empire: int) -> Self:
        """Without sealed orders, both positions are the present one."""
        orders = sealed_orders.of_empire(position, empire)
        if not (orders or position.settings.sealed_orders):
            return cls(position, position, {})
        moved = copy(position)
        moved.counters = position.counters.copy()
        at_war = copy(moved)
        at_war.battles = position.battles.copy()
        ended = position.header.movement.but(turn=position.turn, ended=True)
        at_war.header = position.header.but(movement=ended)
        problems = {}
        for order in sorted(orders, key=lambda each: not each.is_move):
            try:
                _carry_out(as_action(order), moved, at_war)
            except Refusal as refusal:
                problems[order.id] = str(refusal)
        return cls(moved, at_war, problems)


def as_action(order: SealedOrder) -> MoveArmy | DeclareAttack:
    """What an order asks for."""
    if order.counter is not None:
        return MoveArmy(order.counter, order.tile, order.from_orbit)
    return DeclareAttack(order.empire, order.tile, order.from_orbit, order.army, order.base_points)


def _carry_out(action: MoveArmy | DeclareAttack, moved: Position, at_war: Position) -> None:
    if isinstance(action, DeclareAttack):
        battle = action.preview(at_war)
        at_war.battles.put(battle.id, battle)
    else:
        counter = movement.require_turn(moved, action.counter)
        launched = movement.require_reach(moved, counter, action.tile, launch=action.launch)
        moved.counters.put(counter.id, counter.moved(moved.turn, action.tile, launched))
