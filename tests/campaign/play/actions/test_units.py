import pytest

from campaign import limits
from campaign.armies import Listing, Slot
from campaign.battle import Side
from campaign.errors import Illegal, Invalid
from campaign.play import actions
from tests.positions import BLUE, RED, Game, units


@pytest.fixture
def game():
    game = Game("A1 red; A2 blue")
    game.do(actions.ListArmy(RED, (Listing("Boyz", 90, 10), Listing("Nobz", 100)), "Mob"))
    game.do(actions.ListArmy(RED, units("Grots"), "Rabble"))
    game.do(actions.ListArmy(BLUE, units("Warriors")))
    return game


def test_a_unit_is_added_and_its_details_can_be_cleared(game):
    game.do(actions.AddUnit(1, Listing("Lootas", 75, 5, Slot.ELITES, "Dakka")))
    assert (game.position.army(1).points, game.position.unit(5).title) == (265, "Dakka (Lootas)")
    game.do(actions.EditUnit(5, Listing("Lootas")))
    assert game.position.unit(5).listing == Listing("Lootas")


def test_a_moved_veteran_keeps_its_skills(game):
    game.do(actions.EditVeteran(1, 2, ("Fleet",)))
    game.do(actions.MoveUnit(2, 2))
    assert [unit.id for unit in game.position.army(1).units] == [1]
    assert game.position.army(2).unit(2).knows("Fleet")


def test_a_retired_unit_is_off_the_list_until_recalled(game):
    game.do(actions.RetireUnit(1))
    assert game.position.army(1).points == 100
    game.do(actions.RetireUnit(1, retired=False))
    assert game.position.army(1).points == 190


def test_an_army_may_be_renamed_in_case_alone(game):
    game.do(actions.RenameArmy(1, "MOB"))
    assert game.position.army(1).name == "MOB"


@pytest.mark.parametrize(
    ("action", "cause"),
    [
        (actions.MoveUnit(1, 3), "its own empire"),
        (actions.MoveUnit(1, 1), "another army"),
        (actions.RenameArmy(1, "rabble"), "already"),
        (actions.EditUnit(1, Listing("Boyz", 90, 10)), "as it is"),
        (actions.RetireUnit(1, retired=False), "as it is"),
        (actions.RetireUnit(99), "no such unit"),
        (actions.AddUnit(1, Listing(" ")), "empty"),
    ],
)
def test_refusals(game, action, cause):
    with pytest.raises((Illegal, Invalid), match=cause):
        game.do(action)


@pytest.mark.parametrize(
    "action",
    [
        actions.AddUnit(1, Listing("Lootas")),
        actions.MoveUnit(3, 1),
        actions.RetireUnit(1, retired=False),
        actions.EditUnit(2, Listing("Nobz")),
        actions.NameSurvivors(1, RED, units("Lootas"), "Mob"),
    ],
)
def test_no_unit_finds_a_way_on_to_a_full_list(game, action):
    game.fight(RED, "A2", Side.DEFENDER)
    game.do(actions.RetireUnit(1))
    game.do(actions.ListArmy(RED, units("Squigs") * limits.UNITS, "Mob"))
    with pytest.raises(Invalid, match="Mob is full"):
        game.do(action)
