"""From a sign-up sheet to a running campaign, by each way of getting a map."""

import json

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QApplication

from campaign.battle import GameSystem
from campaign.planet import Layout, Terrain
from campaign.rules.empire import default_colour
from tests.organiser import LEFT, VERIDIAN

SIGN_UP = """1. Asha - Orks
2. Ben (Drukhari)
3. Cleo, Iron Pact, Astra Militarum
4. Dev
5. Eli - Leagues of Votann
6. Fran - necrons
7. Gus - T'au
8. Hana - Space Wolves
"""


@pytest.fixture
def o(organiser):
    organiser.launch().click("New campaign")
    return organiser


def paste(o, field, text):
    QApplication.clipboard().setText(text)
    o.click(field)
    o.press("Ctrl+V")


def create(o, path):
    o.files.append(path)
    o.click("Create campaign")


def import_map(o, path):
    o.files.append(path)
    for step in ("Map and empires", "Import", "Choose a file…"):
        o.click(step)


def test_eight_pasted_names_become_a_fair_campaign(o, tmp_path):
    o.type("Winter War")
    o.pick("Game system", "40k Current")
    paste(o, "List of players", SIGN_UP)
    o.click("Add these players")
    assert 'no race called "Leagues of Votann", so Eli uses Any Other' in o.reads()
    for step in ("Colour and emblem 1", "Colour 12", "Emblem: Anchor", "Next: the map"):
        o.click(step)
    o.fill("Seed", "7\n")
    o.click("Another map")
    assert o.find("Seed").value() == 8
    o.pick("Hexes", "Pointy tops")
    table = o.rows("Fairness")
    assert len(table) == 8
    o.click_row("Fairness", "Iron Pact")
    assert "Iron Pact has 1 spaceport" in o.reads()
    assert len({(tiles, built) for _, tiles, built, *_ in table}) == 1
    create(o, tmp_path / "club")

    o.launch(tmp_path / "club.hexfront")
    assert (o.position.header.name, o.position.turn) == ("Winter War", 1)
    assert o.position.settings.system is GameSystem.CURRENT
    assert o.position.planet.layout is Layout.POINTY
    empires = list(o.position.empires.values())
    assert [(empire.player, empire.name, empire.race) for empire in empires] == [
        ("Asha", "Asha", "Orks"),
        ("Ben", "Ben", "Dark Eldar"),
        ("Cleo", "Iron Pact", "Imperial Guard"),
        ("Dev", "Dev", "Any Other"),
        ("Eli", "Eli", "Any Other"),
        ("Fran", "Fran", "Necrons"),
        ("Gus", "Gus", "Tau"),
        ("Hana", "Hana", "Space Marines"),
    ]
    assert (empires[0].colour, empires[0].emblem) == ("#f25c7c", "emblem-anchor")
    assert {len(o.position.planet.territory(each.id)) for each in empires} == {int(table[0][1])}


def test_players_are_typed_one_by_one_and_a_duplicate_is_said_on_its_row(o):
    o.fill("Player 1", "Asha\nasha")
    assert "Two empires are called asha" in o.reads()
    assert not o.find("Create campaign").isEnabled()
    o.fill("Empire 2", "Iron Pact")
    assert o.find("Create campaign").isEnabled()
    o.click("Remove player 1")
    assert o.find("Empire 1").text() == "Iron Pact"
    assert "Add at least two players." in o.reads()


def test_too_long_a_list_is_kept_to_be_mended(o):
    paste(o, "Player 1", "\n".join(f"P{number}" for number in range(101)))
    assert "the limit is 100" in o.reads()
    assert o.find("List of players").toPlainText().endswith("P100")


def test_a_draft_goes_in_snake_order(o, tmp_path):
    paste(o, "List of players", "Asha\nBen")
    for step in ("Next: the map", "Blank", "Drafted"):
        o.click(step)
    o.fill("Columns", "4\n")
    o.fill("Rows", "4\n")
    for picker, tile in (("Asha", "A1"), ("Ben", "D4"), ("Ben", "D3"), ("Asha", "B1")):
        assert f"{picker} picks a tile" in o.reads()
        o.click_tile(tile)
    o.click_tile("D4")
    assert "D4 has already been picked." in o.reads()
    o.click("Undo pick")
    o.click_tile("A2")
    o.press("Right")
    assert [row[1] for row in o.rows("Fairness")] == ["2", "2"]
    o.press("Return")
    assert [row[1] for row in o.rows("Fairness")] == ["3", "2"]
    assert not o.find("Create campaign").isEnabled()

    o.click("Generate")
    o.click("Blank")
    o.click("Pick for them")
    o.click("Finish for everyone")
    create(o, tmp_path / "Drafted")
    assert [o.owner(tile) for tile in ("A1", "A2", "D3", "D4")] == ["Asha", "Asha", "Ben", "Ben"]
    assert len(o.position.planet.territory(1)) == len(o.position.planet.territory(2))
    assert o.window.view.current == "Editor"


def test_a_dropped_sheet_brings_its_empires(organiser, tmp_path):
    o, dropped = organiser.launch(), QMimeData()
    dropped.setUrls([QUrl.fromLocalFile(VERIDIAN)])
    keys = Qt.KeyboardModifier.NoModifier
    o.window.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, dropped, LEFT, keys))
    o.settle()
    o.click("Read again")
    table = {name: figures for name, *figures in o.rows("Fairness")}
    assert len(table) == 6
    assert table["Iron Pact"][3:5] == ["6", "22"]  # Guard: 1 power station, 2 manufactorums.
    create(o, tmp_path / "Veridian")
    assert (o.position.header.name, o.window.view.current) == ("Veridian", "Map")


