"""The part of a game that both Epic systems share."""

from campaign.battle.briefing import Briefing
from campaign.battle.roll_offs import RollOff
from campaign.battle.side import Side
from campaign.battle.step import Game
from campaign.dice import Roll
from campaign.value import Value


class Working(Value, frozen=True):
    """How a tool came by its last answer, for that tool to show."""

    tool: str
    answer: str
    lines: tuple[str, ...] = ()
    rolls: tuple[Roll, ...] = ()


class EpicScaleGame(Game, frozen=True):
    turn: int = 0
    """0 while setting up."""
    over: bool = False
    deployment: RollOff | None = None
    initiative: RollOff | None = None
    """This turn's. The step that begins a turn after the first clears it."""
    working: Working | None = None

    def reserve_bonus(self, briefing: Briefing, side: Side) -> int:
        """What the scenario adds to a side's reserve rolls."""
        return 0
