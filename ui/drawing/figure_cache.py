"""Figures that many tiles share, such as a terrain's motif or a building's icon.

On the screen and in a PNG, each is drawn once and then copied, which keeps large maps fast. In an
SVG or a PDF, each is drawn as shapes every time, so that it stays sharp.
"""

import math
from collections.abc import Callable, Hashable
from functools import lru_cache

from PySide6.QtCore import QPointF
from PySide6.QtGui import QImage, QPaintEngine, QPainter

Figure = Callable[..., None]
"""Draws around the origin, given a painter and any other arguments that it needs."""

_LARGEST = 100
"""The reach, in the device's pixels, past which so few tiles show that a copy saves nothing."""
_NEAREST = 0.501
"""Many centres fall exactly on half a pixel, where rounding errors would decide the side."""


class FigureCache:
    """Draws figures with one painter, which must not be moved or scaled in the meantime."""

    def __init__(
        self, painter: QPainter, reach: float, *, rise: float | None = None, steps: int = 1
    ) -> None:
        """No figure extends further than `reach`, or than `rise` up and down if that is given.

        A figure can be placed at `steps` positions across each pixel.
        """
        self._painter, self._steps = painter, steps
        device = painter.deviceTransform()
        self._scale, self._x, self._y = device.m11(), device.dx(), device.dy()
        self._wide = math.ceil(reach * self._scale) + 2
        self._tall = math.ceil((rise or reach) * self._scale) + 2
        raster = painter.paintEngine().type() == QPaintEngine.Type.Raster
        self._copies = raster and self._tall <= _LARGEST

    def draw(self, middle: QPointF, figure: Figure, *arguments: Hashable) -> None:
        painter, scale, steps = self._painter, self._scale, self._steps
        if not self._copies:
            painter.save()
            painter.translate(middle)
            figure(painter, *arguments)
            painter.restore()
            return
        wide, tall = self._wide, self._tall
        x, across = divmod(math.floor((middle.x() * scale + self._x) * steps + _NEAREST), steps)
        y, down = divmod(math.floor((middle.y() * scale + self._y) * steps + _NEAREST), steps)
        corner = QPointF((x - wide - self._x) / scale, (y - tall - self._y) / scale)
        copy = _copy(figure, arguments, scale, wide, tall, across / steps, down / steps)
        painter.drawImage(corner, copy)


@lru_cache(maxsize=1024)
def _copy(
    figure: Figure,
    arguments: tuple[Hashable, ...],
    scale: float,
    wide: int,
    tall: int,
    across: float,
    down: float,
) -> QImage:
    image = QImage(2 * wide, 2 * tall, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(wide + across, tall + down)
        painter.scale(scale, scale)
        figure(painter, *arguments)
    image.setDevicePixelRatio(scale)
    return image
