"""An empire's armies on the map, the moves that they can make, and its sealed orders."""

from dataclasses import dataclass
from typing import Self

from campaign import names
from campaign.dice import Throw
from campaign.planet import Hex
from campaign.play.actions import Action, FinishMoving, MoveArmy, RollMove
from campaign.play.actions.sealed_orders import sealed_if_need_be
from campaign.play.actions.sealed_plan import Plan
from campaign.rules import counters, movement, sealed_orders
from campaign.rules.counter_records import ArmyCounter
from campaign.rules.movement import Reach
from campaign.rules.position import Position


@dataclass(frozen=True)
class Waiting:
    """What must happen before the turn's battles. Anybody may read it."""

    title: str
    sentence: str
    mover: int | None
    """The empire whose turn it is to move. With sealed orders, nobody waits for a turn."""
    to_reveal: bool

    @classmethod
    def of(cls, position: Position) -> Self | None:
        moving, sealed = counters.still_to_move(position), sealed_orders.waiting(position)
        if sealed or (position.settings.sealed_orders and moving):
            givers = sorted({position.name_of(order.empire) for order in sealed})
            given = f"{names.counted(len(sealed), 'order')} from {names.listed(givers)}"
            sentence = f"Sealed so far: {given}." if sealed else "No order has been sealed yet."
            return cls("Sealed orders", sentence, None, to_reveal=True)
        if not moving:
            return None
        first, *rest = map(position.name_of, moving)
        later = f", then {names.listed(rest)}" if rest else ""
        return cls("Armies are moving", f"{first} moves next{later}.", moving[0], to_reveal=False)


@dataclass(frozen=True)
class MoveChoice:
    label: str
    tile: Hex
    launch: bool
    action: Action


@dataclass(frozen=True)
class OwnArmy:
    id: int
    name: str
    leader: str
    tile: Hex
    state: str
    roll: Action | None
    """The action that rolls its move, if it may be rolled now."""
    throws: tuple[Throw, ...]
    reach: Reach | None
    """Where it can go, once its move is rolled and until it is made."""

    @classmethod
    def of(cls, position: Position, planned: Position, counter: ArmyCounter) -> Self:
        roll = sealed_if_need_be(position, RollMove(counter.id))
        can_roll = not roll.refusal(position)
        can_move = not MoveArmy(counter.id, counter.tile).refusal(planned)
        rolled = counter.march(position.turn).unused_roll if can_move else None
        return cls(
            counter.id,
            counters.name(position, counter),
            "Leader" if counter.number == 1 else "Lieutenant",
            counter.tile,
            _state(position, planned, counter),
            roll if can_roll else None,
            tuple(roll.throws(position)),
            movement.reach(planned, counter, rolled) if rolled else None,
        )

    def moves_to(self, position: Position, place: Hex) -> list[MoveChoice]:
        """Each way in which it can get to a tile now."""
        if not self.reach:
            return []
        march = f"Stay on {place}" if place == self.tile else f"March to {place}"
        ways = (
            (march, False, self.reach.on_foot),
            (f"Launch to {place}", True, self.reach.by_launch),
        )
        return [
            MoveChoice(
                label, place, launch, sealed_if_need_be(position, MoveArmy(self.id, place, launch))
            )
            for label, launch, tiles in ways
            if place in tiles
        ]


@dataclass(frozen=True)
class OwnOrder:
    id: int
    sentence: str
    problem: str
    """Why it was handed back, or would be as things stand."""
    waiting: bool


@dataclass(frozen=True)
class OwnOrders:
    """With sealed orders, only the empire's own player may be shown any of this."""

    empire: int
    plan: Plan
    sealed: bool
    sentence: str
    armies: tuple[OwnArmy, ...]
    may_finish: bool
    orders: tuple[OwnOrder, ...]

    @classmethod
    def of(cls, position: Position, empire: int) -> Self:
        plan = Plan.of(position, empire)
        own = counters.of_empire(plan.moved, empire)
        armies = tuple(OwnArmy.of(position, plan.moved, each) for each in own)
        given = (
            *sealed_orders.handed_back(position, empire),
            *sealed_orders.of_empire(position, empire),
        )
        return cls(
            empire,
            plan,
            position.settings.sealed_orders,
            _advice(position, armies),
            armies,
            not FinishMoving(empire).refusal(position),
            tuple(
                OwnOrder(
                    order.id,
                    f"{names.capitalised(sealed_orders.described(position, order))}.",
                    order.handed_back or plan.problems.get(order.id, ""),
                    not order.handed_back,
                )
                for order in given
            ),
        )

    @property
    def may_move(self) -> bool:
        return any(army.roll or army.reach for army in self.armies)

    def army(self, wanted: int | None = None) -> OwnArmy | None:
        """The army that is asked for, or else the one that is likeliest to move next."""
        return max(
            self.armies,
            key=lambda each: (each.id == wanted, bool(each.reach), bool(each.roll)),
            default=None,
        )

    @property
    def rolled(self) -> OwnArmy | None:
        return next((army for army in self.armies if army.reach), None)


def armies_on(position: Position, place: Hex) -> list[str]:
    """A line for each army on a tile. Anybody may read them."""
    return [
        counters.title(position, each)
        + (f", halted until turn {each.halted_until}" if counters.is_halted(position, each) else "")
        for each in counters.at(position, place)
    ]


def _state(position: Position, planned: Position, counter: ArmyCounter) -> str:
    march = counter.march(position.turn)
    moving = bool(counters.still_to_move(position))
    if reason := counters.why_it_stays(planned, counter):
        if counter.tile != position.counters[counter.id].tile:
            return f"It will move from {position.counters[counter.id].tile} to {counter.tile}."
        return f"It {reason}."
    if not moving:
        return "It moves again in the next turn."
    if march.unused_roll:
        return f"It may move {movement.distances(march.unused_roll)}."
    if march.pace:
        return f"It moves on the {march.pace} of two dice."
    return "It may move again." if march.moves else "It has not moved."


def _advice(position: Position, armies: tuple[OwnArmy, ...]) -> str:
    waiting = Waiting.of(position)
    if rolled := next((army for army in armies if army.reach), None):
        may_launch = rolled.reach and rolled.reach.by_launch
        launch = " It may also launch from its spaceport." if may_launch else ""
        return f"Choose where {rolled.name} goes.{launch}"
    if any(army.roll for army in armies):
        return "Roll an army's move, and then choose where it goes."
    if armies and not counters.still_to_move(position):
        return "The movement is over. Armies attack, claim and build where they stand."
    if position.settings.sealed_orders:
        return "Nobody else sees these orders until the organiser reveals them."
    if waiting:
        return waiting.sentence
    return "This empire has no army on the map."
