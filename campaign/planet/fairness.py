"""What each empire starts with, for judging whether a map is fair."""

from collections.abc import Iterable

from campaign.planet.graph import Planet
from campaign.planet.tile import Building, Site
from campaign.value import Value

ESSENTIALS: tuple[Site | Building, ...] = (Site.SPACEPORT, *Building)


class StartingTotals(Value, frozen=True):
    empire: int
    tiles: int
    features: dict[Site | Building, int]
    """How many it has of every site and building, including those of which it has none."""
    neighbours: tuple[int, ...]
    """The empires on its border."""


def starting_totals(planet: Planet, empires: Iterable[int]) -> list[StartingTotals]:
    return [_share(planet, empire) for empire in empires]


def _share(planet: Planet, empire: int) -> StartingTotals:
    owners = {tile.owner for tile in planet.frontier(empire) if tile.owner is not None}
    features: list[Site | Building] = [*Site, *Building]
    return StartingTotals(
        empire,
        tiles=len(planet.territory(empire)),
        features={feature: planet.count(empire, feature) for feature in features},
        neighbours=tuple(sorted(owners)),
    )


def gaps(planet: Planet, empires: Iterable[int]) -> dict[int, list[Site | Building]]:
    """For each empire with land, the essentials that it lacks and another empire has."""
    landed = [empire for empire in empires if planet.territory(empire)]
    lacks = {empire: lacking(planet, empire) for empire in landed}
    held = {each for each in ESSENTIALS if any(planet.count(empire, each) for empire in landed)}
    found = {empire: [each for each in lacks[empire] if each in held] for empire in landed}
    return {empire: missing for empire, missing in found.items() if missing}


def lacking(planet: Planet, empire: int) -> list[Site | Building]:
    """The essentials that an empire lacks. A hive city counts as all but a shield generator."""
    wanted = (Building.SHIELD_GENERATOR,) if planet.count(empire, Site.HIVE_CITY) else ESSENTIALS
    return [each for each in wanted if not planet.count(empire, each)]
