"""Founding a campaign."""

from typing import Self

from campaign import names
from campaign.dice import Roller
from campaign.errors import Illegal
from campaign.play import events
from campaign.play.actions.action import Action, Outcome
from campaign.play.actions.edit_checks import checked_empires, checked_tiles, require_tile_limit
from campaign.play.setup import Setup
from campaign.rules import settings
from campaign.rules.position import Position
from campaign.rules.records import Header
from campaign.rules.ruleset import Ruleset


class FoundCampaign(Action, frozen=True, tag="found"):
    """Start a campaign with its map, empires and rules. This is always the first entry."""

    is_rerun = False  # Its intent is saved without the map and the rules.

    name: str
    setup: Setup
    rules: Ruleset | None = None

    def run(self, position: Position, roller: Roller) -> Outcome:
        if position.header.name:
            raise Illegal("This campaign has already been founded.")
        name = names.checked(self.name, "The campaign's name")
        empires = checked_empires(self.setup.empires)
        require_tile_limit(len(self.setup.tiles))
        rules = self.rules or Ruleset.standard()
        rules = rules.but(settings=settings.checked(rules.settings))
        tiles = checked_tiles(self.setup.tiles, {empire.id for empire in empires}, rules)
        header = Header(name, rules, self.setup.layout)
        return Outcome(
            f"{name} begins, with {names.counted(len(empires), 'empire')} "
            f"on {names.counted(len(tiles), 'tile')}",
            [
                events.CampaignFounded(header),
                *map(events.EmpireSet, empires),
                events.TilesSet(tiles),
            ],
        )

    def intent(self) -> Self:
        """Leave out the map and the rules, which the events already hold."""
        return self.but(setup=Setup(), rules=None)
