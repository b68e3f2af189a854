"""What a table diagram shows. Places are in inches, and colours are ``#rrggbb``."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from campaign.battle.table import Edge, Point, Polygon, Table


@dataclass(frozen=True)
class Zone:
    polygon: Polygon
    label: str
    colour: str


@dataclass(frozen=True)
class Pin:
    label: str
    point: Point
    colour: str | None = None
    """Of whoever holds or owns it."""
    icon: str = ""
    gone: bool = False
    """Destroyed."""
    came_from: Point | None = None
    """Where it stood before it scattered."""
    movable: bool = True


@dataclass(frozen=True)
class Diagram:
    table: Table
    zones: tuple[Zone, ...] = ()
    pins: tuple[Pin, ...] = ()
    edges: Mapping[Edge, str] = field(default_factory=dict)

    def with_pin_at(self, index: int, point: Point) -> "Diagram":
        pins = list(self.pins)
        pins[index] = replace(pins[index], point=point)
        return replace(self, pins=tuple(pins))
