"""The one painter of the map, for the screen, pictures and pages.

It draws a hex's centre at `Layout.centre` times the radius; the caller moves the QPainter to suit.
"""

import math
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QPaintEngine, QPainter, QPainterPath

from campaign.planet import Layout, Terrain, Tile
from campaign.progress import Progress, unwatched
from campaign.rules.empire import Empire
from ui.drawing import pens
from ui.drawing.figure_cache import FigureCache
from ui.drawing.map import hex_shapes, labels, overlays, terrain
from ui.drawing.map.backdrop import paint_backdrop
from ui.drawing.map.hex_shapes import ALL_EDGES, Edges
from ui.views import colours
from ui.views.map_scene import Marks, Reach, Scene, Target

REACH = 1.25
"""How far from its centre a tile's drawing may stray, in radii."""

_GRID_FROM = 7
_MOTIFS_FROM = 14
_CELLS_A_REPORT = 50
_WASHES = 10
_BANDS_A_PATH = 8


class _Cell(NamedTuple):
    """A tile in its place on the page."""

    tile: Tile
    middle: QPointF
    owner: Empire | None
    around: list[Tile | None]


def paint_map(
    painter: QPainter,
    scene: Scene,
    marks: Marks,
    radius: float,
    area: QRectF,
    progress: Progress = unwatched,
) -> None:
    """Draw the tiles that show in `area`, with the marks that belong to tiles.

    The selection and the fronts change more often, and are left to `ui.drawing.map.marks`.
    """
    painter.save()
    try:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        _Layers(painter, scene, marks, radius, area, progress).paint()
    finally:
        painter.restore()


