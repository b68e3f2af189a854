"""What an empire owns, counted as the rules count it."""

from campaign.battle import Total
from campaign.planet import Building, Site, Tile
from campaign.rules.position import Position


def count(position: Position, empire: int, feature: Site | Building) -> int:
    """A hive city counts as everything but a shield generator."""
    planet = position.planet
    if feature in (Site.HIVE_CITY, Building.SHIELD_GENERATOR):
        return planet.count(empire, feature)
    return planet.count(empire, feature) + planet.count(empire, Site.HIVE_CITY)


def counts_as(tile: Tile, feature: Site | Building) -> bool:
    return feature in tile.features or (tile.is_hive and feature is not Building.SHIELD_GENERATOR)


def tiles(position: Position, empire: int) -> int:
    return len(position.planet.territory(empire))


def power(position: Position, empire: int) -> Total:
    return Total(count(position, empire, Building.POWER_STATION), position.race_of(empire).power)


def manufactorum(position: Position, empire: int) -> Total:
    buildings = count(position, empire, Building.MANUFACTORUM)
    return Total(buildings, position.race_of(empire).manufactorum)
