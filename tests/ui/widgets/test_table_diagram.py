from itertools import combinations, product

import pytest
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter

from campaign.battle.objective_markers import Spacing, placed, placement_refusal
from campaign.battle.table import TABLES, Deployment, Edge, Table
from ui.drawing.table_diagram.layout import Frame, Layout
from ui.drawing.table_diagram.painter import paint_diagram
from ui.views.table_diagram import Diagram, Pin, Zone
from ui.widgets.battle.table_diagram import DiagramView

LEFT = Qt.MouseButton.LeftButton
TABLE, SPACING = Table(72, 48), Spacing(6, 18)
LONG = Deployment("Long edges", "", ((0, 0), (1, 0), (1, 0.25), (0, 0.25)))
SHORT = Deployment("Short edges", "", ((0, 0), (0.25, 0), (0.25, 1), (0, 1)))
CORNERS = Deployment("Corners", "", ((0, 0), (0.625, 0), (0, 0.75)))
POINTS = (10, 8), (62, 40), (20, 28), (52, 20)


def diagram(table=TABLE, deployment=LONG, points=POINTS):
    names = "Silent Dynasty", "<b>The very long name</b> " * 8
    zones = tuple(map(Zone, deployment.zones(table), names, ("#b4a7ff", "#2fcf9f")))
    pins = (Pin(name, at, movable=name != "B") for name, at in zip("ABCD", points, strict=True))
    return Diagram(table, zones, tuple(pins), {Edge.WEST: "Drop zone"})


@pytest.fixture
def view(qtbot):
    def check(index, point):
        return placement_refusal(
            TABLE, LONG, SPACING, [*POINTS[:index], point, *POINTS[index + 1 :]], index
        )

    moves = []
    view = DiagramView(diagram(), check=check, moved=lambda *move: moves.append(move), rings=18)
    view.moves = moves
    qtbot.addWidget(view)
    with qtbot.waitExposed(view):
        view.show()
    return view


def drag(qtbot, view, start, end):
    qtbot.mousePress(view, LEFT, pos=view.point_of(start))
    qtbot.mouseMove(view, view.point_of(end))
    view.repaint()
    qtbot.mouseRelease(view, LEFT, pos=view.point_of(end))


def test_a_dragged_pin_snaps_to_half_inches(qtbot, view):
    drag(qtbot, view, (10, 8), (30.45, 7.05))
    assert view.moves == [(0, (30.5, 7))]
    assert 'A: 30.5" from west, 7" from north.' in view.accessibleDescription()


def test_an_illegal_drop_springs_back_and_the_reason_stays(qtbot, view):
    drag(qtbot, view, (20, 28), (40, 20))
    assert (view.moves, view.diagram) == ([], diagram())
    assert view.reason == 'C is 12" from D; markers stand at least 18" apart.'


def test_a_fixed_pin_stays_and_a_click_moves_nothing(qtbot, view):
    drag(qtbot, view, (62, 40), (50, 40))
    qtbot.mouseClick(view, LEFT, pos=view.point_of((10, 8)))
    assert view.moves == []


def test_the_keyboard_moves_a_pin(qtbot, view):
    for key in ("Space", "Right", "Escape", "Return", "Space", "Space", "Right", "Return", "D"):
        qtbot.keyClick(view, Qt.Key[f"Key_{key}"])
    qtbot.keyClick(view, Qt.Key.Key_Up, Qt.KeyboardModifier.ShiftModifier)
    qtbot.keyClick(view, Qt.Key.Key_Return)
    assert view.moves == [(2, (21, 28)), (3, (52, 19.5))]


@pytest.mark.usefixtures("qapp")
@pytest.mark.parametrize(("table", "deployment"), list(product(TABLES, (LONG, SHORT, CORNERS))))
def test_no_lettering_overlaps_or_is_cut_off(table, deployment):
    for seed, paper in product(range(3), (False, True)):
        frame = Frame(QRectF(0, 0, 560, 383), table, paper=paper)
        layout = Layout(frame, diagram(table, deployment, placed(table, deployment, SPACING, seed)))
        measures = [*layout.depths, *(tape for pair in layout.tapes for tape in pair)]
        labels = [*layout.edges.values(), *layout.zones, *(each.label for each in measures)]
        boxes = [*layout.pins, layout.caption.box, *(label.box for label in labels)]
        assert all(map(frame.bounds.contains, boxes))
        assert not any(one.intersects(other) for one, other in combinations(boxes, 2))


@pytest.mark.usefixtures("qapp")
def test_zones_and_pins_are_measured_in_inches():
    layout = Layout(Frame(QRectF(0, 0, 560, 400), TABLE), diagram(deployment=CORNERS))
    assert sorted(depth.label.text for depth in layout.depths) == ['36"', '36"', '45"', '45"']
    assert [tape.label.text for tape in layout.tapes[1]] == ['10"', '8"']


@pytest.mark.usefixtures("qapp")
def test_paper_takes_little_ink():
    page = QImage(950, 650, QImage.Format.Format_Grayscale8)
    page.fill(Qt.GlobalColor.white)
    with QPainter(page) as painter:
        paint_diagram(painter, QRectF(page.rect()), diagram(), paper=True)
    shades = bytes(page.constBits())
    assert 0.01 < 1 - sum(shades) / len(shades) / 255 < 0.1
