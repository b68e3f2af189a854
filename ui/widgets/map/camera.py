"""Which part of the map is in view. It is the whole map until the user pans or zooms."""

from PySide6.QtCore import QPointF, QRectF

from ui.drawing.map import hex_shapes
from ui.drawing.map.viewport import Viewport

_LARGEST_FITTED = 84
_LARGEST = 200


class Camera:
    """Pans and zooms, but never so far that the map is out of sight."""

    def __init__(self) -> None:
        self.view = Viewport(_LARGEST_FITTED, QPointF())
        self.stage = QRectF()
        """The room for the map, in pixels."""
        self._bounds = QRectF()
        self._margin = 0.0
        self._fitted = True

    def resize(self, stage: QRectF) -> None:
        self.stage = stage
        self._follow()

    def frame(self, bounds: QRectF, margin: float) -> None:
        """Say where the map lies and how much to show around it, in radii."""
        self._bounds, self._margin = bounds, margin
        self._follow()

    def extend(self, box: QRectF) -> None:
        """The map has grown. The view holds still, since the user may be painting tiles."""
        self._bounds = self._bounds.united(box)

    def fit(self) -> None:
        self.view, self._fitted = self._fitting(), True

    def pan(self, by: QPointF) -> None:
        self._move(self.view.panned(by))

    def zoom(self, factor: float, about: QPointF) -> None:
        radius = min(max(self.view.radius * factor, self._fitting().radius / 2), _LARGEST)
        if radius != self.view.radius:
            self._move(self.view.zoomed(radius, about))

    def reveal(self, middle: QPointF) -> None:
        """Pan just far enough to show the whole of the hex whose centre, in radii, is `middle`."""
        inset = min(self.view.radius, self.stage.width() / 2, self.stage.height() / 2)
        view = self.view.holding(QRectF(middle, middle), hex_shapes.grown(self.stage, -inset))
        if view != self.view:
            self._move(view)

    def _follow(self) -> None:
        if self._fitted:
            self.fit()

    def _fitting(self) -> Viewport:
        bounds = hex_shapes.grown(self._bounds, self._margin)
        return Viewport.fitting(bounds, hex_shapes.grown(self.stage, -6), _LARGEST_FITTED)

    def _move(self, view: Viewport) -> None:
        self.view = view.holding(self._bounds, hex_shapes.grown(self.stage, -60))
        self._fitted = False
