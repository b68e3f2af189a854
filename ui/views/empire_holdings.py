"""What an empire holds: its tiles, its totals and its buildings."""

from dataclasses import dataclass
from functools import partial

from campaign.planet import Building, Site
from campaign.rules import holdings
from campaign.rules.position import Position


@dataclass(frozen=True)
class Holdings:
    rows: tuple[tuple[str, str, str], ...]
    """Each row has an icon, a name and an amount."""
    note: str


def empire_holdings(position: Position, empire: int) -> Holdings:
    count = partial(holdings.count, position, empire)
    rows = (
        ("hex", "Tiles", holdings.tiles(position, empire)),
        (Building.POWER_STATION, "Power", holdings.power(position, empire)),
        (Building.MANUFACTORUM, "Manufactorums", holdings.manufactorum(position, empire)),
        (Building.SHIELD_GENERATOR, "Shield generators", count(Building.SHIELD_GENERATOR)),
        (Building.COMMAND_BASTION, "Command bastions", count(Building.COMMAND_BASTION)),
        (Site.SPACEPORT, "Spaceports", count(Site.SPACEPORT)),
        (Site.HIVE_CITY, "Hive cities", count(Site.HIVE_CITY)),
    )
    note = "A hive city is also counted as a power station, manufactorum, bastion and spaceport."
    return Holdings(
        tuple((icon, name, str(amount)) for icon, name, amount in rows),
        note if count(Site.HIVE_CITY) else "",
    )
