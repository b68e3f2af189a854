"""A small, still map of a few tiles, in the political view."""

from dataclasses import replace

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from ui.drawing.map.whole_map import draw_fitted
from ui.views.map_scene import NO_MARKS, Marks, Scene


class MiniMap(QWidget):
    """A few tiles to look at, on whatever lies behind them."""

    def __init__(self, scene: Scene, marks: Marks = NO_MARKS) -> None:
        super().__init__()
        self.setAccessibleName("Map extract")
        self._scene, self._marks = scene, replace(marks, political=True)

    def sizeHint(self) -> QSize:
        return QSize(200, 208)

    def minimumSizeHint(self) -> QSize:
        return QSize(120, 124)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            draw_fitted(painter, QRectF(self.rect()), self._scene, self._marks)
