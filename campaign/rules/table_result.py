"""What a campaign remembers of a random event or a spoil."""

from campaign.dice import Dice, Roll
from campaign.planet import Hex
from campaign.rules.effects import BOUNDS, Effect, EffectKind, Reach
from campaign.rules.event_tables import Duration, Subject, TableRow
from campaign.value import Value

Choice = Hex | int
"""A tile, or the id of an army counter or of a unit."""


class TableResult(Value, frozen=True):
    """A row that an empire has rolled or been given. Editing the table later does not alter it."""

    id: int
    turn: int
    empire: int
    table: str
    row: TableRow
    rolls: tuple[Roll, ...] = ()
    """It has none if the organiser picked it."""
    battle: int | None = None
    """The battle whose spoil it is."""
    further: Roll | None = None
    choices: tuple[Choice, ...] = ()
    pending: bool = True
    """Whether it waits for a roll or a choice, and so has not been applied."""
    outcome: str = ""
    """What Hexfront did, or why it could do nothing."""
    lasts: Duration | None = None
    """None unless it has lasting effects, and after the organiser has ended them."""
    last_turn: int | None = None
    tile: Hex | None = None
    """The tile or the army counter that it stays with, if not with the whole empire."""
    counter: int | None = None

    @property
    def number(self) -> int:
        """What was rolled on the table. The two dice of a D66 are its digits."""
        return int("".join(str(roll.total) for roll in self.rolls))

    @property
    def last_turn_to_choose(self) -> int:
        """A choice is made in its own turn. A spoil comes late in one, so it has the next too."""
        return self.turn + (self.battle is not None)

    @property
    def needs_further_roll(self) -> bool:
        return bool(self.row.further_dice) and self.further is None

    @property
    def option(self) -> str:
        if not self.row.options:
            return ""
        return self.row.option(self.further.total) if self.further else self.row.options[0]

    @property
    def text(self) -> str:
        """The row's sentence, with what any further roll came to."""
        row = self.row
        if self.needs_further_roll or not (row.options or (self.further and not row.does)):
            return row.text
        rolled = self.option or (self.further and self.further.total)
        return f"{row.text} Result: {rolled}.".strip()

    @property
    def effects(self) -> tuple[Effect, ...]:
        """The row's own effects, and its sentence as a note on the briefings that it touches."""
        reach = Reach.TILE if self.row.on is Subject.TILE else Reach.ANYWHERE
        note = Effect(EffectKind.NOTE, text=self.text or self.row.name, reach=reach)
        unworded = self.row.effects and not self.row.text
        return self.own_effects if unworded else (note, *self.own_effects)

    @property
    def own_effects(self) -> tuple[Effect, ...]:
        return tuple(map(self._multiplied, self.row.effects))

    def _multiplied(self, effect: Effect) -> Effect:
        if not self.further or effect.effect not in BOUNDS or effect.uses_grid:
            return effect
        amount = Dice.parse(effect.amount).fixed
        return effect if amount is None else effect.but(amount=str(amount * self.further.total))
