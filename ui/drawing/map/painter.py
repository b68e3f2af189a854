"""Painting the map, layer by layer, for the screen, pictures and printed pages.

It draws a hex's centre at `Layout.centre` times the radius; the caller translates the QPainter.
"""

from collections.abc import Sequence
from itertools import groupby

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from campaign.progress import Progress, ignore_progress
from ui.drawing.map import (
    army_counters,
    arrows,
    ground,
    highlights,
    labels,
    overlays,
    political,
    territories,
)
from ui.drawing.map.backdrop import paint_backdrop
from ui.drawing.map.map_area import GRID_FROM, MapArea
from ui.views.map_scene import Marks, Scene
from ui.views.territory_names import Name


def paint_map(
    painter: QPainter,
    scene: Scene,
    marks: Marks,
    radius: float,
    rect: QRectF,
    progress: Progress = ignore_progress,
    names: Sequence[Name] = (),
) -> None:
    """Draw the tiles that show in `rect`, with the marks that belong to tiles.

    Arrows go under every label. The selection changes more often, and is left to `marks`.
    The `names` of a political map are placed by the caller, who knows how large it will be seen.
    """
    painter.save()
    try:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        area = MapArea(painter, scene, radius, rect, progress)
        ground.paint_outer_edge(area)
        if marks.political:
            political.paint_territories(area)
        else:
            _paint_terrain(area, marks)
        highlights.paint_highlights(area, marks)
        overlays.paint_overlays(painter, scene, marks, radius, rect)
        arrows.paint_arrows(painter, scene, marks, radius, rect)
        if radius >= labels.ICONS_FROM:
            if marks.political:
                political.paint_labels(area, marks, names)
            else:
                _paint_labels(area, marks)
        political.paint_names(area, names)
        if radius >= labels.ICONS_FROM:
            highlights.paint_highlight_labels(area, marks)
        army_counters.paint_counters(painter, scene, radius, rect)
        arrows.paint_battle_numbers(painter, scene, marks, radius, rect)
    finally:
        painter.restore()


def _paint_terrain(area: MapArea, marks: Marks) -> None:
    ground.paint_terrain(area, marks.empire)
    if backdrop := area.scene.backdrop:
        paint_backdrop(area.painter, backdrop, area.radius, area.rect)
    if area.radius >= GRID_FROM:
        ground.paint_grid(area)
    territories.paint_territories(area, marks.empire)


def _paint_labels(area: MapArea, marks: Marks) -> None:
    painter, radius = area.painter, area.radius
    for batch in area.batches(0.6, 1):
        for dimmed, tiles in groupby(batch, lambda placed: highlights.is_dimmed(placed, marks)):
            painter.setOpacity(0.6 if dimmed else 1)
            holdings = [(placed.tile, placed.owner, placed.middle) for placed in tiles]
            labels.paint_holdings(painter, area.scene, holdings, radius)
            for tile, _, middle in holdings:
                labels.paint_name(painter, tile, middle, radius)
    painter.setOpacity(1)
