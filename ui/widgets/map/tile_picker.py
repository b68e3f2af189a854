"""A map on which tiles are picked, as in a draft."""

from PySide6.QtCore import Signal

from campaign.planet import Hex
from ui.widgets.map.map_view import MapView


class TilePicker(MapView):
    """A click or Enter picks a tile. The arrow keys only move the selection."""

    picked = Signal(object)
    """A tile's hex."""

    def __init__(self) -> None:
        super().__init__()
        self.chosen.connect(lambda place: self._pick(None if self._by_keyboard else place))
        self.entered.connect(lambda: self._pick(self.marks.selected))

    def _pick(self, place: Hex | None) -> None:
        if place:
            self.picked.emit(place)
