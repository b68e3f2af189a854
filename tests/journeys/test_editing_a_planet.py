import pytest
from PySide6.QtGui import QColor, QImage

from campaign.document import Document
from campaign.planet import Layout, Terrain
from campaign.planet.backdrop import Placement
from campaign.play.actions import DeclareAttack, PlaceBackdrop
from campaign.rules.records import Status
from tests.positions import RED, at, founding
from ui.drawing.map import hex_shapes


@pytest.fixture
def plot(tmp_path):
    """Three columns of three plains."""
    text = "; ".join(f"{column}{row}" for column in "ABC" for row in (1, 2, 3))
    return Document.create(tmp_path / "plot.hexfront", founding(text)).path


def references(planet, **fields):
    tiles = (t for t in planet.values() if all(getattr(t, f) == v for f, v in fields.items()))
    return " ".join(str(tile.hex) for tile in tiles)


def test_a_planet_is_built_by_mouse_then_wholly_undone_and_redone(organiser, plot, tmp_path):
    o = organiser.launch(plot)
    o.click("Editor")
    planet, states = o.position.planet, [o.position.snapshot()]

    def one_step():
        states.append(o.position.snapshot())
        assert len(o.document.timeline.steps) == len(states)

    o.click("Forest")
    o.drag("-A0", "-A3")
    one_step()
    assert references(planet, terrain=Terrain.FOREST) == "-A0 -A1 -A2 -A3"

    o.click("Fill")
    o.click("Desert")
    o.click_tile("B2")
    one_step()
    assert references(planet, terrain=Terrain.DESERT) == "A1 A2 A3 B1 B2 B3 C1 C2 C3"

    o.click("Brush")
    o.click("Water")
    o.drag("B1", "B3")
    one_step()
    o.click("Fill")
    o.click("Owned by Red")
    o.click_tile("C1")
    one_step()
    assert references(planet, owner=RED) == "C1 C2 C3"  # The water stops the fill.

    for stamp in ("Spaceport", "Manufactorum"):
        o.click(stamp)
        o.click_tile("C2")
        one_step()
    assert planet[at("C2")].features == ("spaceport", "manufactorum")

    o.click("Erase")
    o.click_tile("A3")
    one_step()
    assert at("A3") not in planet

    o.click("Select")
    o.drag("-A1", "A2")
    assert "2 tiles" in o.reads()  # Column -A sits lower, so A1 and -A2 are outside the box.
    o.click("Owned by Blue")
    one_step()
    assert references(planet, owner=2) == "-A1 A2"

    o.click_tile("C2")
    o.fill("Note for the log", "the club voted")
    o.fill("Tile name", "=1+1 <b>\n")
    one_step()
    assert o.document.timeline.entries[-1].title == (
        "The organiser edits C2 (name: =1+1 <b>): the club voted"
    )

    o.press("Escape")
    o.canvas.setFocus()
    o.press("Escape")
    o.pick("Layout", "Flat tops, column A lower")
    one_step()
    assert planet.layout is Layout.FLAT_SHIFTED

    o.canvas.setFocus()
    for state in reversed(states[:-1]):
        o.press("Ctrl+Z")
        assert o.position.snapshot() == state
    assert not o.find("Undo").isEnabled()
    o.launch(plot)
    for state in states[1:]:
        o.click("Redo")
        assert o.position.snapshot() == state


def test_the_editor_works_by_keyboard(organiser, plot):
    o = organiser.launch(plot)
    o.press("Ctrl+8")
    o.press("Ctrl+F")
    o.type("c3\n")
    for keys in ("B", "Right", "Space"):
        o.press(keys)
    assert at("D3") in o.position.planet


def test_removing_a_tile_under_attack_offers_to_void_the_battle(organiser, veridian):
    Document(veridian).do(DeclareAttack(1, at("B4")))
    o = organiser.launch(veridian)
    o.click("Editor")
    o.click("Erase")
    o.click_tile("B4")
    assert "battle 1" in o.window.toast.text
    assert at("B4") in o.position.planet
    o.click("Void and go ahead, from the message")
    assert at("B4") not in o.position.planet
    assert o.position.battles[1].status is Status.VOID
    o.click("Battles")
    o.click_row("All battles", "1")
    assert "This battle is void" in o.reads()


