"""An empire's expansion after a battle: claiming a tile or putting up a building."""

from campaign import names
from campaign.dice import Roller
from campaign.planet import Hex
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
        return Outcome(title, [events.Expanded(_expansion(position, self.empire, self.tile))])


class Build(Action, frozen=True, tag="build"):
    empire: int
    tile: Hex
    building: str
    """A kind of place that players may build, which may be a site."""

    def run(self, position: Position, roller: Roller) -> Outcome:
        expansion.require_buildable(position, self.empire, self.tile, self.building)
        tile = position.planet[self.tile]
        layer = position.rules.place_kinds.layer(self.building)
        title = f"{position.name_of(self.empire)} builds {names.a(self.building)} on {tile.title}"
        if replaced := getattr(tile, layer):
            title += f", in place of its {replaced}"
        built = _expansion(position, self.empire, self.tile).but(**{layer: self.building})
        return Outcome(title, [events.Expanded(built)])


def _expansion(position: Position, empire: int, place: Hex) -> Expansion:
    return Expansion(position.expansions.next_id, position.turn, empire, place)
