"""The game's table, as a diagram."""

from collections.abc import Mapping
from itertools import starmap

from PySide6.QtWidgets import QWidget

from campaign.battle import Briefing, Side
from campaign.battle.guided.game import GuidedGame, Marker
from campaign.battle.guided.setup import MoveMarker
from campaign.battle.markers import letter
from campaign.battle.scenario import Engagement, Strike
from campaign.planet import Building
from campaign.rules.empire import Empire
from ui.battle.diagram import Diagram, DiagramView, Pin, Zone
from ui.battle.seat import Seat

_GARRISON = "#8591a2"


def diagram(briefing: Briefing, game: GuidedGame, empires: Mapping[Side, Empire | None]) -> Diagram:
    """A marker has the colour of who placed it, and once play begins, of who holds it."""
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
            and (building if building in tuple(Building) else Building.COMMAND_BASTION),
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


def view(seat: Seat, game: GuidedGame) -> QWidget:
    scenario = seat.briefing.scenario
    return DiagramView(
        diagram(seat.briefing, game, seat.empires),
        check=lambda index, point: (
            None if point == game.markers[index].point else seat.refusal(MoveMarker(index, point))
        ),
        moved=lambda index, point: (
            point == game.markers[index].point or seat.take(MoveMarker(index, point))
        ),
        rings=scenario.rules.spacing.apart if isinstance(scenario, Engagement) else 0,
    )


def picture(seat: Seat, game: GuidedGame) -> QWidget:
    still = DiagramView(diagram(seat.briefing, game, seat.empires))
    still.setFixedHeight(215)
    return still
