"""A whole evening of seven players. Each empire holds one column, and is named for it."""

import pytest
from PySide6.QtWidgets import QLabel

from campaign.document import Document
from campaign.play.actions import FoundCampaign
from campaign.play.setup import Setup
from campaign.rules.ruleset import Ruleset
from tests.positions import tiles
from ui.drawing import theme

EMPIRES = ("Ash", "Bone", "Cinder", "Dusk", "Ember", "Frost", "Gale")
PLAYERS = ("Anvil", "Bishop", "Comet", "Dagger", "Echo", "Falcon", "Ghost")


@pytest.fixture
def club(tmp_path):
    """Each empire has three tiles. There are no shields, so a capture needs 3 on 2D6."""
    rules = Ruleset.standard()
    empires = tuple(
        rules.new_empire(number, name, "Orks")[0].but(player=player)
        for number, (name, player) in enumerate(zip(EMPIRES, PLAYERS, strict=True), 1)
    )
    land = tuple(
        tiles(f"{empire.name[0]}{row}")[0].but(owner=empire.id)
        for empire in empires
        for row in (1, 2, 3)
    )
    found = FoundCampaign("Club", Setup(land, empires), rules)
    return Document.create(tmp_path / "Club.hexfront", found).path


def table(o, number):
    return " ".join(label.text() for label in o.find(f"Table {number}").findChildren(QLabel))


def tables(o):
    return [table(o, number) for number in (1, 2, 3, 4)]


def tiles_held(o):
    o.click("Map")
    held = {row.empire.name: row.tiles for row in o.find("Standings").rows.rows}
    o.click("Tonight")
    return [held[name] for name in EMPIRES]


def open_result(o, battle, result):
    o.click(f"Enter the result of battle {battle}")
    o.click(result)


def test_a_club_evening(organiser, club):
    o = organiser.launch(club)
    o.click("Tonight")
    for name in EMPIRES[:6]:
        o.click(f"{name} is here")
    o.click("Declare all")
    assert "6 here · 3 tables · 3 playing" in o.reads()

    # Dagger said that he was on his way, and never comes. Ghost is late, and takes his place.
    o.click("Dusk is here")
    assert "Dagger (Dusk) is not here." in table(o, 2)
    o.click("Void battle 2")
    o.click("Gale is here")
    o.click("Declare for Cinder")
    assert table(o, 4).startswith("Table 4 Playing Comet Cinder attacks Ghost Gale")

    # Anvil wins and rolls 6 and 1, but the organiser types 1 and 1.
    open_result(o, 1, "Ash won")
    o.roll("Record result", [1, 1])
    o.click("Tonight")
    assert table(o, 1).endswith("Ash won, but did not take the tile")

    # The theme is changed while the next result is half entered.
    open_result(o, 3, "Ember won")
    o.fill("Score of the attacker", "12")
    o.fill("Score of the defender", "7")
    first_theme = theme.current().name
    o.press("Ctrl+T")
    assert theme.current().name != first_theme
    o.roll("Record result", [2, 1])
    o.click("Tonight")
    assert table(o, 3).endswith("Ember won and took the tile · 12 to 7")

    # The laptop is restarted with one game still going.
    record = tables(o)
    o.launch(club).click("Tonight")
    assert theme.current().name != first_theme
    assert tables(o) == record
    assert "6 here · 4 tables · 1 playing · 2 finished · 1 void" in o.reads()

    # Cinder and Gale share no border, so this capture needs 7.
    open_result(o, 4, "Cinder won")
    o.roll("Record result", [3, 3])
    assert tiles_held(o) == [3, 3, 3, 3, 4, 2, 3]

    # Anvil sees the map, and asks where his tile is.
    record = tables(o)
    o.click("See the result of battle 1")
    o.click("Correct this result")
    o.fill("Right dice for Capture roll", "6 1")
    assert "B1 passes from Bone to Ash" in o.reads()
    assert "They all still hold." in o.reads()
    o.click("Correct the result")
    assert tiles_held(o) == [4, 2, 3, 3, 4, 2, 3]
    assert table(o, 1).endswith("Ash won and took the tile")
    assert tables(o)[1:] == record[1:]

    o.click("End turn")
    o.click("End turn 1")
    o.launch(club)
    assert "Turn 2 of 12" in o.reads()
    assert [o.owner(tile) for tile in ("B1", "D1", "F1", "G1")] == ["Ash", "Dusk", "Ember", "Gale"]
    assert o.position.battle(1).capture_roll.dice.faces == (6, 1)
