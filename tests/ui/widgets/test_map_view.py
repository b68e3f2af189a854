import math

import pytest
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QHelpEvent, QTextDocumentFragment, QWheelEvent
from PySide6.QtWidgets import QApplication, QToolButton, QToolTip

from campaign.planet import Hex, Layout, Planet, Terrain, Tile
from ui.views.map_scene import Front, Marks, Reach, Scene, Target
from ui.widgets.map.map_view import MapView

LEFT = Qt.MouseButton.LeftButton
A1, B2, C3, D3, F5 = map(Hex.parse, ("A1", "B2", "C3", "D3", "F5"))


@pytest.fixture
def show(qtbot):
    """Shows a scene on a canvas, and lists what is chosen there in `canvas.choices`."""

    def show(scene):
        canvas = MapView()
        qtbot.addWidget(canvas)
        canvas.resize(520, 440)
        canvas.set_scene(scene)
        canvas.choices = []
        canvas.chosen.connect(canvas.choices.append)
        with qtbot.waitExposed(canvas):
            canvas.show()
        return canvas

    return show


@pytest.fixture
def canvas(show, make_scene):
    return show(make_scene())


@pytest.fixture
def picture(qtbot):
    def picture(canvas):
        qtbot.waitUntil(lambda: canvas.settled)
        return canvas.grab().toImage()

    return picture


def span(canvas):
    return math.dist(canvas.point_of(A1).toTuple(), canvas.point_of(F5).toTuple())


def alike(first, second):
    """Qt smooths the edge of a word's outline differently the first time that it draws it."""
    pairs = zip(bytes(first.constBits()), bytes(second.constBits()), strict=True)
    return all(abs(one - other) < 64 for one, other in pairs if one != other)


def drag(qtbot, canvas, by, button=LEFT):
    start = canvas.rect().center()
    qtbot.mousePress(canvas, button, pos=start)
    qtbot.mouseMove(canvas, start + by)
    qtbot.mouseRelease(canvas, button, pos=start + by)


@pytest.mark.parametrize("layout", Layout)
def test_a_click_chooses_the_tile_whose_centre_is_nearest(qtbot, show, make_scene, layout):
    scene = make_scene(layout)
    canvas = show(scene)
    middle = canvas.point_of(C3)
    radius = math.dist(middle.toTuple(), canvas.point_of(D3).toTuple()) / math.sqrt(3)
    for degrees in range(7, 360, 30):
        for reach in (0.8, 1.1):
            way = QPointF(math.cos(math.radians(degrees)), math.sin(math.radians(degrees)))
            point = middle + (way * radius * reach).toPoint()
            qtbot.mouseClick(canvas, LEFT, pos=point)
            nearest = min(
                scene.planet,
                key=lambda place, at=point: math.dist(
                    canvas.point_of(place).toTuple(), at.toTuple()
                ),
            )
            assert canvas.choices.pop() == nearest


def test_escape_or_a_click_off_the_map_chooses_nothing(qtbot, canvas):
    qtbot.mouseClick(canvas, LEFT, pos=QPoint(2, 2))
    qtbot.keyClick(canvas, Qt.Key.Key_Escape)
    assert canvas.choices == [None, None]


@pytest.mark.parametrize("button", [LEFT, Qt.MouseButton.MiddleButton, Qt.MouseButton.RightButton])
def test_a_drag_pans_and_chooses_nothing(qtbot, canvas, button):
    before = canvas.point_of(B2)
    drag(qtbot, canvas, QPoint(40, -25), button)
    assert canvas.point_of(B2) == before + QPoint(40, -25)
    assert canvas.choices == []


def test_a_shaky_click_is_still_a_click(qtbot, canvas):
    drag(qtbot, canvas, QPoint(2, 1))
    assert canvas.choices == [canvas.hex_at(canvas.rect().center() + QPoint(2, 1))]


def test_the_map_cannot_be_dragged_out_of_sight(qtbot, canvas):
    drag(qtbot, canvas, QPoint(5000, 5000))
    assert canvas.rect().adjusted(0, 0, 30, 30).contains(canvas.point_of(A1))


def test_the_wheel_zooms_about_the_pointer(canvas):
    point, before = QPointF(canvas.point_of(B2)), span(canvas)
    buttons, keys = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier
    phase = Qt.ScrollPhase.NoScrollPhase
    turn = QWheelEvent(point, point, QPoint(), QPoint(0, 240), buttons, keys, phase, False)
    QApplication.sendEvent(canvas, turn)
    assert span(canvas) > 1.3 * before
    assert (canvas.point_of(B2) - point.toPoint()).manhattanLength() <= 2


