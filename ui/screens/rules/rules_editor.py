"""Applying a change made on the Rules screen, and resetting the fields if it is refused."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtWidgets import QWidget

from campaign.play.actions import Action, ChangeRules
from campaign.rules.ruleset import Ruleset
from ui.widgets.open_campaign import OpenCampaign


@dataclass(frozen=True)
class RulesEditor:
    screen: QWidget
    campaign: OpenCampaign
    restore: Callable[[], object]
    """Puts every field back to what the rules say."""
    chosen: dict[str, object]
    """For each page with a list, the entry that is open. The screen keeps it between rebuilds."""

    @property
    def rules(self) -> Ruleset:
        return self.campaign.position.rules

    def choose(self, page: str, entry: object) -> None:
        self.chosen[page] = entry
        self.restore()

    def write(self, rules: Ruleset) -> bool:
        return self.do(ChangeRules(rules))

    def do(self, action: Action) -> bool:
        done = self.campaign.do(action)
        if not done:
            self.restore()
        return done
