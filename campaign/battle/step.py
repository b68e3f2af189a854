"""A game in progress moves on by steps, whatever its system."""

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
        """The game after this step, or a `Refusal`, which never depends on how dice fall."""
        raise NotImplementedError
