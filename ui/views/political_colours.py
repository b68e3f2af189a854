"""The colours of the political map, on which empires are bright and all else is muted."""

from functools import lru_cache

from campaign.planet import Terrain
from campaign.rules.empire import Empire
from ui.views import colours

CHANGED = "#ffe14d"
SEA = "#1a2c42"

_DARKEST_EMPIRE = 125

# These are darker than every empire, so free land stands apart in grey too.
_GROUNDS = {
    Terrain.PLAINS: "#4b5750",
    Terrain.FOREST: "#3f514b",
    Terrain.DESERT: "#5c5a51",
    Terrain.ICE: "#56616c",
    Terrain.MARSH: "#445354",
    Terrain.MOUNTAINS: "#525359",
    Terrain.RUINS: "#4e505d",
    Terrain.ASH_WASTES: "#47474e",
    Terrain.WATER: SEA,
}


def fill(terrain: Terrain, owner: Empire | None) -> str:
    return territory(owner) if owner else _GROUNDS[terrain]


def territory(empire: Empire) -> str:
    return _bright_enough(empire.colour)


@lru_cache(maxsize=256)
def _bright_enough(chosen: str) -> str:
    """A dark colour is lightened, or it would swallow its frontier and pass for free land."""
    colour = colours.checked(chosen)
    if (brightness := colours.brightness(colour)) >= _DARKEST_EMPIRE:
        return colour
    return colours.mixed(colour, colours.LIGHT, (_DARKEST_EMPIRE - brightness) / (255 - brightness))


def faint_on(colour: str) -> str:
    """For the emblems that repeat across a territory, which must not compete with its name."""
    return colours.mixed(colour, colours.DARK, 0.45)