def test_a_picture_is_kept_in_the_file_and_shows_under_the_grid(organiser, plot, tmp_path):
    photo = QImage(400, 300, QImage.Format.Format_RGB32)
    photo.fill(QColor("#ff00ff"))
    photo.save(str(tmp_path / "table.png"))
    o = organiser.launch(plot)
    o.click("Editor")
    o.files.append(tmp_path / "table.png")
    o.click("Add a picture…")
    o.fill("Opacity in %", "100\n")
    before = o.position.header.backdrop.placement
    o.click("Drag it into place")
    o.drag("B2", "B3")
    assert o.position.header.backdrop.placement.y - before.y == pytest.approx(3**0.5, abs=0.03)

    (tmp_path / "table.png").unlink()
    o.launch(plot)
    shown = o.canvas.grab().toImage().pixelColor(o.canvas.point_of(at("B2")))
    assert min(shown.red(), shown.blue(), 255 - shown.green()) > 245


def test_overlays_and_finding_a_tile(organiser, veridian):
    o = organiser.launch(veridian)
    o.click("Editor")
    o.click("Owned by Iron Pact")
    o.drag("C4", "C5")
    o.click("Done")
    pictures = [o.canvas.grab().toImage()]
    for overlay in ("Shields", "Fronts", "Changes"):
        o.click(overlay)
        pictures.append(o.canvas.grab().toImage())
        assert pictures[-1] != pictures[-2]
    marks = o.canvas.marks
    assert marks.changes == {at("C4"): "Claimed", at("C5"): "Was AV"}
    assert [marks.shields[at(tile)] for tile in ("E2", "D2", "E6", "E7")] == [
        "−5",
        "−2",
        "−D6",
        "−D3",
    ]

    o.fill("Find a tile", "SKYHOOK")
    o.find("Find a tile").returnPressed.emit()
    assert "Skyhook (H2)" in o.reads()


def test_paint_says_what_it_cannot_do_and_what_it_washes_away(organiser, plot):
    o = organiser.launch(plot)
    assert "No empire owns a tile yet." in o.reads()
    o.click("Editor")
    o.click_tile("B2")
    for paint in ("Owned by Red", "Manufactorum", "Water"):
        o.click(paint)
    lost = "edits B2 (terrain: water), which takes 1 tile from Red and removes 1 manufactorum"
    assert lost in o.window.toast.text
    o.click("Brush")
    o.click("Spaceport")
    o.click_tile("B2")
    assert "B2 is water" in o.window.toast.text
    o.click_tile("D2")
    assert "There is no tile at D2" in o.window.toast.text
    o.click("Ice")
    o.drag("A0", "A3")
    o.click("Forest")
    o.drag("A0", "A3")
    assert "A0, A1, A2 and A3" in o.document.timeline.entries[-1].title


def test_the_editor_shows_open_battles(organiser, veridian):
    Document(veridian).do(DeclareAttack(1, at("B4")))
    o = organiser.launch(veridian)
    o.click("Editor")
    assert [front.target for front in o.canvas.marks.fronts] == [at("B4")]
    o.click_tile("B4")
    assert "Battle 1 is open at B4" in o.reads()


def test_a_picture_is_sized_by_its_handles(organiser, plot, tmp_path):
    QImage(40, 40, QImage.Format.Format_RGB32).save(str(tmp_path / "table.png"))
    o = organiser.launch(plot)
    o.click("Editor")
    o.files.append(tmp_path / "table.png")
    o.click("Add a picture…")
    # Two hexes square about B2, so that the middle of its foot is the middle of B3.
    middle = hex_shapes.centre(Layout.FLAT, at("B2"), 1)
    square = Placement(middle.x(), middle.y(), 2 * 3**0.5, 0.5)
    o.window.view.campaign.do(PlaceBackdrop(square))
    o.click("Drag it into place")
    o.drag("B3", "B2")
    halved = o.position.header.backdrop.placement
    assert (halved.width, halved.stretch, halved.y) == pytest.approx(
        (square.width, 0.5, square.y - 3**0.5 / 2), abs=0.03
    )


def test_the_legend_describes_only_the_overlays_that_are_on(organiser, veridian):
    o = organiser.launch(veridian)
    o.click("Legend")
    assert "shield generator" in o.reads()
    assert "Red and white" not in o.reads()
    o.click("Fronts")
    assert "Red and white" in o.reads()
