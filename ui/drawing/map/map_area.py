"""The part of a map that is being painted: its tiles, and the shapes that every layer paints."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QLinearGradient, QPaintEngine, QPainter, QPainterPath

from campaign.planet import Layout, Tile
from campaign.progress import Progress
from campaign.rules.empire import Empire
from ui.drawing import pens
from ui.drawing.figure_cache import FigureCache
from ui.drawing.map import hex_shapes
from ui.views.hex_geometry import APOTHEM, Edges
from ui.views.map_scene import Scene

REACH = 1.25
"""How far from its centre a tile's drawing may extend, in radii."""

# The least radius, in pixels, at which each thing is drawn.
GRID_FROM = 7
DETAIL_FROM = 14

_TILES_PER_REPORT = 50
_GLOW_STEPS = 10
_BORDERS_PER_PATH = 8


class PlacedTile(NamedTuple):
    """A tile in its place on the page."""

    tile: Tile
    middle: QPointF
    owner: Empire | None
    neighbours: list[Tile | None]


class MapArea:
    def __init__(
        self, painter: QPainter, scene: Scene, radius: float, rect: QRectF, progress: Progress
    ) -> None:
        self.painter, self.scene, self.radius = painter, scene, radius
        self.rect = rect
        self.layout = layout = scene.planet.layout
        self.figures = FigureCache(painter, radius)
        self._progress = progress
        rect = hex_shapes.grown(rect, REACH * radius)
        near = hex_shapes.tiles_about(scene.planet, hex_shapes.grown(rect, radius), radius)
        self.tiles = [
            PlacedTile(tile, middle, scene.owner(tile), [*map(near.get, layout.neighbours(place))])
            for place, tile in near.items()
            if rect.contains(middle := hex_shapes.centre(layout, place, radius))
        ]

    def with_progress(self, start: float, end: float) -> Iterator[PlacedTile]:
        """Yield every tile, while the progress that is reported goes from `start` to `end`."""
        for batch in self.batches(start, end):
            yield from batch

    def batches(self, start: float, end: float) -> Iterator[list[PlacedTile]]:
        """Yield the tiles a few at a time, and report progress before each batch."""
        for first in range(0, len(self.tiles), _TILES_PER_REPORT):
            self._progress(start + (end - start) * first / len(self.tiles))
            yield self.tiles[first : first + _TILES_PER_REPORT]

    def fill(self, placed: PlacedTile, colour: QColor) -> None:
        """Fill a hex. Its edges are not smoothed, or a hairline would show between neighbours."""
        painter, hexagon = self.painter, hex_shapes.hexagon(self.layout, self.radius)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour)
        painter.drawConvexPolygon(hexagon.translated(placed.middle))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)

    def border(self, placed: PlacedTile, edges: Edges, depth: float) -> QPainterPath:
        """A strip `depth` radii deep inside some edges of a tile."""
        path = hex_shapes.border_path(self.layout, self.radius, edges, depth)
        return path.translated(placed.middle)

    def fill_thin_borders(self, borders: list[QPainterPath], colour: str) -> None:
        """Fill a few at a time, since Qt is very slow to fill one path that spans the map."""
        for first in range(0, len(borders), _BORDERS_PER_PATH):
            path = hex_shapes.empty_path()
            for border in borders[first : first + _BORDERS_PER_PATH]:
                path.addPath(border)
            self.painter.fillPath(path, QColor(colour))

    def glow(
        self, placed: PlacedTile, edges: Edges, depth: float, colour: str, opacity: float
    ) -> None:
        """Paint a colour that fades inwards from some edges of a tile."""
        if self.painter.paintEngine().type() == QPaintEngine.Type.Pdf:
            # Poppler shows Qt's fading gradients as solid, so a PDF gets overlapping faint strips.
            faint = pens.faded(colour, 1 - (1 - opacity) ** (1 / _GLOW_STEPS))
            for step in range(1, _GLOW_STEPS + 1):
                strip = self.border(placed, edges, depth * (step / _GLOW_STEPS) ** 1.4)
                self.painter.fillPath(strip, faint)
        else:
            arguments = self.layout, self.radius, edges, depth, colour, opacity
            self.figures.draw(placed.middle, _draw_glow, *arguments)


def _draw_glow(
    painter: QPainter,
    layout: Layout,
    radius: float,
    edges: Edges,
    depth: float,
    colour: str,
    opacity: float,
) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.setPen(Qt.PenStyle.NoPen)
    for edge, strip in hex_shapes.border_strips(layout, radius, edges, depth).items():
        painter.setBrush(_glow_brush(layout, radius, edge, depth, colour, opacity))
        painter.drawConvexPolygon(strip)


@lru_cache(maxsize=1024)
def _glow_brush(
    layout: Layout, radius: float, edge: int, depth: float, colour: str, opacity: float
) -> QBrush:
    corners = hex_shapes.hexagon(layout, radius)
    middle = (corners.at(edge) + corners.at((edge + 1) % 6)) / 2
    gradient = QLinearGradient(middle, middle * (1 - depth / APOTHEM))
    for stop, share in ((0, 1), (0.45, 0.36), (1, 0)):
        gradient.setColorAt(stop, pens.faded(colour, opacity * share))
    return QBrush(gradient)
