"""How many units one step may handle, and a die for each of them."""

from campaign.dice import Roll, Roller
from campaign.errors import Invalid

MOST_UNITS = 60
_DICE_PER_ROLL = 6


def checked(units: int, what: str) -> int:
    if not 1 <= units <= MOST_UNITS:
        raise Invalid(f"Give from 1 to {MOST_UNITS} {what}, not {units:,}.")
    return units


def roll_for_each_unit(roller: Roller, units: int, purpose: str) -> tuple[Roll, ...]:
    """Roll a D6 for each unit, in groups that are small enough to be typed in on one line."""
    return tuple(
        roller.roll(f"{min(_DICE_PER_ROLL, units - done)}D6", purpose)
        for done in range(0, units, _DICE_PER_ROLL)
    )
