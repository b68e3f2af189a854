"""The colours of the political map, on which empires are bright and all else is muted."""

from campaign.planet import Terrain
from campaign.rules.empire import Empire
from ui.views import colours

CHANGED = "#ffe14d"
SEA = "#1a2c42"

# These are darker than every usual empire colour, so free land stands apart in grey too.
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
    return colours.checked(owner.colour) if owner else _GROUNDS[terrain]


def faint_on(colour: str) -> str:
    """For the emblems that repeat across a territory, which must not compete with its name."""
    return colours.mixed(colour, colours.legible_on(colour), 0.5)
