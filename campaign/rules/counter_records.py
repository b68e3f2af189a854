"""What a campaign remembers of its marching armies."""

from enum import StrEnum
from typing import Self

from campaign.dice import Roll
from campaign.planet import Hex
from campaign.value import Value


class Pace(StrEnum):
    """Which of two dice an army moves on, when something has slowed or hurried it."""

    LOWER = "lower"
    HIGHER = "higher"


class MoveRoll(Value, frozen=True):
    """The dice that count for one move."""

    anywhere: Roll
    own_land: Roll


class March(Value, frozen=True):
    """An army's movement in one turn."""

    turn: int = 0
    rolls: tuple[MoveRoll, ...] = ()
    moves: int = 0
    extra_moves: int = 0
    pace: Pace | None = None
    landed: bool = False
    """Whether its last move was a launch from a spaceport."""
    stopped: bool = False
    """Whether it has given up any moves that it had left."""

    @property
    def unused_roll(self) -> MoveRoll | None:
        return self.rolls[self.moves] if self.moves < len(self.rolls) else None


class ArmyCounter(Value, frozen=True):
    """An army on the map. An empire's first counter fights with its first army list, and so on."""

    id: int
    empire: int
    number: int
    """1 for the leader's army, and 2 onwards for the lieutenants'."""
    tile: Hex
    halted_until: int = 0
    """The first turn in which it may move and attack again."""
    last_march: March = March()

    def march(self, turn: int) -> March:
        return self.last_march if self.last_march.turn == turn else March(turn)

    def moved(self, turn: int, place: Hex, launched: bool) -> Self:
        march = self.march(turn)
        landed = launched or (march.landed and place == self.tile)
        return self.but(tile=place, last_march=march.but(moves=march.moves + 1, landed=landed))


class Movement(Value, frozen=True):
    """The part of a turn in which armies move."""

    turn: int = 0
    tie_order: tuple[int, ...] = ()
    """The order in which empires of the same size move. It is drawn as the turn begins."""
    ended: bool = False
    """Whether the organiser has ended it, with armies still to move."""
