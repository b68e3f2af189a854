"""Moving armies and sealing orders in the real window."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from campaign.document import Document
from tests.marching import references
from tests.organiser import LEFT
from tests.positions import at, founding

ROAD = "A1 red; A2; A3; A4 blue; A5 blue; A6 blue; A7 blue"
RED_ARMY, BLUE_ARMY = 1, 2
NO_KEYS = Qt.KeyboardModifier.NoModifier


def launch(organiser, tmp_path, land=ROAD, **settings):
    """Red's one army is on A1, and Blue's on A5."""
    start = founding(land, **{"marching": True, "armies_per_empire": 1} | settings)
    return organiser.launch(Document.create(tmp_path / "War.hexfront", start).path)


def drag(o, army, reference, keys=NO_KEYS):
    """Drag a counter to a tile, and return the tiles that were lit just before it was dropped.

    With no tile, the counter is only clicked.
    """
    canvas, handle = o.canvas, o.window.windowHandle()
    (counter,) = (each for each in canvas.scene.counters if each.id == army)
    start = canvas.point_of(counter.tile)
    end = canvas.point_of(at(reference)) if reference else start
    layout = o.position.planet.layout
    radius = (canvas.point_of(at("A2")) - canvas.point_of(at("A1"))).y() / 3**0.5
    start.setX(start.x() + round((counter.middle[0] - layout.centre(counter.tile)[0]) * radius))
    o.window.toast.hide()
    QTest.mousePress(handle, LEFT, keys, canvas.mapTo(o.window, start))
    QTest.mouseMove(handle, canvas.mapTo(o.window, end))
    o.settle()
    lit = references(canvas.marks.targets)
    QTest.mouseRelease(handle, LEFT, keys, canvas.mapTo(o.window, end))
    o.settle()
    return lit


def shown(o):
    return " ".join(str(each.tile) for each in sorted(o.canvas.scene.counters, key=lambda c: c.id))


def test_armies_are_dragged_in_turn_and_attack_where_they_stand(organiser, tmp_path):
    o = launch(organiser, tmp_path)
    assert "Red moves next, then Blue." in o.reads()
    drag(o, BLUE_ARMY, "A4")
    assert "it is the turn of Red" in o.window.toast.text

    o.click("Done")
    o.click("Move the armies")
    o.roll("Roll the move", [3, 1])
    assert drag(o, RED_ARMY, "A6") == "A1 A2 A3 A4"
    assert "A6 is out of reach" in o.window.toast.text
    drag(o, RED_ARMY, "A4")
    assert shown(o) == "A4 A5"

    lit = drag(o, BLUE_ARMY, "A6")  # Lifting it rolls, and D6+1 reaches all of its own land.
    assert lit.endswith("A4 A5 A6 A7")
    assert "A3" not in lit, "Red's army bars the way"
    o.click("Undo")
    assert shown(o) == "A4 A5"
    o.click("Redo")

    o.click_row("Standings", "Red")
    assert references(o.canvas.marks.targets) == "A4"
    o.click_tile("A4")
    o.click("Declare attack")
    o.click("Enter result")
    o.click("Blue won")
    o.click("Record result")
    assert "defends. 1st Army of Red falls back to A1." in o.reads()
    o.click("Map")
    assert shown(o) == "A1 A6"


def test_an_army_is_launched_without_a_mouse_drag_and_makes_a_planetstrike(organiser, tmp_path):
    o = launch(organiser, tmp_path, ROAD.replace("red", "red spaceport"))
    o.click("Move the armies")
    o.roll("Roll the move", [1, 1])
    o.click_tile("A7")
    o.click("Launch to A7")
    o.click("Finish moving")
    o.click("Attack A7 with Red")
    assert "1st Army of Red attacks, and 1st Army of Blue defends." in o.reads()
    o.click("Launch Planetstrike")
    assert [each.planetstrike for each in o.position.open_battles()] == [True]


def test_the_organiser_puts_an_army_anywhere_and_no_move_is_used(organiser, tmp_path):
    o = launch(organiser, tmp_path)
    drag(o, RED_ARMY, "A7", Qt.KeyboardModifier.ShiftModifier)
    assert shown(o) == "A7 A5"
    assert "It has not moved." in o.reads()


def test_a_player_seals_a_march_at_the_window_and_the_organiser_reveals_it(organiser, tmp_path):
    o = launch(organiser, tmp_path, sealed_orders=True)
    assert o.find("End movement").isEnabled(), "There is nothing to reveal yet"
    drag(o, RED_ARMY, None)
    assert o.canvas.marks.selected == at("A1"), "A click is for the tile"
    drag(o, RED_ARMY, "A3")
    assert "Red gives them under its sealed orders" in o.window.toast.text
    o.click("Open its sealed orders, from the message")
    o.roll("Roll the move", [3, 1])
    drag(o, RED_ARMY, "A3")
    o.click("Take back: March 1st Army to A3.")
    assert drag(o, RED_ARMY, "A4") == "A1 A2 A3 A4"
    o.click("Seal an attack on A4")
    assert shown(o) == "A4 A5"
    o.click("Done")
    assert shown(o) == "A1 A5"
    assert "Sealed so far: 2 orders from Red." in o.reads()
    o.click("Reveal the orders")
    assert "Undo takes them back one at a time." in o.window.toast.text
    assert shown(o) == "A4 A5"
    assert [each.tile for each in o.position.open_battles()] == [at("A4")]


def test_a_sealed_attack_leaves_nothing_chosen_on_the_map(organiser, tmp_path):
    o = launch(organiser, tmp_path, marching=False, sealed_orders=True)
    o.click_row("Standings", "Red")
    o.click_tile("A4")
    o.click("Seal this attack")
    assert (o.canvas.marks.selected, o.canvas.marks.fronts) == (None, ())
    assert "A4" not in o.reads()
    o.click("Reveal the orders")
    assert "Battle 1" in o.reads()
