"""The whole map on a page of its own shape, under a title and above a legend."""

import math

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter

from campaign.planet import Hex, Terrain, Tile
from campaign.progress import Progress, ignore_progress
from ui.drawing import text_painter, theme
from ui.drawing.map import hex_shapes, terrain
from ui.drawing.map.legend import Legend
from ui.drawing.map.painter import paint_map
from ui.views import theme_colours
from ui.views.map_scene import Marks, Scene
from ui.views.territory_names import DESKTOP_PIXELS, place_names

# A hex's radius in pixels: large on a club's map, and big enough for text on the largest.
_LARGEST_RADIUS, _LEAST_RADIUS = 80, 32
_USUAL_SIDE, _LONGEST_SIDE = 4_000, 16_000
_NARROWEST = 1_000
_MARGIN = 0.7
"""The room around the map, in radii."""


class TitledMap:
    """It is laid out at a legible size, and that layout is scaled to any `width` asked for."""

    def __init__(
        self,
        scene: Scene,
        title: str,
        width: int | None = None,
        *,
        printed: bool = False,
        political: bool = False,
    ) -> None:
        self._scene, self._title = scene, title
        self._marks = marks = Marks(political=political)
        self._names = place_names(scene, marks, DESKTOP_PIXELS) if political else ()
        paper = theme_colours.load("light")._replace(canvas="#ffffff")
        self._colours = paper if printed else theme.current()
        box = hex_shapes.grown(hex_shapes.bounds(scene.planet.layout, scene.planet), _MARGIN)
        span = max(box.width(), box.height())
        radius = min(max(_USUAL_SIDE / span, _LEAST_RADIUS), _LARGEST_RADIUS, _LONGEST_SIDE / span)
        natural = max(math.ceil(box.width() * radius), _NARROWEST)
        width = width or natural
        self.radius = radius * width / natural
        self._unit = unit = min(max(natural / 80, 15), 40) * width / natural
        room = width - 4 * unit
        self._legend = Legend(
            room, unit, scene.key, [scene.empires[each] for each in sorted(scene.empires)]
        )
        self._terrains = None if political else _TerrainKey(scene, room, unit)
        self._head = QRectF(0, 0, width, round(4.6 * unit))
        foot = self._legend.height + (self._terrains.height if self._terrains else 0) + 1.6 * unit
        top = self._head.bottom() + math.ceil(box.height() * self.radius)
        self._foot = QRectF(0, top, width, math.ceil(foot))
        middle = QPointF(width / 2, (self._head.bottom() + top) / 2)
        self._origin = middle - box.center() * self.radius
        self.size = QSize(width, round(self._foot.bottom()))

    def paint(self, painter: QPainter, part: QRectF, progress: Progress = ignore_progress) -> None:
        """Draw a part of the page, in its place."""
        colours, unit = self._colours, self._unit
        painter.fillRect(part, QColor(colours.canvas))
        painter.translate(self._origin)
        body = QRectF(self._head.bottomLeft(), self._foot.topRight())
        area = part.intersected(body).translated(-self._origin)
        if not area.isEmpty():
            paint_map(painter, self._scene, self._marks, self.radius, area, progress, self._names)
        painter.translate(-self._origin)
        if part.intersects(self._head):
            painter.fillRect(self._head, QColor(colours.canvas))
            letters = text_painter.sized_text(unit * 2.3)
            title = letters.elided(self._title, self._head.width() - 4 * unit)
            letters.write(painter, self._head.center() + QPointF(0, unit / 2), title, colours.text)
        if part.intersects(self._foot):
            painter.fillRect(self._foot, QColor(colours.canvas))
            keys = QRectF(self._foot)
            keys.setHeight(self._legend.height)
            self._legend.paint(painter, keys, colours)
            if self._terrains:
                middle = QPointF(keys.center().x(), keys.bottom() + self._terrains.height / 2)
                self._terrains.paint(painter, middle, colours.muted)


class _TerrainKey:
    """One row, with a small tile of each terrain that the map has."""

    def __init__(self, scene: Scene, width: float, pixels: float) -> None:
        present = {tile.terrain for tile in scene.planet.values()}
        self._terrains = [each for each in Terrain if each in present]
        self._layout = scene.planet.layout
        self._pitch = min(width / len(self._terrains), pixels * 7)
        self._radius, self._letters = (
            pixels * 1.4,
            text_painter.sized_text(pixels * 0.9, bold=False),
        )
        self.height = pixels * 5.4

    def paint(self, painter: QPainter, middle: QPointF, colour: str) -> None:
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        radius, first = self._radius, -(len(self._terrains) - 1) / 2
        for step, each in enumerate(self._terrains):
            tile = Tile(Hex(0, 1), each)
            spot = middle + QPointF((first + step) * self._pitch, -radius * 0.4)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(terrain.ground(tile)))
            painter.drawPolygon(hex_shapes.hexagon(self._layout, radius).translated(spot))
            terrain.paint_motif(painter, tile, spot, radius)
            below = spot + QPointF(0, radius * 1.6)
            self._letters.write(painter, below, each.capitalize(), colour)
        painter.restore()
