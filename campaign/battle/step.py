"""The base classes of a game in progress and of the steps that change it, in any system."""

from typing import NamedTuple

from campaign.battle.briefing import Briefing
from campaign.dice import Roller
from campaign.value import Value


class Game(Value, frozen=True, tag_field="game"):
    """All that is known of a battle under way. Each system has its own kind."""


class StepResult(NamedTuple):
    title: str
    """What happened, for the log."""
    game: Game


class Step(Value, frozen=True, tag_field="step"):
    def take(self, briefing: Briefing, game: Game, roller: Roller) -> StepResult:
        """Return the game after this step, or raise a `Refusal`.

        Whether a step is refused never depends on how its dice fall.
        """
        raise NotImplementedError
