"""Selecting tiles, by a click or a box."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from campaign.planet import Hex
from ui.drawing import pens
from ui.drawing.map import hex_shapes
from ui.screens.editor.editable_map import EditableMap
from ui.widgets.map.tool import Pointer, Tool

_COLOUR = "#ffffff"


class Select(Tool):
    def __init__(self, editable_map: EditableMap) -> None:
        self._map = editable_map
        self._drag: tuple[Pointer, Pointer] | None = None

    def press(self, pointer: Pointer) -> None:
        self._drag = pointer, pointer

    def drag(self, pointer: Pointer) -> None:
        self._drag = self._drag and (self._drag[0], pointer)

    def release(self) -> None:
        chosen, self._drag = self._chosen(), None
        self._map.select(chosen)

    def cancel(self) -> None:
        self._drag = None

    def paint(self, painter: QPainter, radius: float) -> None:
        layout = self._map.planet.layout
        shape = hex_shapes.hexagon(layout, radius * 0.93)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(pens.pen(_COLOUR, 2))
        painter.setBrush(pens.faded(_COLOUR, 0.22))
        for place in self._chosen():
            painter.drawPolygon(shape.translated(hex_shapes.centre(layout, place, radius)))
        if self._drag:
            painter.setPen(pens.pen("#56b4e9", 1.5))
            painter.setBrush(pens.faded("#56b4e9", 0.12))
            painter.drawRect(QRectF(*(pointer.point * radius for pointer in self._drag)))

    def _chosen(self) -> frozenset[Hex]:
        """With Shift, a click adds or drops one tile, and a box adds to the selection."""
        planet, selection = self._map.planet, self._map.selection
        if self._drag is None:
            return selection
        start, end = self._drag
        kept = selection if start.adding else frozenset()
        if start.hex == end.hex:
            return kept ^ {start.hex} if start.hex in planet else kept
        box = hex_shapes.grown(QRectF(start.point, end.point).normalized(), 0.4)
        near = hex_shapes.tiles_about(planet, box, 1)
        return kept | {at for at in near if box.contains(hex_shapes.centre(planet.layout, at, 1))}
