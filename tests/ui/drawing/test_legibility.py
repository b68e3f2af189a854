import pytest
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QImage, QPainter, QTextLayout

from campaign.planet import Hex
from tests.positions import RED, Game, at
from ui.drawing.map import hex_shapes
from ui.drawing.map.painter import paint_map
from ui.views.map_scene import Front, Marks, Scene
from ui.views.map_selection import Selection, targets, tooltip
from ui.views.right_to_left import isolated

HEBREW, ARABIC = "\u05d0\u05d1\u05d2", "\u0633\u0644\u0627\u0645"


def test_only_the_best_few_chances_are_written_on_the_map():
    game = Game("A1 red; B1 blue; " + "; ".join(f"A{row} blue" for row in range(2, 12)))
    game.edit("A11 blue power")
    lit = targets(game.position, Selection(RED))
    shown = {str(place) for place, target in lit.items() if not target.hidden}
    assert (len(lit), len(shown)) == (11, 5)
    assert {"A2", "B1", "A11"} <= shown  # The two neighbours, and the far tile with a building.
    assert tooltip(game.position, Selection(RED), at("A10")).endswith("7+ on 2D6 (58%).")


def test_an_arrow_passes_under_a_tiles_labels(qapp):
    game = Game("A1 red; A2 blue; A3 blue")
    scene, radius = Scene.of(game.position), 60

    def label_pixels(marks):
        """Where the pure white lettering of the middle tile's reference is."""
        image = QImage(400, 500, QImage.Format.Format_RGB32)
        image.fill(0)
        with QPainter(image) as painter:
            painter.translate(150, 20)
            paint_map(painter, scene, marks, radius, QRectF(-150, -20, 400, 500))
        tag = hex_shapes.centre(scene.planet.layout, at("A2"), radius) + QPointF(150, 20 - 34)
        near = ((int(tag.x()) + x, int(tag.y()) + y) for x in range(-25, 25) for y in range(-7, 7))
        return {spot for spot in near if image.pixelColor(*spot).lightness() > 245}

    arrow = Front(Hex.parse("A1"), Hex.parse("A3"), "#000000")
    plain = label_pixels(Marks())
    assert plain
    assert len(label_pixels(Marks(fronts=(arrow,))) & plain) >= 0.9 * len(plain)


@pytest.mark.parametrize("names", [(HEBREW, ARABIC), ("\u202eRed", "Blue")])
def test_a_name_never_reorders_the_sentence_around_it(qapp, names):
    text = isolated("{}: 12, {} took B4".format(*names))
    layout = QTextLayout(text)
    layout.beginLayout()
    line = layout.createLine()
    layout.endLayout()
    parts = (names[0][-2], "12", names[1][-2], "took", "B4")
    places = [line.cursorToX(text.index(part))[0] for part in parts]
    assert places == sorted(places)
