"""The optional layers of the map: the empty grid, contested borders and recent changes."""

from itertools import product

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath

from campaign.planet import Hex, Tile
from ui.drawing import pens, theme
from ui.drawing.map import hex_shapes
from ui.views import colours, political_colours
from ui.views.map_scene import Marks, Scene

_GRID_FROM = 9
_CONTESTED = "#ff3b30"


def paint_overlays(
    painter: QPainter, scene: Scene, marks: Marks, radius: float, area: QRectF
) -> None:
    if marks.grid and radius >= _GRID_FROM:
        _empty_hexes(painter, scene, radius, area)
    if marks.contested or marks.changes:
        tiles = hex_shapes.tiles_about(scene.planet, hex_shapes.grown(area, radius), radius)
        if marks.contested:
            _contested(painter, scene, tiles, radius)
        _changed(painter, scene, [place for place in tiles if place in marks.changes], radius)


def _empty_hexes(painter: QPainter, scene: Scene, radius: float, area: QRectF) -> None:
    layout = scene.planet.layout
    shape = hex_shapes.hexagon(layout, radius * 0.96)
    painter.setPen(pens.pen(pens.faded(theme.current().faint, 0.7 if scene.backdrop else 0.3), 1))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for place in map(Hex._make, product(*hex_shapes.span(layout, area, radius))):
        if place not in scene.planet:
            painter.drawPolygon(shape.translated(hex_shapes.centre(layout, place, radius)))


def _contested(painter: QPainter, scene: Scene, tiles: dict[Hex, Tile], radius: float) -> None:
    layout = scene.planet.layout
    corners = hex_shapes.hexagon(layout, radius)
    borders = []
    for place, other in scene.planet.fronts(tiles):
        edge = layout.neighbours(place).index(other)
        line = QLineF(corners.at(edge), corners.at((edge + 1) % 6))
        borders.append(line.translated(hex_shapes.centre(layout, place, radius)))
    width = max(2.5, radius * 0.13)
    stripes = pens.pen(colours.LIGHT, width)
    stripes.setCapStyle(Qt.PenCapStyle.FlatCap)
    stripes.setDashPattern([0.9, 1.4])
    for pen in (pens.pen(colours.DARK, width + 2), pens.pen(_CONTESTED, width), stripes):
        painter.setPen(pen)
        painter.drawLines(borders)


def _changed(painter: QPainter, scene: Scene, places: list[Hex], radius: float) -> None:
    layout = scene.planet.layout
    rings = QPainterPath()
    for place in places:
        middle = hex_shapes.centre(layout, place, radius)
        rings.addPolygon(hex_shapes.hexagon(layout, radius * 0.82).translated(middle))
        rings.closeSubpath()
    width = max(1.5, radius * 0.08)
    painter.strokePath(rings, pens.pen(colours.DARK, width + 2))
    painter.strokePath(rings, pens.pen(political_colours.CHANGED, width))
