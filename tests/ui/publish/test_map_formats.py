import re
import threading
from unittest import mock
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QBuffer, QPointF, QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from campaign.errors import Invalid
from campaign.planet import Hex, Layout, Planet, Terrain, Tile
from campaign.planet.backdrop import Backdrop, Placement
from campaign.progress import Cancelled, ignore_progress
from campaign.rules.empire import Empire
from ui.drawing import theme
from ui.publish import map_formats
from ui.publish.titled_map import TitledMap
from ui.views import theme_colours
from ui.views.map_scene import Scene

pytestmark = pytest.mark.usefixtures("qapp")


def block(columns, rows, layout=Layout.FLAT, name="Red"):
    places = [Hex(column, row) for column in range(-1, columns - 1) for row in range(rows)]
    tiles = [Tile(place, Terrain.ASH_WASTES, owner=1, name=name) for place in places]
    return Scene(Planet(tiles, layout), {1: Empire(1, name, "Orks", "#ff0000")})


@pytest.mark.parametrize("name", ["=1+1", "<b>", "a&b]]>", '"--><svg'])
def test_an_svg_is_shapes_and_text_whatever_the_names_hold(name):
    drawing = ElementTree.fromstring(
        map_formats.svg(block(2, 2, name=name), name, 120, ignore_progress)
    )
    words = [text.text for text in drawing.findall(".//{*}text")]
    assert words.count(name) == 4 + 2  # Its tiles, the title and the legend.
    assert {"-A0", "A1", "Hive city", "Ash wastes"} <= set(words)
    assert drawing.find("{*}title").text == name
    assert not drawing.findall(".//{*}image")
    assert not drawing.findall(".//{*}g[@stroke='#000000']/{*}path")  # Icons have no outline.


def test_the_page_follows_the_shape_of_the_map():
    wide, tall = TitledMap(block(30, 4), "War").size, TitledMap(block(4, 30), "War").size
    assert wide.width() > 2 * wide.height()
    assert tall.height() > 2 * tall.width()


def test_a_picture_that_would_be_too_tall_is_refused():
    with pytest.raises(Invalid, match="limit is 32,000"):
        map_formats.png(block(1, 50), "War", 20_000, ignore_progress)


def test_bands_meet_without_a_seam(monkeypatch):
    def drawn():
        image = QImage.fromData(map_formats.png(block(3, 3), "War", 400, ignore_progress))
        return bytes(image.constBits())

    whole = drawn()
    monkeypatch.setattr(map_formats, "_BAND_PIXELS", 400 * 37)
    assert sum(abs(a - b) > 24 for a, b in zip(whole, drawn(), strict=True)) < len(whole) / 2000


def test_a_picture_that_qt_has_no_memory_for_is_refused(monkeypatch):
    monkeypatch.setattr(map_formats, "QImage", mock.Mock(return_value=QImage()))
    with pytest.raises(Invalid, match="not enough memory for a picture of 400 by"):
        map_formats.png(block(3, 3), "War", 400, ignore_progress)


def test_a_png_can_be_cancelled_while_it_is_compressed(monkeypatch):
    finished = threading.Event()
    monkeypatch.setattr(map_formats, "_png_bytes", lambda _image: finished.wait(10))
    progress = mock.Mock(side_effect=[None, Cancelled])  # It is painted in one band.
    with pytest.raises(Cancelled):
        map_formats.png(block(3, 3), "War", 400, progress)
    finished.set()


@pytest.mark.parametrize(
    ("columns", "rows", "points"),
    [(3, 8, (595, 842)), (14, 3, (842, 595)), (24, 8, (1191, 842)), (2, 60, (2384, 3370))],
    ids=["A4", "A4 on its side", "A3 on its side", "A0"],
)
def test_a_pdf_is_on_the_smallest_sheet_that_keeps_it_legible(columns, rows, points):
    page = map_formats.pdf(block(columns, rows, name=""), "War", ignore_progress)
    box = re.search(rb"/MediaBox \[0 0 (\S+) ([\d.]+)", page)
    assert (float(box[1]), float(box[2])) == pytest.approx(points, abs=1)


def test_a_map_too_long_for_any_sheet_gets_a_page_of_its_own():
    page = map_formats.pdf(block(100, 1, name=""), "War", ignore_progress)
    assert 3370 < float(re.search(rb"/MediaBox \[0 0 (\S+)", page)[1]) <= 14_400


def test_a_printed_poster_is_dark_on_white_and_leaves_the_theme_alone():
    usual, titled = theme.current(), TitledMap(block(2, 2), "War", printed=True)
    image = QImage(titled.size, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        titled.paint(painter, QRectF(QPointF(), titled.size))
    colours = {image.pixelColor(x, y).name() for x in range(400, 600) for y in range(70)}
    assert {"#ffffff", theme_colours.load("light").text} <= colours
    assert image.pixelColor(0, image.height() - 1).name() == "#ffffff"
    assert theme.current() == usual


@pytest.mark.parametrize("colour", ["#000000", "#808080", "#ffffff"])
def test_the_grid_is_clear_over_any_picture(colour):
    picture, file = QImage(8, 8, QImage.Format.Format_RGB32), QBuffer()
    picture.fill(QColor(colour))
    picture.save(file, "PNG")
    planet = Planet([Tile(Hex(0, row)) for row in (1, 2)])
    scene = Scene(planet, {}, Backdrop(bytes(file.data().data()), Placement(0, 0, 30, 1)))
    image = QImage.fromData(map_formats.png(scene, "War", None, ignore_progress))
    down = [image.pixelColor(image.width() // 2, y) for y in range(image.height())]
    first_middle = next(y for y, pixel in enumerate(down) if pixel.name() == colour and y > 185)
    across_the_edge = [pixel.lightness() for pixel in down[first_middle:][:90]]
    assert max(across_the_edge) - min(across_the_edge) > 100
    assert "#688549" in [pixel.name() for pixel in down[first_middle:][:90]]  # Plains.
