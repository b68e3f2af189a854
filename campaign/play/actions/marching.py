"""Moving the armies on the map."""

from campaign.dice import Roller
from campaign.errors import Illegal, Invalid
from campaign.planet import Hex
from campaign.play import events
from campaign.play.actions.action import Action, Outcome
from campaign.play.actions.edit_checks import by_organiser
from campaign.rules import counters, movement
from campaign.rules.position import Position


class RollMove(Action, frozen=True, tag="roll-move"):
    """Roll an army's move. The dice are saved, so a tile that is refused is no second roll."""

    counter: int

    def run(self, position: Position, roller: Roller) -> Outcome:
        counter = movement.require_turn(position, self.counter)
        title = counters.title(position, counter)
        if earlier := counter.march(position.turn).unused_roll:
            raise Illegal(f"{title} has rolled its move already: {movement.distances(earlier)}.")
        rolled = movement.roll(position, counter, roller)
        return Outcome(
            f"{title} may move {movement.distances(rolled)}",
            [events.MoveRolled(counter.id, rolled)],
        )


class MoveArmy(Action, frozen=True, tag="move-army"):
    """Make the move that has been rolled. An army may also stay on its tile."""

    counter: int
    tile: Hex
    launch: bool = False
    """Whether it launches from its spaceport even to a tile that it could march to."""

    def run(self, position: Position, roller: Roller) -> Outcome:
        counter = movement.require_turn(position, self.counter)
        launched = movement.require_reach(position, counter, self.tile, launch=self.launch)
        if self.tile == counter.tile:
            what = "stays on"
        else:
            what = f"{'launches' if launched else 'marches'} from {counter.tile} to"
        return Outcome(
            f"{counters.title(position, counter)} {what} {position.planet[self.tile].title}",
            [events.CounterMoved(counter.id, self.tile, launched)],
        )


class FinishMoving(Action, frozen=True, tag="finish-moving"):
    """An empire gives up the moves that it has left. It need not wait for its turn to do so."""

    empire: int

    def run(self, position: Position, roller: Roller) -> Outcome:
        counters.require_marching(position)
        name = position.empire(self.empire).name
        if position.settings.sealed_orders:
            raise Illegal("With sealed orders, an army that is given no move stays where it is.")
        if self.empire not in counters.still_to_move(position):
            raise Illegal(f"{name} has no army left to move in this turn.")
        stopped = [
            events.CounterStopped(each.id) for each in counters.of_empire(position, self.empire)
        ]
        return Outcome(f"{name} moves no more armies in this turn", stopped)


class EndMovement(Action, frozen=True, tag="end-movement"):
    """Every army that has not moved stays where it is, so that war can be declared."""

    def run(self, position: Position, roller: Roller) -> Outcome:
        counters.require_marching(position)
        if not counters.still_to_move(position):
            raise Illegal(f"The movement of turn {position.turn} is over.")
        ended = position.header.movement.but(turn=position.turn, ended=True)
        return Outcome(
            by_organiser(f"ends the movement of turn {position.turn}"), [events.MovementSet(ended)]
        )


class PlaceArmy(Action, frozen=True, tag="place-army"):
    """The organiser puts an army on any land, which uses none of its moves."""

    counter: int
    tile: Hex

    def run(self, position: Position, roller: Roller) -> Outcome:
        counter, tile = counters.require_on_map(position, self.counter), position.tile(self.tile)
        title = counters.title(position, counter)
        if tile.is_water:
            raise Illegal(f"{self.tile} is water, which no army enters.")
        if self.tile == counter.tile:
            raise Invalid(f"{title} is on {self.tile} already.")
        if battle := counters.open_attack(position, counter):
            raise Illegal(f"{title} is fighting battle {battle.id}.")
        return Outcome(
            by_organiser(f"puts {title} on {tile.title}"),
            [events.CounterPlaced(counter.id, self.tile)],
        )