class _Layers:
    """One pass over an area, from the ground up."""

    def __init__(
        self,
        painter: QPainter,
        scene: Scene,
        marks: Marks,
        radius: float,
        area: QRectF,
        progress: Progress,
    ) -> None:
        self._progress = progress
        self._painter, self._marks, self._radius = painter, marks, radius
        self._layout = layout = scene.planet.layout
        self._hexagon = hex_shapes.hexagon(layout, radius)
        self._scene, self._area = scene, area
        self._press = FigureCache(painter, radius)
        area = hex_shapes.grown(area, REACH * radius)
        tiles = hex_shapes.tiles_about(scene.planet, hex_shapes.grown(area, radius), radius)
        self._cells = [
            _Cell(tile, middle, scene.owner(tile), hex_shapes.around(layout, place, tiles))
            for place, tile in tiles.items()
            if area.contains(middle := hex_shapes.centre(layout, place, radius))
        ]

    def paint(self) -> None:
        self._rim()
        self._ground()
        if self._radius >= _MOTIFS_FROM:
            for cell in self._reporting(0.05, 0.5):
                terrain.stamp_motif(self._press, cell.tile, cell.middle, self._radius)
            self._coasts()
        if self._scene.backdrop:
            paint_backdrop(self._painter, self._scene.backdrop, self._radius, self._area)
        if self._radius >= _GRID_FROM:
            self._grid()
        self._territories()
        self._lighting()
        overlays.paint_overlays(self._painter, self._scene, self._marks, self._radius, self._area)
        self._labels()

    def _reporting(self, start: float, end: float) -> Iterator[_Cell]:
        """Every cell, for a layer that takes the work from one share done to another."""
        for batch in self._batches(start, end):
            yield from batch

    def _batches(self, start: float, end: float) -> Iterator[list[_Cell]]:
        for first in range(0, len(self._cells), _CELLS_A_REPORT):
            self._progress(start + (end - start) * first / len(self._cells))
            yield self._cells[first : first + _CELLS_A_REPORT]

    def _rim(self) -> None:
        """A dark edge and a soft haze around the whole map."""
        rim = [cell.middle for cell in self._cells if not all(cell.around)]
        outer, right = hex_shapes.hexagon(self._layout, self._radius * 1.22), -math.inf
        hazes: list[QPainterPath] = []
        for middle in sorted(rim, key=QPointF.x):
            if middle.x() - right > 2.5 * self._radius:  # Shores far apart fill faster apart.
                hazes.append(_path())
            hazes[-1].addPolygon(outer.translated(middle))
            right = middle.x()
        for haze in hazes:
            self._painter.fillPath(haze, pens.faded("#6f93c4", 0.13))
        self._painter.setPen(Qt.PenStyle.NoPen)
        self._painter.setBrush(_brush(colours.DARK))
        edge = hex_shapes.hexagon(self._layout, self._radius * 1.07)
        for middle in rim:
            self._painter.drawConvexPolygon(edge.translated(middle))

    def _ground(self) -> None:
        # Close up, a strong tint would muddy the terrain; from afar, it is all that can be seen.
        tint = max(0.1, min(0.62, (32 - self._radius) / 32))
        painter = self._painter
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.setPen(Qt.PenStyle.NoPen)
        for cell in self._reporting(0, 0.05):
            colour = terrain.ground(cell.tile)
            if cell.owner:
                chosen = cell.owner.id == self._marks.empire
                colour = colours.mixed(colour, cell.owner.colour, tint * (1.4 if chosen else 1))
            painter.setBrush(_brush(colour))
            painter.drawConvexPolygon(self._hexagon.translated(cell.middle))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)

    def _coasts(self) -> None:
        beaches = []
        for cell in self._cells:
            if not cell.tile.is_water:
                continue
            shore = tuple(bool(other and not other.is_water) for other in cell.around)
            if any(shore):
                self._glow(cell, shore, 0.42, terrain.SHALLOWS, 0.7)
                beaches.append(self._band(cell, shore, 0.05))
        self._thin_lines(beaches, terrain.BEACH)

    def _grid(self) -> None:
        press = FigureCache(self._painter, self._radius, steps=4)
        for cell in self._reporting(0.5, 0.6):
            if self._scene.backdrop:
                press.stamp(cell.middle, _draw_frame, self._layout, self._radius, cell.tile.terrain)
            else:
                press.stamp(cell.middle, _draw_grid, self._layout, self._radius)

    def _territories(self) -> None:
        """Outline each empire as a whole, on its own side of the border."""
        outlines: defaultdict[str, QPainterPath] = defaultdict(_path)
        seams = []
        seam = min(0.1, 0.008 + 0.5 / self._radius)
        width = seam + min(0.2, 0.04 + 1.3 / self._radius)
        for cell in self._cells:
            if not cell.owner:
                if None in cell.around:
                    seams.append(self._band(cell, tuple(not each for each in cell.around), seam))
                continue
            owner = cell.owner.id
            border = tuple([other is None or other.owner != owner for other in cell.around])
            if not any(border):
                continue
            chosen = owner == self._marks.empire
            if self._radius >= _MOTIFS_FROM:
                self._glow(cell, border, 0.38, cell.owner.colour, 0.85 if chosen else 0.55)
            outlines[cell.owner.colour].addPath(self._band(cell, border, width + 0.04 * chosen))
            seams.append(self._band(cell, border, seam))
        for colour in sorted(outlines):
            self._painter.fillPath(outlines[colour], QColor(colour))
        self._thin_lines(seams, colours.DARK)

    def _lighting(self) -> None:
        """Wash shield cover, light the bordering targets, and dim what is out of reach."""
        marks = self._marks
        if not (marks.targets or marks.shields):
            return
        lit = _path()
        for cell in self._cells:
            target = marks.targets.get(cell.tile.hex)
            if cell.tile.hex in marks.shields:
                self._fill(cell, pens.faded(labels.SHIELD, 0.16))
            if self._is_dimmed(cell):
                self._fill(cell, pens.faded(colours.DARK, 0.62))
            elif target and target.reach is not Reach.NEAR:
                self._fill(cell, pens.faded(colours.DARK, 0.3))
            elif target:
                self._fill(
                    cell, pens.faded(colours.LIGHT, 0.1 if self._radius >= _GRID_FROM else 0.6)
                )
                shape = hex_shapes.hexagon(self._layout, self._radius * 0.87)
                lit.addPolygon(shape.translated(cell.middle))
                lit.closeSubpath()
        self._painter.strokePath(
            lit, pens.pen(pens.faded(colours.LIGHT, 0.8), 0.6 + self._radius / 60)
        )

    def _labels(self) -> None:
        painter, radius = self._painter, self._radius
        if radius < labels.ICONS_FROM:
            return
        for batch in self._batches(0.6, 1):
            for dimmed, cells in groupby(batch, self._is_dimmed):
                painter.setOpacity(0.6 if dimmed else 1)
                holdings = [(cell.tile, cell.owner, cell.middle) for cell in cells]
                labels.paint_holdings(painter, holdings, radius)
                for tile, _, middle in holdings:
                    labels.paint_name(painter, tile, middle, radius)
        painter.setOpacity(1)
        if self._marks.shields or self._marks.targets or self._marks.changes:
            self._chips()

    def _chips(self) -> None:
        painter, radius = self._painter, self._radius
        for cell in self._cells:
            if cover := self._marks.shields.get(cell.tile.hex):
                labels.paint_shield(painter, cover, cell.middle, radius)
            if target := self._marks.targets.get(cell.tile.hex):
                labels.paint_target(painter, cell.tile, target, cell.middle, radius)
            elif word := self._marks.changes.get(cell.tile.hex):
                labels.paint_target(
                    painter, cell.tile, Target(word, Reach.NEAR), cell.middle, radius
                )

    def _is_dimmed(self, cell: _Cell) -> bool:
        marks = self._marks
        if not marks.targets or cell.tile.hex in marks.targets:
            return False
        return cell.owner is None or cell.owner.id != marks.empire

    # Neighbouring fills meet without a hairline only if their edges are left unsmoothed.

    def _fill(self, cell: _Cell, colour: QColor) -> None:
        painter = self._painter
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour)
        painter.drawConvexPolygon(self._hexagon.translated(cell.middle))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)

    def _glow(self, cell: _Cell, edges: Edges, depth: float, colour: str, opacity: float) -> None:
        painter = self._painter
        if painter.paintEngine().type() == QPaintEngine.Type.Pdf:
            self._washes(cell, edges, depth, colour, opacity)
            return
        looks = self._layout, self._radius, edges, depth, colour, opacity
        self._press.stamp(cell.middle, _draw_glow, *looks)

    def _thin_lines(self, bands: list[QPainterPath], colour: str) -> None:
        """Qt is very slow to fill one wide path, and joints do not show in lines so thin."""
        for first in range(0, len(bands), _BANDS_A_PATH):
            path = _path()
            for band in bands[first : first + _BANDS_A_PATH]:
                path.addPath(band)
            self._painter.fillPath(path, _brush(colour))

    def _washes(self, cell: _Cell, edges: Edges, depth: float, colour: str, opacity: float) -> None:
        """A glow in thin coats, because Poppler shows Qt's fading gradients as solid."""
        coat = pens.faded(colour, 1 - (1 - opacity) ** (1 / _WASHES))
        for wash in range(1, _WASHES + 1):
            self._painter.fillPath(self._band(cell, edges, depth * (wash / _WASHES) ** 1.4), coat)

    def _band(self, cell: _Cell, edges: Edges, depth: float) -> QPainterPath:
        return _band_path(self._layout, self._radius, edges, depth).translated(cell.middle)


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
    for edge, strip in hex_shapes.band(layout, radius, edges, depth).items():
        painter.setBrush(hex_shapes.glow(layout, radius, edge, depth, colour, opacity))
        painter.drawConvexPolygon(strip)


