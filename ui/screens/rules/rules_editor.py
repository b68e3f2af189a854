"""Applying a change made on the Rules screen, and resetting the fields if it is refused."""

from collections.abc import Callable
from dataclasses import dataclass

from campaign.play.actions import Action, ChangeRules
from campaign.rules.ruleset import Ruleset
from ui.widgets.open_campaign import OpenCampaign


@dataclass(frozen=True)
class RulesEditor:
    campaign: OpenCampaign
    restore: Callable[[], object]
    """Puts every field back to what the rules say."""

    @property
    def rules(self) -> Ruleset:
        return self.campaign.position.rules

    def write(self, rules: Ruleset) -> bool:
        return self.do(ChangeRules(rules))

    def do(self, action: Action) -> bool:
        done = self.campaign.do(action)
        if not done:
            self.restore()
        return done
