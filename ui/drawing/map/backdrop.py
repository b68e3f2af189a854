"""Drawing the picture that lies under the grid."""

import math
from functools import lru_cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QTransform

from campaign.planet.backdrop import Backdrop


def outline(backdrop: Backdrop, radius: float = 1) -> QRectF:
    """The picture's box, centred on the origin, before it is turned and moved by `placing`."""
    image, placement = _decoded(backdrop.picture), backdrop.placement
    width = placement.width * radius
    height = width * placement.stretch * image.height() / max(1, image.width())
    return QRectF(-width / 2, -height / 2, width, height)


def placing(backdrop: Backdrop, radius: float = 1) -> QTransform:
    at = backdrop.placement
    return QTransform().translate(at.x * radius, at.y * radius).rotate(at.rotation)


def box(backdrop: Backdrop, radius: float = 1) -> QRectF:
    """Where the picture lies on a page whose hexes have that radius."""
    return placing(backdrop, radius).mapRect(outline(backdrop, radius))


def paint_backdrop(painter: QPainter, backdrop: Backdrop, radius: float, area: QRectF) -> None:
    rect, image = outline(backdrop, radius), _decoded(backdrop.picture)
    if image.isNull() or not box(backdrop, radius).intersects(area):
        return
    # Qt's smoothing turns grainy when it shrinks by more than half, so a smaller copy is drawn.
    shown = max(1, rect.width() * painter.deviceTransform().m11())
    halvings = max(0, math.floor(math.log2(image.width() / shown)))
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.setClipRect(area.adjusted(-1, -1, 1, 1), Qt.ClipOperation.IntersectClip)
    painter.setOpacity(backdrop.placement.opacity)
    painter.setTransform(placing(backdrop, radius), combine=True)
    painter.drawImage(rect, _halved(backdrop.picture, halvings) if halvings else image)
    painter.restore()


@lru_cache(maxsize=2)
def _decoded(picture: bytes) -> QImage:
    """Decode only the two formats that Hexfront stores, since the file may be a stranger's."""
    known = picture.startswith((b"\x89PNG", b"\xff\xd8"))
    return QImage.fromData(picture) if known else QImage()


@lru_cache(maxsize=4)
def _halved(picture: bytes, times: int) -> QImage:
    image = _decoded(picture)
    smooth = Qt.TransformationMode.SmoothTransformation
    return image.scaledToWidth(max(1, image.width() >> times), smooth)
