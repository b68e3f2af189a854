"""The part of a game that both Epic systems share."""

from campaign.battle.briefing import Briefing
from campaign.battle.roll_offs import RollOff
from campaign.battle.side import Side
from campaign.battle.step import Game
from campaign.dice import Roll
from campaign.value import Value


class Working(Value, frozen=True):
    """The last answer that a battle tool gave, with the lines and rolls that explain it."""

    tool: str
    answer: str
    lines: tuple[str, ...] = ()
    rolls: tuple[Roll, ...] = ()


class EpicScaleGame(Game, frozen=True):
    turn: int = 0
    """The turn is 0 while the players are setting up."""
    over: bool = False
    deployment: RollOff | None = None
    initiative: RollOff | None = None
    """The roll-off for this turn's initiative. It is cleared when any later turn begins."""
    working: Working | None = None

    def reserve_bonus(self, briefing: Briefing, side: Side) -> int:
        """What the scenario adds to a side's reserve rolls."""
        return 0