def _draw_grid(painter: QPainter, layout: Layout, radius: float) -> None:
    lines = _band_path(layout, radius, ALL_EDGES, 0.004 + 0.35 / radius)
    painter.fillPath(lines, pens.faded(colours.DARK, 0.4))


def _draw_frame(painter: QPainter, layout: Layout, radius: float, ground: Terrain) -> None:
    """The grid over a picture: dark beside light, which shows on anything, then the terrain."""
    dark = 0.004 + 0.6 / radius
    light = dark + 0.004 + 0.7 / radius
    for depth, colour in (
        (light + 0.11, QColor(terrain.plain_ground(ground))),
        (light, pens.faded(colours.LIGHT, 0.8)),
        (dark, QColor(colours.DARK)),
    ):
        painter.fillPath(_band_path(layout, radius, ALL_EDGES, depth), colour)


@lru_cache(maxsize=4096)
def _brush(colour: str) -> QBrush:
    return QBrush(QColor(colour))


def _path() -> QPainterPath:
    """An empty path in which shapes that overlap are filled as one."""
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    return path


@lru_cache(maxsize=1024)
def _band_path(layout: Layout, radius: float, edges: Edges, depth: float) -> QPainterPath:
    path = _path()
    for strip in hex_shapes.band(layout, radius, edges, depth).values():
        path.addPolygon(strip)
        path.closeSubpath()
    return path
