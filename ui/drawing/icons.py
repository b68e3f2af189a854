"""The icons in ``resources/icons``, in any colour and at any size.

A name is a file's stem.
"""

from functools import lru_cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

import resources

# Controls ask for 16, 20 or 24 pixels, on screens scaled to 100, 150 or 200%.
_SIZES = (16, 20, 24, 30, 32, 36, 40, 48, 64, 128)


def paint(painter: QPainter, name: str, rect: QRectF, colour: str) -> None:
    """Draw an icon as shapes, so that it stays sharp in an SVG or a PDF."""
    _renderer(name, colour).render(painter, rect)


def pixmap(name: str, colour: str, size: int, ratio: float = 1.0) -> QPixmap:
    """An icon `size` pixels square, for a screen whose device pixel ratio is `ratio`."""
    side = round(size * ratio)
    picture = QPixmap(side, side)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        paint(painter, name, QRectF(picture.rect()), colour)
    picture.setDevicePixelRatio(ratio)
    return picture


@lru_cache(maxsize=256)
def icon(name: str, colour: str) -> QIcon:
    """An icon for a button, a menu or a window."""
    sizes = QIcon()
    for size in _SIZES:
        sizes.addPixmap(pixmap(name, colour, size))
    return sizes


@lru_cache(maxsize=1024)
def _renderer(name: str, colour: str) -> QSvgRenderer:
    drawing = resources.text(f"icons/{name}.svg")
    return QSvgRenderer(drawing.replace("currentColor", colour).encode())
