"""The tables of random events and spoils, as the rules hold them."""

import re
from enum import StrEnum
from itertools import groupby, pairwise
from typing import Annotated, Final

from msgspec import Meta

from campaign import names
from campaign.dice import Dice, Throw
from campaign.errors import Invalid
from campaign.rules.effects import Effect
from campaign.value import Value

D66: Final = "D66"
MOST_TABLES: Final = 20
MOST_TURNS: Final = 99

_SPAN = re.compile(r"(\d{1,4})(?: ?(?:-|to) ?(\d{1,4}))?", re.ASCII)


class When(StrEnum):
    """Who rolls on a table, and when."""

    TURN = "turn"
    WINNER = "winner"
    LOSER = "loser"
    BY_HAND = "by hand"

    @property
    def after_a_battle(self) -> bool:
        return self in (When.WINNER, When.LOSER)


class Change(StrEnum):
    """What Hexfront does to the campaign for a row."""

    GAIN_TILE = "gain_tile"
    TAKE_TILE = "take_tile"
    LOSE_TILE = "lose_tile"
    NEUTRALISE_TILE = "neutralise_tile"
    GAIN_BUILDING = "gain_building"
    TAKE_BUILDING = "take_building"
    LOSE_BUILDING = "lose_building"
    REMOVE_BUILDING = "remove_building"
    MAKE_VETERAN = "make_veteran"
    COMMANDER_SKILL = "commander_skill"
    MOVE_ARMY = "move_army"
    MOVE_ENEMY_ARMY = "move_enemy_army"
    SCATTER_ARMY = "scatter_army"
    HALT_ARMY = "halt_army"
    SLOW_ARMIES = "slow_armies"
    SPEED_ARMIES = "speed_armies"


ON_BUILDINGS: Final = (
    Change.GAIN_BUILDING,
    Change.TAKE_BUILDING,
    Change.LOSE_BUILDING,
    Change.REMOVE_BUILDING,
)
ON_UNITS: Final = (Change.MAKE_VETERAN, Change.COMMANDER_SKILL)
BY_DISTANCE: Final = (Change.MOVE_ENEMY_ARMY, Change.SCATTER_ARMY)
LASTING: Final = (Change.HALT_ARMY, Change.SLOW_ARMIES, Change.SPEED_ARMIES)


class Subject(StrEnum):
    """What a row's effects and its sentence stay with."""

    EMPIRE = "empire"
    ARMY = "army"
    TILE = "tile"


class Chooser(StrEnum):
    PLAYER = "player"
    OPPONENT = "opponent"
    ORGANISER = "organiser"
    RANDOM = "random"
    NEAREST = "nearest"
    """Nobody: it is whatever is nearest to the battle."""


class Duration(StrEnum):
    TURN = "turn"
    SEASON = "season"
    NEXT_BATTLE = "next battle"
    REMATCH = "rematch"
    """The next battle against the same opponent."""
    CAMPAIGN = "campaign"


FOR_ONE_BATTLE: Final = (Duration.NEXT_BATTLE, Duration.REMATCH)


class TableRow(Value, frozen=True):
    name: str
    roll: str = ""
    """The results that it covers, such as ``4``, ``36-66`` or ``2, 12``."""
    text: str = ""
    does: Change | None = None
    effects: tuple[Effect, ...] = ()
    on: Subject = Subject.EMPIRE
    chooser: Chooser = Chooser.PLAYER
    lasts: Duration | None = None
    turns: Annotated[int, Meta(ge=1, le=MOST_TURNS)] = 1
    """How many turns `Duration.TURN` means, counting the present one."""
    building: str = ""
    """The kind of building that it is about, or else any."""
    dice: str = ""
    """A further roll. It picks one of `options`, or is a distance, or multiplies the effects."""
    options: tuple[str, ...] = ()
    """The skills or other outcomes that share the faces of the further die."""

    @property
    def duration(self) -> Duration | None:
        """None for a row that is over once it has been applied."""
        return self.lasts or (Duration.TURN if self.effects or self.does in LASTING else None)

    @property
    def further_dice(self) -> str:
        return self.dice or (f"D{len(self.options)}" if self.options[1:] else "")

    def option(self, face: int) -> str:
        """
        >>> row = TableRow("Reward", dice="D6", options=("an upgrade", "a rule"))
        >>> row.option(3), row.option(4)
        ('an upgrade', 'a rule')
        """
        return self.options[(face - 1) * len(self.options) // Dice.parse(self.further_dice).sides]


class EventTable(Value, frozen=True):
    """Its name is its key in `Ruleset.tables`. One that is picked from by hand is never rolled."""

    when: When = When.TURN
    die: str = "D6"
    rows: tuple[TableRow, ...] = ()

    @property
    def is_d66(self) -> bool:
        return names.fold(self.die) == D66.lower()

    @property
    def results(self) -> list[int]:
        """All that the die can come to.

        >>> EventTable(die="D66").results[4:8], EventTable(die="2D6").results[0]
        ([15, 16, 21, 22], 2)
        """
        if self.is_d66:
            return [10 * tens + units for tens in range(1, 7) for units in range(1, 7)]
        dice = Dice.parse(self.die)
        if not dice.number or dice.sign < 0 or dice.plus:
            raise Invalid("This should be dice such as D6, 2D6 or D66.")
        return list(range(dice.number, dice.number * dice.sides + 1))

    def throws(self, name: str) -> tuple[Throw, ...]:
        if self.is_d66:
            return Throw(f"{name}, tens", "D6"), Throw(f"{name}, units", "D6")
        return (Throw(name, self.die),)

    def covered_by(self, row: TableRow) -> list[int]:
        """
        >>> EventTable(die="D66").covered_by(TableRow("Storm", "15–22, 66"))
        [15, 16, 21, 22, 66]
        """
        results, covered = self.results, set[int]()
        for part in names.fold(row.roll).split(","):
            if not (span := _SPAN.fullmatch(part.strip())):
                raise Invalid('This should be a result such as "4", or a range such as "1-3".')
            low, high = int(span[1]), int(span[2] or span[1])
            if stray := [end for end in (low, high) if end not in results]:
                raise Invalid(f"{self.die.upper()} never comes to {stray[0]}.")
            if low > high:
                raise Invalid("A range gives its lower number first.")
            covered.update(results[results.index(low) : results.index(high) + 1])
        return sorted(covered)

    def row_for(self, result: int) -> TableRow:
        return next(row for row in self.rows if result in self.covered_by(row))

    def spread_evenly(self) -> "EventTable":
        """The table with the die shared among its rows, in their order.

        >>> rows = tuple(map(TableRow, "ABCD"))
        >>> [row.roll for row in EventTable(rows=rows).spread_evenly().rows]
        ['1', '2-3', '4', '5-6']
        """
        results, count = self.results, len(self.rows)
        cuts = [len(results) * index // count for index in range(count + 1)] if count else []
        shares = (self.spans(results[start:end]) for start, end in pairwise(cuts))
        rows = (row.but(roll=share) for row, share in zip(self.rows, shares, strict=True))
        return self.but(rows=tuple(rows))

    def spans(self, some: list[int]) -> str:
        """Some of the die's results, as a row writes them.

        >>> EventTable(die="D66").spans([11, 15, 16, 21])
        '11, 15-21'
        """
        runs = (
            list(run) for inside, run in groupby(self.results, set(some).__contains__) if inside
        )
        return ", ".join(f"{run[0]}-{run[-1]}" if run[1:] else str(run[0]) for run in runs)
