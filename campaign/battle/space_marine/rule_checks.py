"""Questions that come up at the table, each answered with its rule."""

from typing import NamedTuple

from campaign.battle.space_marine.game import Order
from campaign.errors import Invalid


class Verdict(NamedTuple):
    allowed: bool
    answer: str
    rule: str


def transport_orders(*, command_vehicle: bool, command_infantry: bool, dead: bool) -> Verdict:
    """Whether a transport's orders wait until it moves.

    `dead` says whether its command infantry is dead.
    """
    if dead:
        rule = "With its command infantry dead, the transport is no longer a command unit."
        return Verdict(False, "Place its orders with the rest", rule)
    if command_vehicle or command_infantry:
        rule = "Transport and passengers share orders, and one of them is a command unit."
        return Verdict(True, "Place their orders when they move", rule)
    return Verdict(False, "Place their orders with the rest", "The two share one order.")


def transport_move(*, unloaded: bool) -> Verdict:
    if unloaded:
        return Verdict(
            False, "It moves no further", "Unloading ends a vehicle's move for the turn."
        )
    return Verdict(True, "It may move", "Once it unloads, its move is over for the turn.")


def catch_us_later(models: int, pinned: int) -> Verdict:
    """Whether a unit may move on without those of its models that are pinned in melee."""
    if not 0 <= pinned <= models:
        raise Invalid(f"A unit of {models} cannot have {pinned} pinned.")
    if not pinned:
        return Verdict(True, "The unit may move", "Nobody is pinned.")
    if pinned * 2 >= models:
        return Verdict(False, "The unit is held", f"{pinned} of {models} is not under half.")
    rule = (
        f"{pinned} of {models} is under half. Those left behind test morale as the melee starts, "
        "and once free must regain coherency as soon as they can."
    )
    return Verdict(True, "The rest may move on", rule)


def indirect_fire(order: Order | None, *, engaged: bool, fire_control_hit: bool = False) -> Verdict:
    """Whether a unit may call indirect fire.

    `order` and `engaged` describe the unit that calls, and `fire_control_hit` the one that fires.
    """
    bars = {
        "An engaged unit cannot call it.": engaged,
        "A unit on Fall Back cannot call it.": order is Order.FALL_BACK,
        "A mega tank whose fire control is hit never fires indirectly.": fire_control_hit,
    }
    if reasons := [reason for reason, applies in bars.items() if applies]:
        return Verdict(False, "No indirect fire", " ".join(reasons))
    return Verdict(True, "It may call the fire", "The unit is unengaged and not on Fall Back.")
