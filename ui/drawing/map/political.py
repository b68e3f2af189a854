"""The layers of the political map: solid colours, heavy frontiers and the empires' names."""

from collections.abc import Sequence
from itertools import compress

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from campaign.planet import Layout
from campaign.rules.empire import Empire
from ui.drawing import icons, pens, text_painter
from ui.drawing.figure_cache import FigureCache
from ui.drawing.map import hex_shapes, highlights, labels
from ui.drawing.map.map_area import GRID_FROM, MapArea, PlacedTile
from ui.views import colours, emblems, hex_geometry, political_colours, territory_names
from ui.views.hex_geometry import ALL_EDGES
from ui.views.map_scene import Marks
from ui.views.territory_names import Name

_REFERENCES_FROM = 22
"""The least radius, in pixels, at which a tile's reference is written."""


def paint_territories(area: MapArea) -> None:
    """Fill each tile with its owner's colour or its muted terrain, and outline each empire."""
    for placed in area.with_progress(0, 0.3):
        area.fill(placed, QColor(_fill(placed)))
    if area.radius >= GRID_FROM:
        grid = FigureCache(area.painter, area.radius, steps=4)
        for placed in area.with_progress(0.3, 0.6):
            if not placed.tile.is_water:
                grid.draw(placed.middle, _draw_grid, area.layout, area.radius)
    corners = hex_shapes.hexagon(area.layout, area.radius)
    sides = [QLineF(corners.at(edge), corners.at((edge + 1) % 6)) for edge in range(6)]
    frontiers = [
        side.translated(middle)
        for _, middle, owner, neighbours in area.tiles
        if owner
        for side in compress(sides, hex_geometry.empire_border(owner.id, neighbours))
    ]
    width = min(area.radius / 2, max(2, area.radius * 0.16))
    area.painter.setPen(pens.pen(colours.DARK, width))
    area.painter.drawLines(frontiers)


def paint_labels(area: MapArea, marks: Marks, names: Sequence[Name]) -> None:
    """Paint each tile's reference, and its building or emblem, wherever no name is in the way."""
    painter, radius = area.painter, area.radius
    figures = FigureCache(painter, radius * 0.6)
    letters = text_painter.sized_text(max(8, min(radius * 0.23, 18)), bold=False)
    near = [name for name in names if _shows(name, area.rect, radius)]
    for placed in area.with_progress(0.6, 1):
        tile, middle, owner, _ = placed
        if tile.is_water:
            continue
        painter.setOpacity(0.6 if highlights.is_dimmed(placed, marks) else 1)
        colour, (x, y) = _fill(placed), area.layout.centre(tile.hex)
        covered = territory_names.covers(near, (x, y), 0.6, 0.6)
        if radius >= _REFERENCES_FROM and not territory_names.covers(near, (x, y - 0.56), 0.5, 0.2):
            top = middle - QPointF(0, radius * 0.56)
            letters.write(painter, top, str(tile.hex), colours.legible_on(colour))
        if tile.features:
            _paint_features(area, placed, near, covered=covered)
        elif owner and not covered:
            figures.draw(middle, _draw_emblem, owner, political_colours.faint_on(colour), radius)
        if not names:
            labels.paint_name(painter, tile, middle, radius)
    painter.setOpacity(1)


def paint_names(area: MapArea, names: Sequence[Name]) -> None:
    for name in names:
        if _shows(name, area.rect, area.radius):
            colour = political_colours.territory(name.empire)
            letters = text_painter.sized_text(name.size * area.radius)
            lines = [(QPointF(*middle) * area.radius, text) for text, middle in name.lines]
            for middle, text in lines:
                letters.outline(area.painter, middle, text, pens.pen(colour, letters.pixels * 0.35))
            for middle, text in lines:
                letters.write(area.painter, middle, text, colours.legible_on(colour))


def _fill(placed: PlacedTile) -> str:
    return political_colours.fill(placed.tile.terrain, placed.owner)


def _shows(name: Name, rect: QRectF, radius: float) -> bool:
    """The margin allows for tiles that reach into `rect`, and for text wider than its estimate."""
    left, top, right, bottom = (side * radius for side in name.box)
    box = QRectF(left, top, right - left, bottom - top)
    return hex_shapes.grown(box, 2 * radius + box.width() / 3).intersects(rect)


def _paint_features(
    area: MapArea, placed: PlacedTile, names: Sequence[Name], *, covered: bool
) -> None:
    """A site or building that would lie under a name is smaller, and moves to the foot or top."""
    features, radius = area.scene.icons(placed.tile), area.radius
    size, drop = 0.3 if radius >= _REFERENCES_FROM else 0.4, -0.04
    if covered:
        x, y = area.layout.centre(placed.tile.hex)
        size, drop = 0.2, -0.56 if territory_names.covers(names, (x, y + 0.56), 0.3, 0.2) else 0.56
        if territory_names.covers(names, (x, y + drop), 0.3, 0.2):
            return
    for index, feature in enumerate(features):
        across = (2 * index + 1 - len(features)) * size
        spot = placed.middle + QPointF(across, drop) * radius
        labels.paint_building_icon(area.painter, spot, size * radius, feature, labels.UNOWNED)


def _draw_grid(painter: QPainter, layout: Layout, radius: float) -> None:
    lines = hex_shapes.border_path(layout, radius, ALL_EDGES, 0.004 + 0.35 / radius)
    painter.fillPath(lines, pens.faded(colours.DARK, 0.22))


def _draw_emblem(painter: QPainter, owner: Empire, colour: str, radius: float) -> None:
    if emblem := emblems.icon_of(owner):
        icons.paint(painter, emblem, pens.square(QPointF(), radius * 0.62), colour)
    else:
        letters = text_painter.sized_text(max(8, radius * 0.42))
        letters.write(painter, QPointF(), owner.initials, colour)
