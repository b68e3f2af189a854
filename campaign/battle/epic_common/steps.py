"""The rolls on which a campaign's bonuses act at Epic scale."""

from campaign import names
from campaign.battle import roll_offs
from campaign.battle.briefing import Briefing
from campaign.battle.epic_common.game import EpicScaleGame, Working
from campaign.battle.forty_k import reserves
from campaign.battle.roll_offs import Contest, RollOff
from campaign.battle.side import Side
from campaign.battle.step import Game, Step, StepResult
from campaign.dice import Roller
from campaign.errors import Illegal


def bonus(briefing: Briefing, game: EpicScaleGame, side: Side, contest: Contest) -> int:
    """What a side adds to a roll-off. The first-turn bonus counts only in the first turn."""
    spent = contest is Contest.FIRST_TURN and game.turn > 1
    return 0 if spent else roll_offs.bonus(briefing, side, contest)


def roll_off(game: EpicScaleGame, contest: Contest) -> RollOff | None:
    return game.deployment if contest is Contest.DEPLOYMENT else game.initiative


class RollFor(Step, frozen=True, tag="epic-roll-off"):
    """Roll off for deployment or, with `Contest.FIRST_TURN`, for this turn's initiative."""

    contest: Contest

    def take(self, briefing: Briefing, game: Game, roller: Roller) -> StepResult:
        game = _epic_scale(game)
        prize = "deployment" if self.contest is Contest.DEPLOYMENT else "initiative"
        bonuses = {side: bonus(briefing, game, side, self.contest) for side in Side}
        title, made = roll_offs.roll(briefing, roll_off(game, self.contest), prize, bonuses, roller)
        return StepResult(title, game.but(**{prize: made}))


class RollReserve(Step, frozen=True, tag="epic-reserve"):
    side: Side
    name: str = "A unit"

    def take(self, briefing: Briefing, game: Game, roller: Roller) -> StepResult:
        game, name = _epic_scale(game), names.checked(self.name, "A unit's name")
        extra = game.reserve_bonus(briefing, self.side)
        needed = reserves.needed(briefing, self.side, game.turn, extra)
        if needed is None:
            raise Illegal(f"No reserves arrive in turn {game.turn or 1}.")
        rolls = () if needed == reserves.AUTOMATIC else (roller.roll(reserves.DICE, name),)
        arrives = all(roll.total >= needed for roll in rolls)
        answer = f"{name} {'arrives' if arrives else 'does not arrive'}"
        working = Working("reserves", answer, (f"Needed {needed}+" if rolls else "No roll",), rolls)
        return StepResult(answer, game.but(working=working))


def _epic_scale(game: Game) -> EpicScaleGame:
    if not isinstance(game, EpicScaleGame):
        raise Illegal("That step belongs to a game at Epic scale.")
    return game
