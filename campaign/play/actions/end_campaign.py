"""Ending a campaign before its last turn."""

from campaign import names
from campaign.dice import Roller
from campaign.errors import Illegal
from campaign.play import events
from campaign.play.actions.action import Action, Outcome
from campaign.rules import victory
from campaign.rules.position import Position


class EndCampaign(Action, frozen=True, tag="end-campaign"):
    """Whoever leads wins, as after the last turn. Battles that are still open are void."""

    def run(self, position: Position, roller: Roller) -> Outcome:
        position.require_running()
        if not (leaders := victory.leaders(position)):
            raise Illegal("No empire is in the campaign, so nobody can win it.")
        void = [events.BattleVoided(battle.id) for battle in position.open_battles()]
        verb = "wins" if len(leaders) == 1 else "share the victory"
        title = f"The campaign ends in turn {position.turn}"
        title += f", with {names.counted(len(void), 'battle')} void" if void else ""
        title += f": {names.listed(row.name for row in leaders)} {verb}"
        victors = tuple(empire for row in leaders for empire in row.empires)
        return Outcome(title, [*void, events.CampaignWon(victors)])
