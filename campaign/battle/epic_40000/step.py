"""What every step of a game of Epic 40,000 has in common."""

from campaign.battle.briefing import Briefing
from campaign.battle.epic_40000.game import EpicGame
from campaign.battle.epic_40000.morale import is_broken
from campaign.battle.side import Side
from campaign.battle.step import Game, Step, StepResult
from campaign.dice import Roller
from campaign.errors import Illegal


class EpicStep(Step, frozen=True):
    def take(self, briefing: Briefing, game: Game, roller: Roller) -> StepResult:
        if not isinstance(game, EpicGame):
            raise Illegal("That step belongs to a game of Epic 40,000.")
        title, game = self.play(briefing, game, roller)
        declared = game.declared_draw or game.declared_winner is not None
        over = declared or any(is_broken(briefing, game, side) for side in Side)
        return StepResult(title, game.but(over=over))

    def play(self, briefing: Briefing, game: EpicGame, roller: Roller) -> tuple[str, EpicGame]:
        """Take the step, and return its line for the log and the game after it."""
        raise NotImplementedError
