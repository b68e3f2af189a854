"""The map kept as squares of pixels, so that a frame costs the same however many tiles it shows."""

import math
import time
from collections import OrderedDict
from collections.abc import Callable, Iterable

from PySide6.QtCore import QPointF, QRect, QRectF
from PySide6.QtGui import QPainter, QPixmap, QRegion

from ui.drawing.map import hex_shapes
from ui.drawing.map.viewport import Viewport

Draw = Callable[[QPainter, float, QRectF], None]
"""Fills an area of the page, given a hex's radius."""

_Key = tuple[int, int]

_SCREENFULS = 4
"""How much a level keeps, as a multiple of what is in view."""


class _Level:
    """The chunks of one zoom. Their edges lie on device pixels, so they meet without a seam."""

    def __init__(self, radius: float, ratio: float) -> None:
        self.radius, self.ratio = radius, ratio
        # Small hexes get small chunks, so that no chunk takes long to draw.
        self.side = round(ratio * (64 if radius < 10 else 128 if radius < 36 else 256))
        self.chunks: OrderedDict[_Key, QPixmap] = OrderedDict()

    def keys(self, area: QRectF) -> list[_Key]:
        """The chunks that cover an area of the page."""
        step = self.side / self.ratio
        columns = range(math.floor(area.left() / step), math.floor(area.right() / step) + 1)
        rows = range(math.floor(area.top() / step), math.floor(area.bottom() / step) + 1)
        return [(column, row) for row in rows for column in columns]

    def missing(self, area: QRectF) -> list[_Key]:
        """The chunks of an area that are yet to be drawn, from its middle outwards."""
        x, y = area.center().x(), area.center().y()
        step = self.side / self.ratio
        middle = (x / step - 0.5, y / step - 0.5)
        absent = (key for key in self.keys(area) if key not in self.chunks)
        return sorted(absent, key=lambda key: math.dist(key, middle))

    def pixels(self, key: _Key) -> QRect:
        return QRect(key[0] * self.side, key[1] * self.side, self.side, self.side)

    def draw(self, key: _Key, draw: Draw) -> None:
        chunk = QPixmap(self.side, self.side)
        step = self.side / self.ratio
        with QPainter(chunk) as painter:
            painter.translate(-self.pixels(key).topLeft())
            painter.scale(self.ratio, self.ratio)
            draw(painter, self.radius, QRectF(key[0] * step, key[1] * step, step, step))
        self.chunks[key] = chunk


class ChunkCache:
    """Draws chunks as they are needed. Until one is ready, an older level stands in for it."""

    def __init__(self, draw: Draw) -> None:
        self._draw = draw
        self._level = _Level(1, 1)
        self._stand_ins: list[_Level] = []
        self._area = QRectF()

    def __len__(self) -> int:
        return sum(len(level.chunks) for level in (self._level, *self._stand_ins))

    @property
    def complete(self) -> bool:
        """Whether everything in view is drawn."""
        return not self._level.missing(self._area)

    def clear(self) -> None:
        self._level.chunks.clear()
        self._stand_ins = []

    def expire(self) -> None:
        """Have everything drawn again, and show the old picture meanwhile."""
        if self._level.chunks:
            self._stand_ins = [self._level]
            self._level = _Level(self._level.radius, self._level.ratio)

    def expire_part(self, area: QRectF) -> None:
        """The same for an area of the page, at the zoom that was last looked at."""
        level, pixels = self._level, _scaled(area, self._level.ratio)
        self.expire()
        for key, chunk in level.chunks.items():
            if not pixels.intersects(QRectF(level.pixels(key))):
                self._level.chunks[key] = chunk

    def forget(self, boxes: Iterable[QRectF]) -> None:
        """Have parts of the map drawn again. The boxes are in radii."""
        for box in boxes:
            for level in (self._level, *self._stand_ins):
                for key in level.keys(_scaled(box, level.radius)):
                    level.chunks.pop(key, None)

    def look_at(self, view: Viewport, rect: QRectF, ratio: float) -> None:
        """Say what is in view, and let go of the chunks that have been out of it longest."""
        if (view.radius, ratio) != (self._level.radius, self._level.ratio):
            if self.complete:
                # The widest view so far covers the most; the latest is the sharpest.
                widest = sorted(self._stand_ins, key=lambda level: level.radius)[:1]
                self._stand_ins = [*widest, self._level]
            self._level = _Level(view.radius, ratio)
        self._area = view.area(rect)
        chunks, wanted = self._level.chunks, self._level.keys(self._surroundings())
        for key in wanted:
            if key in chunks:
                chunks.move_to_end(key)
        while len(chunks) > _SCREENFULS * len(wanted):
            chunks.popitem(last=False)

    def prepare(self, seconds: float, *, ahead: bool = False) -> bool:
        """Draw chunks in view, or `ahead` of a pan, for some seconds. True once all are drawn."""
        deadline = time.perf_counter() + seconds
        for key in self._level.missing(self._surroundings() if ahead else self._area):
            if time.perf_counter() >= deadline:
                return False
            self._level.draw(key, self._draw)
        return True

    def paint(self, painter: QPainter) -> None:
        """Show what is ready, on a painter that has been moved to the map's origin."""
        level = self._level
        painter.save()
        painter.scale(1 / level.ratio, 1 / level.ratio)
        device = painter.deviceTransform()
        painter.translate(round(device.dx()) - device.dx(), round(device.dy()) - device.dy())
        gaps = QRegion()
        for key in level.keys(self._area):
            if key in level.chunks:
                painter.drawPixmap(level.pixels(key).topLeft(), level.chunks[key])
            else:
                gaps += level.pixels(key)
        if not gaps.isEmpty():
            painter.setClipRegion(gaps)
            for old in self._stand_ins:
                self._paint_stand_in(painter, old)
        painter.restore()

    def _paint_stand_in(self, painter: QPainter, old: _Level) -> None:
        zoom = self._level.radius / old.radius
        scale = zoom * self._level.ratio / old.ratio
        view = _scaled(self._area, self._level.ratio)
        for key, chunk in old.chunks.items():
            place = _scaled(QRectF(old.pixels(key)), scale)
            if place.intersects(view):
                painter.drawPixmap(place.toAlignedRect(), chunk)

    def _surroundings(self) -> QRectF:
        return hex_shapes.grown(self._area, 128)


def _scaled(rect: QRectF, by: float) -> QRectF:
    return QRectF(QPointF(rect.topLeft() * by), rect.size() * by)
