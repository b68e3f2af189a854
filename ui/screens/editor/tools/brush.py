"""The brush, which paints or erases every hex that it is dragged over."""

from campaign.planet import Hex
from campaign.planet.paints import Paint
from ui.screens.editor.editable_map import EditableMap
from ui.widgets.map.tool import Pointer, Tool


class Brush(Tool):
    def __init__(self, editable_map: EditableMap, paint: Paint) -> None:
        self._map, self._paint = editable_map, paint
        self._last = Hex(0, 0)

    def press(self, pointer: Pointer) -> None:
        self._last = pointer.hex
        self.drag(pointer)

    def drag(self, pointer: Pointer) -> None:
        """A quick mouse skips hexes, so the whole line from the last one is painted."""
        self._map.preview(self._map.planet.layout.line(self._last, pointer.hex), self._paint)
        self._last = pointer.hex

    def release(self) -> None:
        self._map.commit()

    def cancel(self) -> None:
        self._map.discard()
