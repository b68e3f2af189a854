"""A tile, and what may stand on it."""

from enum import StrEnum

from campaign.planet.hexes import Hex
from campaign.value import Value


class Terrain(StrEnum):
    PLAINS = "plains"
    FOREST = "forest"
    DESERT = "desert"
    ICE = "ice"
    MARSH = "marsh"
    MOUNTAINS = "mountains"
    RUINS = "ruins"
    ASH_WASTES = "ash wastes"
    WATER = "water"


class Tile(Value, frozen=True):
    hex: Hex
    terrain: Terrain = Terrain.PLAINS
    site: str | None = None
    """This and `building` are names of kinds of place in the campaign's rules."""
    building: str | None = None
    owner: int | None = None
    name: str = ""
    note: str = ""

    @property
    def is_water(self) -> bool:
        return self.terrain is Terrain.WATER

    @property
    def features(self) -> tuple[str, ...]:
        """The tile's site and its building, leaving out either if it has none."""
        return tuple(feature for feature in (self.site, self.building) if feature)

    @property
    def title(self) -> str:
        """
        >>> Tile(Hex(2, 2), name="Port Kessel").title
        'Port Kessel (C2)'
        """
        return f"{self.name} ({self.hex})" if self.name else str(self.hex)

    def flaw(self) -> str | None:
        """The reason that this tile is illegal under any rules, or None."""
        if self.is_water and (self.owner is not None or self.features):
            return f"{self.hex} is water, which is never owned or built on."
        return None
