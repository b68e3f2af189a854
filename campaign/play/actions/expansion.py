"""An empire's expansion after a battle: claiming a tile or putting up a building."""

from campaign.dice import Roller
from campaign.planet import Building, Hex
from campaign.play import events
from campaign.play.actions.action import Action, Outcome
from campaign.rules import expansion
from campaign.rules.position import Position
from campaign.rules.records import Expansion


class Claim(Action, frozen=True, tag="claim"):
    empire: int
    tile: Hex

    def run(self, position: Position, roller: Roller) -> Outcome:
        expansion.require_claimable(position, self.empire, self.tile)
        title = f"{position.name_of(self.empire)} claims {position.planet[self.tile].title}"
        return Outcome(title, [_expanded(position, self.empire, self.tile, None)])


class Build(Action, frozen=True, tag="build"):
    empire: int
    tile: Hex
    building: Building

    def run(self, position: Position, roller: Roller) -> Outcome:
        expansion.require_buildable(position, self.empire, self.tile, self.building)
        tile = position.planet[self.tile]
        title = f"{position.name_of(self.empire)} builds a {self.building} on {tile.title}"
        if tile.building:
            title += f", in place of its {tile.building}"
        return Outcome(title, [_expanded(position, self.empire, self.tile, self.building)])


def _expanded(
    position: Position, empire: int, place: Hex, building: Building | None
) -> events.Expanded:
    return events.Expanded(
        Expansion(position.expansions.next_id, position.turn, empire, place, building)
    )
