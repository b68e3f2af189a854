from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QBuffer, QRectF, QSize, Qt
from PySide6.QtGui import QImage, QPainter, QRegion
from PySide6.QtSvg import QSvgGenerator, QSvgRenderer
from PySide6.QtWidgets import QWidget

import resources
from campaign.planet import Hex, Layout, Planet, Terrain, Tile
from tests.positions import BUILDINGS, SITES
from ui.drawing import icons
from ui.drawing.map.whole_map import draw_fitted, thumbnail
from ui.views.map_scene import Front, Marks, Reach, Scene, Target
from ui.widgets.map.mini_map import MiniMap

A1, B2, D2, E4 = map(Hex.parse, ("A1", "B2", "D2", "E4"))


def words(scene, **options):
    """Every piece of text on a map, read back from an SVG of it."""
    file, page = QBuffer(), QSvgGenerator()
    page.setOutputDevice(file)
    with QPainter(page) as painter:
        draw_fitted(painter, QRectF(0, 0, 900, 800), scene, **options)
    drawing = ElementTree.fromstring(file.data().data())
    assert not drawing.findall(".//{*}image")
    return [text.text for text in drawing.findall(".//{*}text")]


def pixels(image):
    return bytes(image.constBits())


@pytest.mark.parametrize("layout", Layout)
def test_a_picture_names_every_tile_owner_and_mark(make_scene, layout):
    scene = make_scene(layout)
    marks = Marks(
        targets={D2: Target("92%", Reach.NEAR), E4: Target("42%", Reach.FAR, strike=True)},
        fronts=(
            Front(B2, D2, "#ff0000", "7"),
            Front(None, E4, "#ff0000", "8", strike=True),
            Front(A1, A1, "#0000ff", "9"),
        ),
        shields={D2: "−D3"},
    )
    found = words(scene, marks=marks)
    assert {str(place) for place in scene.planet} <= set(found)
    assert "Kessel" in found
    assert {"92%", "42%", "−D3", "7", "8", "9"} <= set(found)
    assert found.count("BM") == 15


def test_a_long_name_is_cut_short(make_scene):
    scene = make_scene()
    scene.planet.put(A1, Tile(A1, name="Saint " * 30))
    (name,) = (text for text in words(scene) if text.startswith("Saint"))
    assert name.endswith("…")
    assert len(name) < 30


def test_every_terrain_building_and_site_looks_different(qapp):
    tiles = [Tile(A1, terrain) for terrain in Terrain]
    tiles += [Tile(A1, building=building) for building in BUILDINGS]
    tiles += [Tile(A1, site=site) for site in SITES]
    tiles += [Tile(A1, site="spaceport", building="manufactorum")]
    pictures = {pixels(thumbnail(Scene(Planet([tile]), {}), QSize(120, 120))) for tile in tiles}
    assert len(pictures) == len(tiles)


def test_a_territory_is_outlined_as_a_whole(make_scene):
    empires = make_scene().empires

    def bands_down_the_middle(second_owner):
        tiles = [Tile(A1, owner=1), Tile(Hex.parse("A2"), owner=second_owner)]
        image = thumbnail(Scene(Planet(tiles), empires), QSize(300, 500))
        colours = [image.pixelColor(150, y).name() for y in range(500)]
        changes = [now for y, now in enumerate(colours) if now != colours[y - 1]]
        return [colour for colour in changes if colour in ("#ff0000", "#0000ff")]

    assert bands_down_the_middle(1) == ["#ff0000"] * 2
    assert bands_down_the_middle(2) == ["#ff0000"] * 2 + ["#0000ff"] * 2


def test_a_mini_map_leaves_its_background_alone(qtbot, make_scene):
    scene = make_scene()
    patch = MiniMap(Scene(scene.planet.around(B2), scene.empires))
    qtbot.addWidget(patch)
    patch.resize(200, 200)
    image = QImage(200, 200, QImage.Format.Format_ARGB32)
    image.fill(Qt.GlobalColor.transparent)
    patch.render(image, patch.rect().topLeft(), QRegion(), QWidget.RenderFlag.DrawChildren)
    assert (image.pixelColor(1, 1).alpha(), image.pixelColor(100, 100).alpha()) == (0, 255)


def test_every_icon_is_a_sound_drawing(qapp):
    files = list(resources.path("icons").glob("*.svg"))
    assert files
    assert [file.name for file in files if not QSvgRenderer(str(file)).isValid()] == []


def test_an_icon_takes_the_colour_and_sharpness_asked_for(qapp):
    image = icons.pixmap("power-station", "#12ab34", 20, 1.5).toImage()
    assert (image.width(), image.devicePixelRatio()) == (30, 1.5)
    assert image.pixelColor(15, 15).name() == "#12ab34"
