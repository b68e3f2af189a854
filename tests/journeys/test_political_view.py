"""The Map screen's switch between the terrain and the political view."""

from PySide6.QtCore import QPoint

from tests.positions import at
from ui.widgets.map.map_view import MapView

IRON_PACT = "#f0b429"


def test_the_political_view_is_switched_by_key_and_remembered(organiser, qtbot):
    o = organiser.launch(demo=True)

    def is_solid():
        """Whether D1, which Iron Pact holds, has its colour just left of the middle."""
        (view,) = o.visible(MapView)
        qtbot.waitUntil(lambda: view.settled)
        spot = view.point_of(at("D1")) - QPoint(22, 0)
        return view.grab().toImage().pixelColor(spot).name() == IRON_PACT

    assert not is_solid()
    o.press("Ctrl+L")
    qtbot.waitUntil(is_solid)  # A key shows its button pressed for a moment before it clicks.
    o.launch(demo=True)
    assert is_solid()
    o.click("Political")
    assert not is_solid()
