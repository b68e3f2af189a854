"""Where each army's counter is drawn. The window, the exports and the web pages share this."""

import math
from collections import defaultdict
from dataclasses import dataclass

from campaign.planet import Hex
from campaign.planet.hexes import Point
from campaign.rules import counters
from campaign.rules.counter_records import ArmyCounter
from campaign.rules.empire import Empire
from campaign.rules.position import Position
from ui.views import colours

SIDE = 0.56
"""A counter is a square with this side, in hex radii."""

_FROM_MIDDLE = 0.58
_FAN_STEP, _WIDEST_FAN = math.radians(56), math.radians(150)


@dataclass(frozen=True)
class ShownCounter:
    id: int
    empire: Empire
    number: int
    title: str
    tile: Hex
    middle: Point
    """Its place on the map, in hex radii."""
    halted: bool

    @property
    def colour(self) -> str:
        """A halted army is greyed."""
        return colours.mixed(self.empire.colour, colours.DARK, 0.65 if self.halted else 0)

    def covers(self, x: float, y: float, side: float) -> bool:
        return max(abs(x - self.middle[0]), abs(y - self.middle[1])) <= side / 2

    @property
    def pips(self) -> list[float]:
        """How far across from its middle each dot of its number is, as a share of its side."""
        gap = min(0.25, 0.8 / self.number)
        return [gap * (pip - (self.number - 1) / 2) for pip in range(self.number)]


def shown_counters(position: Position) -> tuple[ShownCounter, ...]:
    """The armies on a tile fan out around the right of its building."""
    by_tile = defaultdict[Hex, list[ArmyCounter]](list)
    for counter in counters.on_map(position):
        by_tile[counter.tile].append(counter)
    shown = []
    for place, here in by_tile.items():
        x, y = position.planet.layout.centre(place)
        step = min(_FAN_STEP, _WIDEST_FAN / max(len(here) - 1, 1))
        for index, counter in enumerate(here):
            angle = step * (index - (len(here) - 1) / 2)
            shown.append(
                ShownCounter(
                    counter.id,
                    position.empires[counter.empire],
                    counter.number,
                    counters.title(position, counter),
                    place,
                    (x + _FROM_MIDDLE * math.cos(angle), y + _FROM_MIDDLE * math.sin(angle)),
                    counters.is_halted(position, counter),
                )
            )
    return tuple(shown)
