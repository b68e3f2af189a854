"""The organiser's options for a generated map, and the fixed numbers that decide the rest."""

from enum import StrEnum
from functools import cache
from typing import Final

from campaign import limits, shipped_tables
from campaign.errors import Invalid
from campaign.planet.hexes import Layout
from campaign.planet.tile import Terrain
from campaign.value import Value

TILES_EACH: Final = range(4, 41)
"""How many land tiles a player may be asked for."""


class Shape(StrEnum):
    CONTINENT = "continent"
    ISLANDS = "islands"
    RECTANGLE = "rectangle"


class Start(StrEnum):
    DEALT = "dealt"
    DRAFT = "draft"
    PAINT = "paint"


class MapOptions(Value, frozen=True):
    players: int
    seed: int
    shape: Shape = Shape.CONTINENT
    start: Start = Start.DEALT
    tiles_each: int | None = None
    """Land tiles a player, owned or not. None leaves it to the number of players."""
    layout: Layout = Layout.FLAT

    @property
    def land_each(self) -> int:
        """
        >>> MapOptions(8, seed=1).land_each, MapOptions(8, seed=1, tiles_each=5).land_each
        (8, 5)
        """
        if self.tiles_each is not None:
            return self.tiles_each
        return next(tiles for most, tiles in tuning().tiles_each if self.players <= most)

    def check(self) -> None:
        if not 2 <= self.players <= limits.EMPIRES:
            raise Invalid(
                f"A map is generated for 2 to {limits.EMPIRES} players, not {self.players}."
            )
        if self.land_each not in TILES_EACH:
            raise Invalid(
                f"A generated map has {TILES_EACH[0]} to {TILES_EACH[-1]} tiles a player, "
                f"not {self.land_each}."
            )


class NameParts(Value, frozen=True):
    heads: tuple[str, ...]
    tails: tuple[str, ...]
    patterns: dict[str, tuple[str, ...]]
    """The patterns for each site and each terrain."""


class Tuning(Value, frozen=True):
    """The contents of ``rules/generation.toml``, which explains each field."""

    tiles_each: tuple[tuple[int, int], ...]
    held: float
    built: float
    buildings: tuple[str, ...]
    shield: str
    port: str
    hive: str
    hive_gap: int
    aspect: float
    land_per_lake: int
    land_per_landmark: int
    cover: dict[Terrain, float]
    names: NameParts

    def held_of(self, land: int) -> int:
        """How many tiles an empire starts with, where there are `land` for each."""
        return max(1, int(land * self.held))


@cache
def tuning() -> Tuning:
    return shipped_tables.read("rules/generation.toml", Tuning)
