"""An empire that is about to join the campaign, and the map as it would then be."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import Self

from campaign import names
from campaign.planet import Hex, Planet
from campaign.play.actions import Join
from campaign.rules.empire import Empire
from campaign.rules.position import Position
from ui.views import tile_changes
from ui.views.colours import spare_colour
from ui.views.emblems import spare_emblem
from ui.views.map_scene import Scene


@dataclass(frozen=True)
class JoinPreview:
    scene: Scene
    labels: dict[Hex, str]
    """Each starting tile is labelled with the owner that it is taken from."""
    sentence: str

    new_features: str
    """The buildings and spaceports that are put up for the newcomer."""

    @classmethod
    def of(cls, position: Position, join: Join) -> Self:
        empire, starting = join.empire, join.starting_tiles(position)
        given = [position.planet[tile.hex] for tile in starting]
        planet = Planet([*position.planet.values(), *starting], position.planet.layout)
        built = [f"{names.a(kind)} at {place}" for place, kind in join.buildings]
        built += [f"{names.a(planet[at].site or '')} at {at}" for at in join.spaceports]
        sources = names.listed(
            f"{number} from {position.name_of(owner)}" if owner else f"{number} unowned"
            for owner, number in Counter(tile.owner for tile in given).most_common()
        )
        return cls(
            replace(
                Scene.of(position), planet=planet, empires={**position.empires, empire.id: empire}
            ),
            {tile.hex: tile_changes.was(position.empires.get(tile.owner or 0)) for tile in given},
            f"{names.counted(len(given), 'tile')}: {sources}."
            if given
            else "None. An empire with no tiles attacks at long range.",
            f"They get {names.listed(built)}." if built else "",
        )


def blank_empire(position: Position) -> Empire:
    """An empire with no name yet, and with a colour and an emblem that nobody else has."""
    others = position.empires.values()
    colour = spare_colour({each.colour for each in others})
    emblem = spare_emblem({each.emblem for each in others})
    return Empire(position.empires.next_id, "", position.rules.fallback.name, colour, emblem=emblem)
