import pytest

from campaign.document import Document
from campaign.play.actions import DeclareAttack, MarkAway
from tests.positions import GREEN, RED, at, founding
from tests.ui.cli.conftest import Club
from ui.cli import app
from ui.cli.tonight import tonight


@pytest.fixture
def three(hexfront, tmp_path, monkeypatch):
    monkeypatch.setitem(app.COMMANDS, "tonight", tonight)
    found = founding("A1 red; A2 blue; A3 blue; A4 green")
    return Club(hexfront, Document.create(tmp_path / "Club.hexfront", found).path)


def test_the_smaller_empire_attacks_its_neighbour_and_nothing_changes(three):
    before = three.file.read_bytes()
    assert three.json("tonight", here=["blue", "RED", "Red"])["tables"] == [
        {"attacker": "Red", "defender": "Blue", "tile": "A2", "planetstrike": False}
    ]
    assert "Without a game: Green." in three.do("tonight", here=["Red", "Blue", "Green"]).out
    assert three.file.read_bytes() == before


def test_the_players_of_an_open_battle_are_not_paired_again(three):
    Document(three.file).do(DeclareAttack(RED, at("A2")))
    night = three.json("tonight", here=["Red", "Blue", "Green"])
    assert night == {"tables": [], "declared": [1], "left_out": ["Green"]}


@pytest.mark.parametrize(("name", "cause"), [("Bleu", "Blue"), ("Green", "away")])
def test_an_empire_that_cannot_be_here_is_refused(three, name, cause):
    Document(three.file).do(MarkAway(GREEN))
    run = three.run("tonight", here=["Red", name])
    assert (run.status, run.out) == (1, "")
    assert cause in run.err
