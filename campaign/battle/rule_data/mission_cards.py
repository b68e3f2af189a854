"""A player's mission in Rules of Engagement, and its two orders."""

from enum import StrEnum

from campaign.value import Value

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six")


class Goal(StrEnum):
    CONTROL = "control"
    DESTROY = "destroy"
    RESCUE = "rescue"
    KILL_GENERAL = "kill general"
    KEEP_GENERAL = "keep general"
    QUARTERS = "quarters"
    REACH = "reach"


class Where(StrEnum):
    """Which markers an order is about, as its player sees them."""

    ANY = "any"
    OWN = "own"
    ENEMY = "enemy"
    MIDDLE = "middle"


class Order(Value, frozen=True):
    goal: Goal
    count: int = 1
    where: Where = Where.ANY

    def __str__(self) -> str:
        """
        >>> str(Order(Goal.CONTROL, 2, Where.MIDDLE))
        "Control both markers in no man's land"
        """
        number = _NUMBERS[self.count] if self.count < len(_NUMBERS) else str(self.count)
        plural = "s" if self.count > 1 else ""
        markers = {
            Where.ANY: f"any {number} marker{plural}",
            Where.OWN: "the marker in your zone",
            Where.ENEMY: "the marker in the enemy's zone",
            Where.MIDDLE: f"{'both markers' if plural else 'a marker'} in no man's land",
        }[self.where]
        return {
            Goal.CONTROL: f"Control {markers}",
            Goal.DESTROY: f"Destroy {markers}",
            Goal.RESCUE: f"Rescue the data from {markers}",
            Goal.KILL_GENERAL: "Kill the enemy general",
            Goal.KEEP_GENERAL: "Keep your general alive",
            Goal.QUARTERS: f"Hold {number} table quarter{plural}",
            Goal.REACH: f"End with {number} unit{plural} in the enemy's zone",
        }[self.goal]


class MissionCard(Value, frozen=True):
    name: str
    story: str
    orders: tuple[Order, Order]
    infiltrate: bool = False
    deep_strike: bool = False

    @property
    def options(self) -> str:
        """The tactical options, in words."""
        if self.infiltrate == self.deep_strike:
            both = "May infiltrate and deep strike."
            return both if self.infiltrate else "No infiltration or deep strike."
        return (
            "May infiltrate; no deep strike."
            if self.infiltrate
            else "May deep strike; no infiltration."
        )