def test_a_sheets_owner_is_matched_to_a_player_already_typed(o, tmp_path):
    sheet = tmp_path / "map.csv"
    sheet.write_text("tile,owner,race\nA1,Rust,Orks\nA2,ben,Tau\nA3,,\n")
    paste(o, "Player 1", "Asha\nBen")
    import_map(o, sheet)
    assert "No tiles yet for Asha." in o.reads()
    create(o, tmp_path / "club")
    assert len({empire.colour for empire in o.position.empires.values()}) == 3
    assert [o.owner(tile) for tile in ("A1", "A2", "A3")] == ["Rust", "Ben", None]


def test_a_bad_sheet_lists_every_problem_and_creates_nothing(o, tmp_path):
    sheet = tmp_path / "map.csv"
    sheet.write_text("tile,terrain\nA1,plains\nA1,forest\nB1,custard\n")
    paste(o, "Player 1", "Asha\nBen")
    import_map(o, sheet)
    assert "Row 3: A1 is already on row 2." in o.reads()
    assert "Row 4:" in o.reads()
    assert not o.find("Create campaign").isEnabled()
    assert list(tmp_path.iterdir()) == [sheet]

    sheet.write_text("tile,terrain\nA1,plains\nA2,forest\n")
    o.click("Read again")
    assert "2 empires on 2 tiles" in o.reads()


def test_a_tiled_maps_layer_and_terrain_are_chosen(o, tmp_path):
    size = {"width": 3, "height": 2}
    layers = [
        {"type": "tilelayer", "name": name, "visible": True, "data": data, **size}
        for name, data in (("Backdrop", [3] * 6), ("Ground", [1, 1, 1, 2, 2, 0]))
    ]
    hexes = {"orientation": "hexagonal", "staggeraxis": "x", "staggerindex": "odd"}
    (tmp_path / "isle.tmj").write_text(json.dumps({**hexes, **size, "layers": layers}))
    paste(o, "Player 1", "Asha\nBen")
    import_map(o, tmp_path / "isle.tmj")
    assert "2 empires on 6 tiles" in o.reads()
    o.pick("Layer", "Ground")
    o.pick("Terrain for Tile 1", "Ice")
    o.pick("Terrain for Tile 2", "Leave out")
    create(o, tmp_path / "Isle")
    tiles = {str(place): tile.terrain for place, tile in o.position.planet.items()}
    assert tiles == dict.fromkeys(["A1", "B1", "C1"], Terrain.ICE)
    assert o.window.view.current == "Editor"


def test_nothing_is_lost_by_going_back_or_by_failing_to_save(organiser, veridian):
    o, before = organiser.launch(veridian), veridian.read_bytes()
    o.press("Ctrl+N")
    paste(o, "Player 1", "Asha\nBen")
    o.click("Back")
    assert o.document.path == veridian
    o.press("Ctrl+N")
    o.press("Ctrl+T")
    create(o, "")
    create(o, veridian)
    assert "No campaign was made." in o.reads()
    assert o.find("Player 2").text() == "Ben"
    assert veridian.read_bytes() == before


def test_there_is_a_way_back_to_a_draft_on_another_map(o):
    paste(o, "List of players", "Asha\nBen")
    for step in ("Next: the map", "Drafted", "Pick for them", "Pick for them"):
        o.click(step)
    seed, table = o.find("Seed").value(), o.rows("Fairness")
    assert o.find("Land a player").currentText() == "8 (usual)"
    o.click("Another map")
    o.pick("Shape", "Islands")
    o.click("Back to that map")
    assert (o.find("Seed").value(), o.rows("Fairness")) == (seed, table)


def test_a_suggested_race_is_accepted_with_a_click(o):
    paste(o, "Player 1", "Asha - nids\nBen")
    o.click("Use the suggested race 1")
    assert o.find("Race 1").currentText() == "Tyranids"
    assert "Did you mean" not in o.reads()


def test_a_sheet_changes_only_the_colours_that_clash_and_gaps_are_named(o, tmp_path):
    sheet = tmp_path / "map.csv"
    sheet.write_text("tile,owner,site\nA1,W,spaceport\nA2,X,\nA3,Y,\nA4,Z,spaceport\n")
    paste(o, "Player 1", "Asha\nBen")
    import_map(o, sheet)
    assert "No spaceport for X and Y." in o.reads()
    create(o, tmp_path / "club")
    colours = [empire.colour for empire in o.position.empires.values()]
    assert colours == [default_colour(place) for place in (0, 1, 4, 5, 2, 3)]


def test_tiled_kinds_with_one_name_share_a_row(o, tmp_path):
    size = {"width": 3, "height": 1}
    hexes = {"orientation": "hexagonal", "staggeraxis": "x", "staggerindex": "odd"}
    layers = [{"type": "tilelayer", "name": "Ground", "data": [1, 2, 3], **size}]
    tilesets = [{"firstgid": 1, "tiles": [{"id": n, "type": "water"} for n in (0, 1)]}]
    document = {**hexes, **size, "layers": layers, "tilesets": tilesets}
    (tmp_path / "isle.tmj").write_text(json.dumps(document))
    paste(o, "Player 1", "Asha\nBen")
    import_map(o, tmp_path / "isle.tmj")
    o.pick("Terrain for water", "Leave out")
    assert "2 empires on 1 tile" in o.reads()
