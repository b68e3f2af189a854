from pathlib import Path

import pytest
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QImage, QPainter

import resources
from campaign.planet import Hex, Planet, Tile
from campaign.rules.empire import Empire
from ui.drawing.map.labels import paint_holdings
from ui.drawing.map.legend import Legend
from ui.views import emblems
from ui.views.map_scene import Scene
from ui.widgets.emblem import paint_emblem

TILE, MIDDLE = Tile(Hex(0, 1), owner=1), QPointF(100, 100)
SCENE = Scene(Planet(), {})
PLACES = {
    "badge": lambda painter, empire: paint_emblem(painter, QRectF(0, 0, 20, 20), empire),
    "far tile": lambda painter, empire: paint_holdings(
        painter, SCENE, [(TILE, empire, MIDDLE)], 14
    ),
    "near tile": lambda painter, empire: paint_holdings(
        painter, SCENE, [(TILE, empire, MIDDLE)], 50
    ),
    "legend": lambda painter, empire: Legend(200, 9, (), [empire]).paint(
        painter, QRectF(0, 0, 200, 200)
    ),
}


def test_every_drawing_is_on_offer():
    drawings = (Path(resources.__file__).parent / "icons").glob("emblem-*.svg")
    assert sorted(path.stem for path in drawings) == sorted(emblems.NAMES)


@pytest.mark.parametrize("place", PLACES)
def test_each_emblem_shows_and_an_unknown_one_gives_initials(qapp, place):
    def drawn(emblem):
        image = QImage(200, 200, QImage.Format.Format_RGB32)
        image.fill(0)
        with QPainter(image) as painter:
            PLACES[place](painter, Empire(1, "Red Hand", "Orks", "#ff7043", emblem=emblem))
        return bytes(image.constBits())

    assert len({drawn(name) for name in ("", *emblems.NAMES)}) == 25
    for stranger in ("emblem-kraken", "spaceport", "../icons/emblem-star"):
        assert drawn(stranger) == drawn("")
