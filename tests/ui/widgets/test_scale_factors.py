"""Qt takes its scale factor as it starts, so each is tried in a process of its own."""

import math
import os
import subprocess
import sys

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from campaign.planet import Hex, Layout, Planet, Tile
from campaign.rules.empire import Empire
from ui.views.map_scene import Scene
from ui.widgets.map.map_view import MapView

MIDDLE = Hex(0, 1)


@pytest.mark.parametrize("factor", ["1", "1.5", "2"])
def test_a_click_just_inside_a_corner_hits_the_tile_that_is_drawn_there(factor):
    run = subprocess.run(
        [sys.executable, "-m", "tests.ui.widgets.test_scale_factors"],
        env={**os.environ, "QT_SCALE_FACTOR": factor},
        capture_output=True,
        text=True,
    )
    assert (run.returncode, run.stdout) == (0, f"{float(factor)} 168\n"), run.stderr


def click_every_corner(layout):
    """Of seven tiles, the middle one alone is owned, so its border shows where it is drawn."""
    around = [Tile(place) for place in layout.neighbours(MIDDLE)]
    planet = Planet([Tile(MIDDLE, owner=1), *around], layout)
    canvas, chosen = MapView(), []
    canvas.set_scene(Scene(planet, {1: Empire(1, "Red", "Orks", "#ff0000")}))
    canvas.chosen.connect(chosen.append)
    canvas.resize(400, 400)
    canvas.show()
    assert QTest.qWaitForWindowExposed(canvas)
    picture, ratio = canvas.grab().toImage(), canvas.devicePixelRatioF()
    apart = canvas.point_of(around[0].hex) - canvas.point_of(MIDDLE)
    reach = math.hypot(apart.x(), apart.y()) / math.sqrt(3) - 3.5
    for place in planet:
        for corner in range(6):
            angle = math.radians(60 * corner + (30 if layout.pointy else 0))
            point = (
                QPointF(canvas.point_of(place)) + QPointF(math.cos(angle), math.sin(angle)) * reach
            )
            QTest.mouseClick(canvas.windowHandle(), Qt.MouseButton.LeftButton, pos=point.toPoint())
            assert chosen[-1] == place
            drawn = picture.pixelColor(QPoint(int(point.x() * ratio), int(point.y() * ratio)))
            assert (drawn.red() > 2 * drawn.green()) == (place == MIDDLE), (layout, place, corner)
    return len(chosen)


if __name__ == "__main__":
    app = QApplication([])
    print(app.devicePixelRatio(), sum(map(click_every_corner, Layout)))
