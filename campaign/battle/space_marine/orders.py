"""Which formations still need orders, which shoot in a phase, and which can carry others."""

from campaign.armies.formation import FormationKind
from campaign.battle.briefing import Briefing
from campaign.battle.space_marine.formations import FieldedFormation, everyone
from campaign.battle.space_marine.game import Order, Phase, SpaceMarineGame

_SHOOTING = {Phase.FIRST_FIRE: Order.FIRST_FIRE, Phase.ADVANCE_FIRE: Order.ADVANCE}
_TRANSPORTS = (
    FormationKind.VEHICLE,
    FormationKind.FLYER,
    FormationKind.SUPER_HEAVY,
    FormationKind.MEGA_TANK,
)


def without_orders(briefing: Briefing, game: SpaceMarineGame) -> list[FieldedFormation]:
    """Command units are left out, since they may wait until they move."""
    alive = (each for each in everyone(briefing, game) if each.left)
    return [each for each in alive if not each.order and not each.orders_when_moving]


def shoots_in(phase: Phase, order: Order | None) -> bool:
    """
    >>> shoots_in(Phase.ADVANCE_FIRE, Order.ADVANCE), shoots_in(Phase.MOVEMENT, None)
    (True, False)
    """
    return order is not None and order is _SHOOTING.get(phase)


def transports(briefing: Briefing, game: SpaceMarineGame) -> list[FieldedFormation]:
    """The formations that can carry another, which then shares its orders with them."""
    alive = (each for each in everyone(briefing, game) if each.left)
    return [each for each in alive if each.formation.kind in _TRANSPORTS]
