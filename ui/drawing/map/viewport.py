"""Which part of a map a rectangle shows, and how large."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from campaign.planet import Hex, Layout
from ui.drawing.map import hex_shapes

_MARGIN = 0.3
"""The room left around a fitted map, in radii."""


class Viewport(NamedTuple):
    radius: float
    """A hex's radius in pixels."""
    origin: QPointF
    """Where the map's origin lies in the view."""

    @classmethod
    def fitting(cls, bounds: QRectF, rect: QRectF, largest: float = float("inf")) -> "Viewport":
        """The view that centres a map's `bounds` in `rect`, with hexes no bigger than `largest`."""
        box = hex_shapes.grown(bounds, _MARGIN)
        across, down = max(rect.width(), 1) / box.width(), max(rect.height(), 1) / box.height()
        radius = min(across, down, largest)
        return cls(radius, rect.center() - box.center() * radius)

    def panned(self, by: QPointF) -> "Viewport":
        return Viewport(self.radius, self.origin + by)

    def zoomed(self, radius: float, about: QPointF) -> "Viewport":
        """At another size, with whatever lies at `about` staying there."""
        return Viewport(radius, about + (self.origin - about) * (radius / self.radius))

    def holding(self, bounds: QRectF, rect: QRectF) -> "Viewport":
        """Moved as little as it takes for a map's `bounds` to touch `rect`."""
        first, last = bounds.topLeft() * self.radius, bounds.bottomRight() * self.radius
        x = min(max(self.origin.x(), rect.left() - last.x()), rect.right() - first.x())
        y = min(max(self.origin.y(), rect.top() - last.y()), rect.bottom() - first.y())
        return Viewport(self.radius, QPointF(x, y))

    def point_of(self, layout: Layout, place: Hex) -> QPointF:
        return self.origin + hex_shapes.centre(layout, place, self.radius)

    def hex_at(self, layout: Layout, point: QPointF) -> Hex:
        spot = (point - self.origin) / self.radius
        return layout.at(spot.x(), spot.y())

    def area(self, rect: QRectF) -> QRectF:
        """The part of the painter's page that a rectangle of the view shows."""
        return rect.translated(-self.origin)
