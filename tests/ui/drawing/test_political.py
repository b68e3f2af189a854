import pytest
from PySide6.QtCore import QSize
from PySide6.QtGui import QFontInfo, qGray

from campaign.planet import Hex, Planet, Terrain, Tile
from campaign.rules.empire import Empire
from tests.marching import MarchingGame
from tests.positions import column
from ui.drawing import text_painter, theme
from ui.drawing.map.whole_map import thumbnail
from ui.views.map_scene import NO_MARKS, POLITICAL, Front, Marks, Scene
from ui.views.territory_names import covers, place_names
from ui.views.text_width import bold_width


def test_in_grey_even_dark_empires_stand_apart_from_each_other_and_from_free_land(qapp):
    """Down a column of three tiles: a black empire, a navy one, and the palest free land."""
    empires = {1: Empire(1, "A", "Orks", "#000000"), 2: Empire(2, "B", "Orks", "#000040")}
    tiles = [Tile(Hex(0, row), Terrain.ICE, owner=row if row < 3 else None) for row in (1, 2, 3)]
    image = thumbnail(Scene(Planet(tiles), empires), QSize(300, 580), POLITICAL)
    # A radius is 100 pixels, so the tiles' middles are 173 apart.
    black, navy, free = (qGray(image.pixel(90, y)) for y in (117, 290, 463))
    frontier = qGray(image.pixel(150, 203))
    assert min(black, navy) - free > 20
    assert min(black, navy) - frontier > 80


def test_a_name_lies_on_its_own_land_and_moves_aside_for_a_battle(make_scene):
    scene = make_scene(rows=7)
    layout = scene.planet.layout

    def tile_under(name):
        return scene.planet[layout.at(*next(name.lines).middle)]

    names = place_names(scene, NO_MARKS, 340)
    assert {" ".join(name.words): tile_under(name).owner for name in names} == {
        "Red Hand": 1,
        "Blue Moon": 2,
    }
    target = tile_under(names[0]).hex
    moved = place_names(scene, Marks(fronts=(Front(None, target, "#ffffff"),)), 340)
    assert len(moved) == 2
    assert not covers(moved, layout.centre(target), 1, 1)


def test_a_name_keeps_clear_of_the_armies():
    scene = Scene.of(MarchingGame("".join(column(each, 5, "red") for each in "ABCDE")).position)
    (counter,), (name,) = scene.counters, place_names(scene, NO_MARKS, 340)
    assert str(counter.tile) == "C3"
    assert not covers([name], counter.middle, 0.5, 0.5)


@pytest.mark.parametrize(
    ("name", "shown"),
    [("Old Guard of the " + "very " * 9 + "Last", "Old Guard of the…"), ("W" * 60, "WW")],
)
def test_a_name_that_does_not_fit_is_shortened(make_scene, name, shown):
    scene = make_scene()
    scene.empires[1] = scene.empires[1].but(name=name)
    assert shown in [" ".join(each.words) for each in place_names(scene, NO_MARKS, 340)]


def test_the_shipped_font_is_used_and_is_as_wide_as_estimated(qapp):
    assert QFontInfo(theme.font()).family() == "Inter"
    for name in ("Sons of Veridian", "Waaagh! Gorkaz", "IRON PACT", "Millennium 41", "Σιδηρά"):
        measured = text_painter.sized_text(100).width(name) / 100
        assert bold_width(name) == pytest.approx(measured, rel=0.12)
