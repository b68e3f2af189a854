"""Changing the size or the mission of a battle that has been declared."""

from campaign.dice import Roller
from campaign.errors import Invalid
from campaign.play import events
from campaign.play.actions.action import Action, Outcome
from campaign.play.actions.battles import require_base_points
from campaign.rules import fielded_armies
from campaign.rules.position import Position


class SetBattlePoints(Action, frozen=True, tag="set-battle-points"):
    """Play one battle at another size. Its bonuses stay as they were issued."""

    is_rerun = False  # A briefing that was issued stays as it was issued.

    battle: int
    base_points: int

    def run(self, position: Position, roller: Roller) -> Outcome:
        battle = fielded_armies.require_open(position, self.battle)
        require_base_points(self.base_points)
        if self.base_points == battle.briefing.base_points:
            raise Invalid(f"Battle {battle.id} has {self.base_points:,} base points already.")
        amended = battle.briefing.but(base_points=self.base_points)
        return Outcome(
            f"Battle {battle.id} will be played at {self.base_points:,} base points",
            [events.BriefingAmended(battle.id, amended)],
        )


class UseOwnMission(Action, frozen=True, tag="use-own-mission"):
    """The players bring their own mission. The campaign gives only the bonuses and the stakes."""

    is_rerun = False  # A briefing that was issued stays as it was issued.

    battle: int
    own: bool = True

    def run(self, position: Position, roller: Roller) -> Outcome:
        battle = fielded_armies.require_open(position, self.battle)
        if self.own == battle.briefing.own_mission:
            raise Invalid(f"That leaves battle {battle.id} as it is.")
        amended = battle.briefing.but(own_mission=self.own)
        whose = "the players' own" if self.own else "its usual"
        return Outcome(
            f"Battle {battle.id} will use {whose} mission",
            [events.BriefingAmended(battle.id, amended)],
        )
