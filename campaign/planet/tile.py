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


class Site(StrEnum):
    SPACEPORT = "spaceport"
    HIVE_CITY = "hive city"


class Building(StrEnum):
    POWER_STATION = "power station"
    SHIELD_GENERATOR = "shield generator"
    MANUFACTORUM = "manufactorum"
    COMMAND_BASTION = "command bastion"


class Tile(Value, frozen=True):
    hex: Hex
    terrain: Terrain = Terrain.PLAINS
    site: Site | None = None
    building: Building | None = None
    owner: int | None = None
    name: str = ""
    note: str = ""

    @property
    def is_hive(self) -> bool:
        return self.site is Site.HIVE_CITY

    @property
    def is_water(self) -> bool:
        return self.terrain is Terrain.WATER

    @property
    def features(self) -> tuple[Site | Building, ...]:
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
        """The reason that this tile is illegal, or None if it is legal."""
        if self.is_water and (self.owner is not None or self.features):
            return f"{self.hex} is water, which is never owned or built on."
        if self.is_hive and self.building:
            return f"{self.hex} is a hive city, which cannot also hold a {self.building}."
        return None
