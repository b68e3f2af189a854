from fractions import Fraction
from itertools import product

import pytest

from campaign.battle import Side
from campaign.errors import Illegal, Invalid
from campaign.rules import attacks
from tests.positions import BLUE, GREEN, RED, Game, at

BESIDE_TWO = "A1 red; A2 blue; A3 blue shield; B2 blue shield"


def chance(game):
    return attacks.legal_attack(game.position, RED, at("A2")).chance


@pytest.mark.parametrize(
    ("text", "race", "shield_dice", "ways"),
    [
        ("A1 red; A2 blue", "Orks", 0, 35),
        ("A1 red; A2 blue shield", "Space Marines", 0, 21),
        (BESIDE_TWO, "Necrons", 0, 30),
        ("A1 red; A2 blue shield", "Daemons", 1, 135),
        ("E5 red; A2 blue shield", "Imperial Guard", 0, 1),
    ],
)
def test_the_examples_in_the_rules_as_odds_and_as_played(text, race, shield_dice, ways):
    game = Game(text, blue=race)
    throws = list(product(range(1, 7), repeat=2 + shield_dice))
    assert chance(game) == Fraction(ways, len(throws))
    battle, taken = game.attack(RED, "A2"), 0
    for dice in throws:
        game.result(battle, dice=dice)
        taken += game.owner("A2") == RED
        game.undo()
    assert taken == ways


@pytest.mark.parametrize(
    ("race", "own", "nearby"),
    [
        ("Space Marines", "-4", "-1"),
        ("Imperial Guard", "-5", "-2"),
        ("Orks", "-3", "-1"),
        ("Tyranids", "-4", "-2"),
        ("Eldar", "-2", "-1"),
        ("Tau", "-4", "-2"),
        ("Necrons", "-5", "-2"),
        ("Dark Eldar", "-2", "-1"),
        ("Chaos Marines", "-4", "-2"),
        ("Daemons", "-D6", "-D3"),
        ("Any Other", "-4", "-1"),
    ],
)
def test_one_shield_applies_from_its_owners_row(race, own, nearby):
    game = Game("A1 blue shield; A2 blue shield; A3 blue; E5 red", blue=race)
    for reference, strength in (("A2", own), ("A3", nearby)):
        assert [s.strength for s in game.attack(RED, reference).capture.shields] == [strength]


@pytest.mark.parametrize(
    ("text", "settings", "ways"),
    [
        (BESIDE_TWO, {"shields_add_up": True}, 21),
        ("A1 red shield; A2 blue; A3 green shield; B2 blue hive; A4 blue shield", {}, 35),
        ("A1 red; A2 blue", {"capture_target": 2}, 36),
        ("A1 red; A2 blue shield", {"capture_target": 8}, 0),
        ("E5 red; A2 blue", {}, 21),
        ("E5 red; A2 blue", {"long_range_capture_target": 11}, 3),
    ],
)
def test_settings_and_what_does_not_shield(text, settings, ways):
    assert chance(Game(text, blue="Necrons", **settings)) == Fraction(ways, 36)


def test_a_daemon_shield_is_rolled_after_the_2d6():
    game = Game(BESIDE_TWO, blue="Daemons")
    battle = game.attack(RED, "A2", [])
    with pytest.raises(Invalid, match="D3 has no 4"):
        game.result(battle, dice=[1, 2, 4])
    assert game.result(battle, dice=[4, 2, 3]).capture_roll.total == 3


def test_a_captured_building_uses_its_new_owners_row():
    game = Game("A1 red; A2 blue power; A3 blue", red="Dark Eldar")
    game.fight(RED, "A2", Side.ATTACKER, [6, 6])
    assert game.attack(RED, "A3").briefing.attacker.power.value == 11


@pytest.mark.parametrize("winner", [None, Side.DEFENDER])
def test_only_a_win_rolls_or_takes(winner):
    game = Game("A1 red; A2 blue")
    game.fight(RED, "A2", winner, [])
    assert (game.owner("A1"), game.owner("A2")) == (RED, BLUE)


@pytest.mark.parametrize(("answer", "owner"), [(True, RED), (False, GREEN)])
def test_the_organiser_is_asked_about_a_reassigned_tile(answer, owner):
    game = Game("A1 red; A2 blue hive")
    battle = game.attack(RED, "A2")
    game.edit("A2 green hive")
    with pytest.raises(Illegal, match="passed to Green"):
        game.result(battle)
    game.result(battle, take_anyway=answer)
    assert game.owner("A2") == owner
