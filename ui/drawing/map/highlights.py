"""Showing the chosen empire's targets and shield cover, by lightening and darkening tiles."""

from ui.drawing import pens
from ui.drawing.map import hex_shapes, labels
from ui.drawing.map.map_area import GRID_FROM, MapArea, PlacedTile
from ui.views import colours
from ui.views.map_scene import Marks, Reach, Target


def paint_highlights(area: MapArea, marks: Marks) -> None:
    """Tint shield cover, lighten the bordering targets, and dim what is out of reach."""
    if not (marks.targets or marks.shields):
        return
    outlines = hex_shapes.empty_path()
    for placed in area.tiles:
        target = marks.targets.get(placed.tile.hex)
        if placed.tile.hex in marks.shields:
            area.fill(placed, pens.faded(labels.SHIELD, 0.16))
        if is_dimmed(placed, marks):
            area.fill(placed, pens.faded(colours.DARK, 0.62))
        elif target and target.reach is not Reach.NEAR:
            area.fill(placed, pens.faded(colours.DARK, 0.3))
        elif target:
            area.fill(placed, pens.faded(colours.LIGHT, 0.1 if area.radius >= GRID_FROM else 0.6))
            shape = hex_shapes.hexagon(area.layout, area.radius * 0.87)
            outlines.addPolygon(shape.translated(placed.middle))
            outlines.closeSubpath()
    pen = pens.pen(pens.faded(colours.LIGHT, 0.8), 0.6 + area.radius / 60)
    area.painter.strokePath(outlines, pen)


def paint_highlight_labels(area: MapArea, marks: Marks) -> None:
    """Label the tiles that are under a shield, are targets, or have changed lately."""
    painter, radius = area.painter, area.radius
    for tile, middle, _, _ in area.tiles:
        if cover := marks.shields.get(tile.hex):
            labels.paint_shield(painter, cover, middle, radius)
        if target := marks.targets.get(tile.hex):
            labels.paint_target(painter, tile, target, middle, radius)
        elif word := marks.changes.get(tile.hex):
            labels.paint_target(painter, tile, Target(word, Reach.NEAR), middle, radius)


def is_dimmed(placed: PlacedTile, marks: Marks) -> bool:
    """While targets are shown, every tile is dimmed but those and the chosen empire's own."""
    if not marks.targets or placed.tile.hex in marks.targets:
        return False
    return placed.owner is None or placed.owner.id != marks.empire
