"""What a campaign remembers of the present club night."""

from campaign.planet import Hex
from campaign.value import Value


class Table(Value, frozen=True):
    """A numbered table, with the game that is planned for it or was declared at it."""

    number: int
    attacker: int
    defender: int | None
    """It is None for a garrison."""
    battle: int | None = None
    """It is None while the game has yet to be declared."""
    kept: bool = False
    """Whether the pair stays together when the others are paired afresh."""
    tile: Hex | None = None
    """The target that the organiser chose, or None for the best one."""
    planetstrike: bool = False
    base_points: int | None = None
    """The size of the game, or None for the campaign's usual size."""

    @property
    def leads(self) -> frozenset[int]:
        return frozenset(each for each in (self.attacker, self.defender) if each is not None)


class Evening(Value, frozen=True):
    turn: int = 0
    """The turn in which it began. Ending that turn ends the evening."""
    here: tuple[int, ...] = ()
    """The empires that were ticked. Those in a battle declared tonight need no tick."""
    gone: tuple[int, ...] = ()
    """The empires that are in a battle declared tonight, and were unticked."""
    extra_games: tuple[int, ...] = ()
    """Each empire is listed once for every game that it has asked for after its first."""
    tables: tuple[Table, ...] = ()
    """The tables as they were last arranged. Battles may have been declared since."""
    first_battle: int = 1
    """The number of the first battle that could be declared during it."""
    settled_before: tuple[int, ...] = ()
    """The battles that were settled on an earlier evening of the same turn."""
