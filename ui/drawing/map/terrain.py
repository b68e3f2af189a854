"""The look of the nine terrains: a ground colour, and a motif scattered over it.

Motifs are in radii about a hex's centre, and keep within its inner circle, so they suit any layout.
"""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cache
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPolygonF, QTransform

from campaign.planet import Terrain, Tile
from campaign.planet.hexes import Point
from ui.drawing import pens
from ui.drawing.figure_cache import FigureCache
from ui.views import colours

SHALLOWS = "#5cc0d6"
BEACH = "#e3d7ab"

_VARIANTS = 7


class _Stroke(NamedTuple):
    """A shape to fill, or a line if it has a width."""

    colour: str
    path: QPainterPath
    width: float = 0


def _shape(colour: str, *points: Point) -> _Stroke:
    path = QPainterPath()
    path.addPolygon(QPolygonF([QPointF(*point) for point in points]))
    path.closeSubpath()
    return _Stroke(colour, path)


def _line(colour: str, width: float, *points: Point) -> _Stroke:
    path = QPainterPath()
    path.addPolygon(QPolygonF([QPointF(*point) for point in points]))
    return _Stroke(colour, path, width)


def _oval(colour: str, middle: Point, wide: float, tall: float) -> _Stroke:
    path = QPainterPath()
    path.addEllipse(QPointF(*middle), wide, tall)
    return _Stroke(colour, path)


# Each figure is drawn about the origin, roughly two units across.


def _grass(chance: Random) -> Iterator[_Stroke]:
    if chance.random() < 0.2:
        yield _oval("#52733c", (0, 0.1), 0.75, 0.45)
        yield _oval("#7f9f55", (-0.12, -0.08), 0.55, 0.36)
        return
    for x, lean, top in ((-0.3, -0.7, -0.2), (0, 0, -0.55), (0.3, 0.7, -0.25)):
        yield _line("#93ad66", 0.02, (x, 0.4), (lean, top))


def _pine(chance: Random) -> Iterator[_Stroke]:
    top = -chance.uniform(1.15, 1.45)
    side = ((0.5, -0.2), (0.26, -0.2), (0.78, 0.75))
    yield _shape("#1a4130", (0, top), *side, (0.12, 0.75), (0.12, 1.1), (-0.12, 1.1), (-0.12, 0))
    yield _shape("#4c8b5a", (0, top), *((-x, y) for x, y in side), (0, 0.75))


def _dune(chance: Random) -> Iterator[_Stroke]:
    crest = chance.uniform(-0.2, 0.2)
    for colour, foot, bulge in (("#d6b97f", -1.2, -0.5), ("#9a7846", 1.1, 0.5)):
        path = QPainterPath(QPointF(foot, 0.3))
        path.quadTo(bulge, 0, crest, -0.4)
        path.cubicTo(crest + 0.1, -0.1, crest - 0.3, 0, crest, 0.25)
        path.closeSubpath()
        yield _Stroke(colour, path)


def _floe(chance: Random) -> Iterator[_Stroke]:
    if chance.random() < 0.45:
        for x, y in ((0, 0.5), (0.43, 0.25), (0.43, -0.25)):
            yield _line("#eaf5fb", 0.02, (x, y), (-x, -y))
        return
    tip = (chance.uniform(-0.3, 0.1), -0.85)
    yield _shape("#e6f2f9", (-0.9, 0.5), (-0.55, -0.25), (-0.35, -0.1), tip, (0.1, 0.6))
    yield _shape("#7c9fb9", tip, (0.35, -0.15), (0.55, -0.3), (0.9, 0.5), (0.1, 0.6))


def _reeds(chance: Random) -> Iterator[_Stroke]:
    yield _oval("#2f5457", (0, 0.4), chance.uniform(0.9, 1.2), 0.36)
    yield _line("#7fb0a8", 0.016, (0.1, 0.45), (0.65, 0.45))
    for x, lean, top in ((-0.55, -0.75, -0.3), (-0.3, -0.3, -0.7), (-0.05, 0.15, -0.4)):
        yield _line("#a2b277", 0.02, (x, 0.35), (lean, top))


def _peak(chance: Random) -> Iterator[_Stroke]:
    x, y = chance.uniform(-0.12, 0.12), -chance.uniform(0.75, 0.95)
    yield _shape("#a39c92", (-1, 0.55), (x, y), (0.25, 0.65))
    yield _shape("#4f4b4b", (x, y), (1, 0.55), (0.25, 0.65), (x - 0.08, 0))
    snow = ((0.33, 0.48), (0.12, 0.4), (-0.03, 0.58), (-0.15, 0.4), (-0.33, 0.48))
    yield _shape("#eef0f1", (x, y), *((x + across, y + down) for across, down in snow))


