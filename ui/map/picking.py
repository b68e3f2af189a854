"""A map on which tiles are picked, as in a draft."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeyEvent

from campaign.planet import Hex
from ui.map.canvas import MapCanvas
from ui.widgets.tabbing import PRESSING_KEYS


class PickingCanvas(MapCanvas):
    """A click or Enter picks. The arrows only choose, so that looking for a tile picks none."""

    picked = Signal(object)
    """A tile's hex."""

    def __init__(self) -> None:
        super().__init__()
        self._by_key = False
        self.chosen.connect(self._choose)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in PRESSING_KEYS:
            self._choose(self.marks.selected)
            return
        self._by_key = True
        super().keyPressEvent(event)
        self._by_key = False

    def _choose(self, place: Hex | None) -> None:
        if place and not self._by_key:
            self.picked.emit(place)
