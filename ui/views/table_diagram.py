"""What a table diagram shows. Places are in inches, and colours are ``#rrggbb``."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from itertools import starmap

from campaign.battle import Briefing, Side
from campaign.battle.forty_k.game import FortyKGame, Marker
from campaign.battle.objective_markers import letter
from campaign.battle.rule_data.forty_k import Engagement, Strike
from campaign.battle.table import Edge, Point, Polygon, Table
from campaign.rules.empire import Empire
from campaign.rules.place_kinds import PlaceKinds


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
    """The colour of the side that holds or owns it."""
    icon: str = ""
    gone: bool = False
    """Whether it has been destroyed."""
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


_GARRISON = "#8591a2"


def diagram(
    briefing: Briefing, game: FortyKGame, empires: Mapping[Side, Empire | None], kinds: PlaceKinds
) -> Diagram:
    """A marker has the colour of the side that placed it, or during play, that holds it."""
    scenario = briefing.scenario
    colours = {side: empire.colour if empire else _GARRISON for side, empire in empires.items()}

    def pin(index: int, marker: Marker) -> Pin:
        whose = marker.holder if game.turn or marker.holder else marker.owner
        building = scenario.building if isinstance(scenario, Strike) and not index else ""
        return Pin(
            letter(index),
            marker.point,
            colours[whose] if whose else None,
            icon=building
            and (kinds.icon(building) if building in kinds.names else "command-bastion"),
            gone=marker.destroyed_by is not None,
            came_from=marker.placed_at if marker.placed_at != marker.point else None,
            movable=not (building or game.turn),
        )

    zones: tuple[Zone, ...] = ()
    if isinstance(scenario, Engagement):
        sides = game.first_zone, game.first_zone.other
        zones = tuple(
            Zone(polygon, briefing.force(side).name, colours[side])
            for polygon, side in zip(scenario.deployment.zones(game.table), sides, strict=True)
        )
    edge = game.drop_edge
    edges = {edge: "Drop zone", edge.opposite: "Defender's edge"} if edge else {}
    return Diagram(game.table, zones, tuple(starmap(pin, enumerate(game.markers))), edges)
