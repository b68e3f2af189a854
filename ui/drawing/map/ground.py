"""The lowest layers of the map: its outer edge, the terrain, the coasts and the grid."""

import math

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath

from campaign.planet import Layout, Terrain
from ui.drawing import pens
from ui.drawing.figure_cache import FigureCache
from ui.drawing.map import hex_shapes, terrain
from ui.drawing.map.map_area import DETAIL_FROM, MapArea
from ui.views import colours
from ui.views.hex_geometry import ALL_EDGES


def paint_outer_edge(area: MapArea) -> None:
    """Paint a dark line and a soft haze around the whole map."""
    painter, radius = area.painter, area.radius
    outermost = [placed.middle for placed in area.tiles if not all(placed.neighbours)]
    outer, right = hex_shapes.hexagon(area.layout, radius * 1.22), -math.inf
    hazes: list[QPainterPath] = []
    for middle in sorted(outermost, key=QPointF.x):
        if middle.x() - right > 2.5 * radius:  # Qt fills two narrow paths faster than a wide one.
            hazes.append(hex_shapes.empty_path())
        hazes[-1].addPolygon(outer.translated(middle))
        right = middle.x()
    for haze in hazes:
        painter.fillPath(haze, pens.faded("#6f93c4", 0.13))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colours.DARK))
    edge = hex_shapes.hexagon(area.layout, radius * 1.07)
    for middle in outermost:
        painter.drawConvexPolygon(edge.translated(middle))


def paint_terrain(area: MapArea, chosen_empire: int | None) -> None:
    """Fill each tile with its terrain, tinted with its owner's colour."""
    # Close up, a strong tint would muddy the terrain; from afar, it is all that can be seen.
    tint = max(0.1, min(0.62, (32 - area.radius) / 32))
    for placed in area.with_progress(0, 0.05):
        colour = terrain.ground(placed.tile)
        if placed.owner:
            chosen = placed.owner.id == chosen_empire
            colour = colours.mixed(colour, placed.owner.colour, tint * (1.4 if chosen else 1))
        area.fill(placed, QColor(colour))
    if area.radius >= DETAIL_FROM:
        for placed in area.with_progress(0.05, 0.5):
            terrain.paint_cached_motif(area.figures, placed.tile, placed.middle, area.radius)
        _paint_coasts(area)


def paint_grid(area: MapArea) -> None:
    layout, radius = area.layout, area.radius
    figures = FigureCache(area.painter, radius, steps=4)
    for placed in area.with_progress(0.5, 0.6):
        if area.scene.backdrop:
            figures.draw(placed.middle, _draw_grid_on_picture, layout, radius, placed.tile.terrain)
        else:
            figures.draw(placed.middle, _draw_grid, layout, radius)


def _paint_coasts(area: MapArea) -> None:
    beaches = []
    for placed in area.tiles:
        if not placed.tile.is_water:
            continue
        shore = tuple(bool(other and not other.is_water) for other in placed.neighbours)
        if any(shore):
            area.glow(placed, shore, 0.42, terrain.SHALLOWS, 0.7)
            beaches.append(area.border(placed, shore, 0.05))
    area.fill_thin_borders(beaches, terrain.BEACH)


def _draw_grid(painter: QPainter, layout: Layout, radius: float) -> None:
    lines = hex_shapes.border_path(layout, radius, ALL_EDGES, 0.004 + 0.35 / radius)
    painter.fillPath(lines, pens.faded(colours.DARK, 0.4))


def _draw_grid_on_picture(painter: QPainter, layout: Layout, radius: float, kind: Terrain) -> None:
    """A dark line beside a light one shows on any picture. The terrain's colour lies inside."""
    dark = 0.004 + 0.6 / radius
    light = dark + 0.004 + 0.7 / radius
    for depth, colour in (
        (light + 0.11, QColor(terrain.plain_ground(kind))),
        (light, pens.faded(colours.LIGHT, 0.8)),
        (dark, QColor(colours.DARK)),
    ):
        painter.fillPath(hex_shapes.border_path(layout, radius, ALL_EDGES, depth), colour)