def _wall(chance: Random) -> Iterator[_Stroke]:
    top = -chance.uniform(0.6, 1.1)
    broken = ((-0.4, top + 0.1), (-0.25, top + 0.5), (0.05, top + 0.4), (0.25, 0.1))
    yield _shape("#454350", (0.2, 0.7), (0.2, 0), (0.55, -0.25), (0.6, 0.1), (0.95, 0.45))
    yield _shape("#9d99a3", (-0.75, 0.7), (-0.75, top), *broken, (0.25, 0.7))
    for x in (-0.48, -0.1):
        yield _line("#454350", 0.03, (x, 0.02), (x, 0.35))


def _crater(chance: Random) -> Iterator[_Stroke]:
    if chance.random() < 0.45:
        crack = ((-1, 0.1), (-0.45, -0.2), (-0.1, 0.2), (0.4, -0.15), (1, 0.1))
        yield _line("#292425", 0.045, *crack)
        yield _line("#c0623a", 0.016, *crack[1:4])
        return
    yield _oval("#6d6463", (0, 0), 0.9, 0.5)
    yield _oval("#2e292a", (0, -0.05), 0.66, 0.31)


def _wave(chance: Random) -> Iterator[_Stroke]:
    swell = chance.uniform(0.3, 0.45)
    path = QPainterPath(QPointF(-1, 0))
    path.quadTo(-0.6, swell, -0.33, -0.12)
    path.quadTo(0, swell, 0.33, -0.12)
    path.quadTo(0.6, swell, 1, 0)
    yield _Stroke("#4f8db8", path, 0.022)


class _Look(NamedTuple):
    ground: str
    figure: Callable[[Random], Iterator[_Stroke]]
    figures: int
    size: float


_LOOKS = {
    Terrain.PLAINS: _Look("#688549", _grass, 12, 0.1),
    Terrain.FOREST: _Look("#2d5f41", _pine, 19, 0.135),
    Terrain.DESERT: _Look("#bb9a61", _dune, 8, 0.2),
    Terrain.ICE: _Look("#a5c1d3", _floe, 10, 0.14),
    Terrain.MARSH: _Look("#4b6d5c", _reeds, 9, 0.16),
    Terrain.MOUNTAINS: _Look("#736d68", _peak, 7, 0.28),
    Terrain.RUINS: _Look("#666472", _wall, 10, 0.15),
    Terrain.ASH_WASTES: _Look("#484142", _crater, 9, 0.16),
    Terrain.WATER: _Look("#1b4a74", _wave, 7, 0.16),
}


def plain_ground(terrain: Terrain) -> str:
    return _LOOKS[terrain].ground


def ground(tile: Tile) -> str:
    """The colour of a tile's ground: its terrain's, a touch lighter or darker from hex to hex."""
    return _shaded(tile.terrain, _seed(tile) % 5 - 2)


@cache
def _shaded(terrain: Terrain, shade: int) -> str:
    toward = colours.LIGHT if shade > 0 else colours.DARK
    return colours.mixed(plain_ground(terrain), toward, abs(shade) * 0.015)


def paint_motif(painter: QPainter, tile: Tile, middle: QPointF, radius: float) -> None:
    paint_cached_motif(FigureCache(painter, radius), tile, middle, radius)


def paint_cached_motif(figures: FigureCache, tile: Tile, middle: QPointF, radius: float) -> None:
    figures.draw(middle, _draw_motif, tile.terrain, _seed(tile) % _VARIANTS, radius)


def _draw_motif(painter: QPainter, terrain: Terrain, variant: int, radius: float) -> None:
    painter.scale(radius, radius)
    for colour, path, width in _motif(terrain, variant):
        if width:
            painter.strokePath(path, pens.pen(colour, width))
        else:
            painter.fillPath(path, QColor(colour))


def _seed(tile: Tile) -> int:
    """A number that looks random from hex to hex, and is the same on every machine."""
    return (tile.hex.column * 73856093 ^ tile.hex.row * 19349663) % 8191


@cache
def _motif(terrain: Terrain, variant: int) -> list[_Stroke]:
    """A hexful of figures, merged into one path for each colour so that it is quick to draw."""
    look = _LOOKS[terrain]
    chance = Random(f"{terrain} {variant}")
    layers: defaultdict[tuple[str, float], QPainterPath] = defaultdict(QPainterPath)
    for x, y in _scatter(chance, look.figures, 0.86 - look.size):
        size = look.size * chance.uniform(0.8, 1.1)
        placing = QTransform(size, 0, 0, size, x, y)
        for colour, path, width in look.figure(chance):
            layers[colour, width].addPath(placing.map(path))
    for path in layers.values():
        path.setFillRule(Qt.FillRule.WindingFill)
    return [_Stroke(colour, path, width) for (colour, width), path in layers.items()]


def _scatter(chance: Random, count: int, reach: float) -> Iterator[Point]:
    """Points spread over a disc as a sunflower's seeds are: evenly, but in no rows."""
    start = chance.uniform(0, math.tau)
    for seed in range(count):
        angle = start + seed * math.pi * (3 - math.sqrt(5))
        distance = reach * math.sqrt((seed + 0.4) / (count - 0.6))
        yield distance * math.cos(angle), distance * math.sin(angle)
