"""What a flying transport may carry."""

from typing import NamedTuple

from campaign import names
from campaign.battle.rule_data.epic_optional import FlyerRules, Load
from campaign.errors import Illegal


class Cargo(NamedTuple):
    stands: int = 0
    dreadnoughts: int = 0
    rhinos: int = 0
    other_hulls: int = 0
    """Vehicles built on a Rhino's hull, such as Predators."""

    def fits(self, load: Load) -> bool:
        return (
            self.stands + self.dreadnoughts <= load.stands
            and self.rhinos + self.other_hulls <= load.rhinos
            and (load.dreadnoughts or not self.dreadnoughts)
            and (load.any_rhino_hull or not self.other_hulls)
        )


def require_cargo_capacity(rules: FlyerRules, capacity: int) -> None:
    """Refuse a transport that is too small for anything but infantry."""
    if capacity < rules.cargo_capacity:
        raise Illegal(
            f"A transport of capacity {capacity} carries only infantry: "
            f"anything else needs {rules.cargo_capacity} or more."
        )


def thunderhawk_load(rules: FlyerRules, cargo: Cargo) -> Load:
    """The first of a Thunderhawk's set loads that has room for the cargo."""
    for load in rules.loads:
        if cargo.fits(load):
            return load
    raise Illegal("That fits none of a Thunderhawk's set loads, so both players must agree to it.")


def described(load: Load) -> str:
    """
    >>> described(Load("Intrepid", stands=2, rhinos=1))
    '2 stands and 1 Rhino'
    """
    stands = names.counted(load.stands, "stand") + (" or dreadnoughts" if load.dreadnoughts else "")
    rhinos = names.counted(load.rhinos, "Rhino-hulled vehicle" if load.any_rhino_hull else "Rhino")
    return names.listed(words for words, n in ((stands, load.stands), (rhinos, load.rhinos)) if n)
