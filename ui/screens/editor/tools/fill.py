"""The fill, which paints a whole stretch of one terrain, or of one owner."""

from campaign.planet.paints import Paint
from ui.screens.editor.editable_map import EditableMap
from ui.widgets.map.tool import Pointer, Tool


class Fill(Tool):
    def __init__(self, editable_map: EditableMap, paint: Paint) -> None:
        self._map, self._paint = editable_map, paint

    def press(self, pointer: Pointer) -> None:
        planet = self._map.planet
        on_a_tile = pointer.hex in planet
        region = planet.region(pointer.hex, self._paint.covers) if on_a_tile else {pointer.hex}
        self._map.preview(region, self._paint)

    def release(self) -> None:
        self._map.commit()

    def cancel(self) -> None:
        self._map.discard()