def test_keys_and_buttons_zoom_and_fit(qtbot, canvas):
    buttons = {button.accessibleName(): button for button in canvas.findChildren(QToolButton)}
    fitted = span(canvas)
    for key, name, sign in (("+", "Zoom in", 1), ("-", "Zoom out", -1)):
        qtbot.keyClick(canvas, key)
        zoomed = span(canvas)
        assert (zoomed - fitted) * sign > 10
        qtbot.mouseClick(buttons["Show the whole map"], LEFT)
        qtbot.mouseClick(buttons[name], LEFT)
        assert span(canvas) == zoomed
        qtbot.keyClick(canvas, "0")
        assert span(canvas) == fitted


def test_the_map_follows_the_window_until_it_is_moved(qtbot, canvas):
    small = span(canvas)
    canvas.resize(700, 600)
    large = span(canvas)
    drag(qtbot, canvas, QPoint(30, 0))
    canvas.resize(520, 440)
    assert span(canvas) == large > small


def test_arrow_keys_walk_the_map_and_cross_gaps(qtbot, show, make_scene):
    scene = make_scene()
    scene.planet.put(Hex.parse("B1"), None)
    canvas = show(scene)
    canvas.set_marks(Marks(selected=A1))
    canvas.chosen.connect(lambda place: canvas.set_marks(Marks(selected=place)))
    for key in (Qt.Key.Key_Up, Qt.Key.Key_Right, Qt.Key.Key_Down, Qt.Key.Key_Left):
        qtbot.keyClick(canvas, key)
    assert [str(place) for place in canvas.choices] == ["C1", "C2", "B2"]


def test_reveal_brings_a_tile_into_view(canvas):
    canvas.zoom(6)
    assert not canvas.rect().contains(canvas.point_of(F5))
    canvas.reveal(F5)
    assert canvas.rect().contains(canvas.point_of(F5))


def test_hovering_names_the_tile_in_plain_text(qtbot, canvas):
    canvas.describe = lambda place: f"<b>{place}</b> & co"
    point = canvas.point_of(B2)
    with qtbot.waitSignal(canvas.hovered, check_params_cb=lambda place: place == B2):
        qtbot.mouseMove(canvas, point)
    QApplication.sendEvent(canvas, QHelpEvent(QEvent.Type.ToolTip, point, point))
    assert QTextDocumentFragment.fromHtml(QToolTip.text()).toPlainText() == "<b>B2</b> & co"
    with qtbot.waitSignal(canvas.hovered, check_params_cb=lambda place: place is None):
        qtbot.mouseMove(canvas, QPoint(2, 2))


@pytest.mark.parametrize("tile", [Tile(D3, owner=1, name="Taken"), Tile(D3, Terrain.WATER), None])
def test_a_changed_tile_looks_as_it_would_on_a_fresh_canvas(show, picture, make_scene, tile):
    scene = make_scene()
    canvas = show(scene)
    before = picture(canvas)
    scene.planet.put(D3, tile)
    canvas.tiles_changed([D3])
    after = picture(canvas)
    canvas.redraw()
    assert not alike(before, after)
    assert alike(after, picture(canvas))


@pytest.mark.parametrize("zoom", [-3, 0, 3])
@pytest.mark.parametrize("origin", [None, A1, F5, C3], ids=str)
@pytest.mark.parametrize("strike", [False, True])
def test_a_battle_comes_and_goes_as_on_a_fresh_canvas(canvas, picture, zoom, origin, strike):
    canvas.zoom(zoom)
    before = picture(canvas)
    canvas.set_marks(Marks(fronts=(Front(origin, D3, "#ff0000", "1234", strike),)))
    after = picture(canvas)
    canvas.redraw()
    assert not alike(before, after)
    assert alike(after, picture(canvas))
    canvas.set_marks(Marks())
    assert alike(before, picture(canvas))


def test_targets_are_lit_and_the_rest_dimmed_until_the_marks_go(canvas, picture):
    def brightness(image, place):
        return image.pixelColor(canvas.point_of(place)).lightness()

    plain = picture(canvas)
    canvas.set_marks(Marks(empire=1, targets={D3: Target("92%", Reach.NEAR)}))
    marked = picture(canvas)
    assert brightness(marked, D3) > brightness(plain, D3)
    assert brightness(marked, F5) < brightness(plain, F5)
    canvas.set_marks(Marks())
    assert alike(picture(canvas), plain)


def test_an_empty_map_takes_every_gesture(qtbot, show):
    canvas = show(Scene(Planet(), {}))
    qtbot.keyClick(canvas, Qt.Key.Key_Down)
    qtbot.keyClick(canvas, "+")
    qtbot.mouseClick(canvas, LEFT)
    assert canvas.choices == [None]
