import pytest

from campaign.armies import Listing, Slot
from campaign.battle import Side
from campaign.battle.forty_k import force_charts
from campaign.play import actions
from campaign.rules import fielded_armies
from tests.positions import BLUE, RED, Game, units

HQ, TROOPS = Listing("Boss", 100, slot=Slot.HQ), Listing("Boyz", 100, slot=Slot.TROOPS)


@pytest.mark.parametrize(
    ("listings", "expected"),
    [
        ((HQ, TROOPS, TROOPS.but(points=1300)), []),
        ((HQ, TROOPS, TROOPS.but(points=1305)), ["5 points over the limit of 1,500."]),
        ((HQ, TROOPS), ["1 in Troops, where the chart has 2 to 6."]),
        ((HQ, HQ, HQ, TROOPS, TROOPS), ["3 in HQ, where the chart has 1 to 2."]),
        ((HQ, TROOPS, Listing("Of no known slot")), []),
    ],
)
def test_a_list_is_held_to_its_limit_and_the_standard_chart(listings, expected):
    game = Game("A1 red; A2 blue")
    game.do(actions.ListArmy(RED, listings))
    briefing = fielded_armies.briefing(game.position, game.attack(RED, "A2"))
    assert force_charts.notices(briefing, Side.ATTACKER) == expected


@pytest.mark.parametrize(("site", "expected"), [("hive", ["Boyz", "Nobz"]), ("", [])])
def test_only_a_hives_defender_must_field_every_serving_veteran(site, expected):
    game = Game(f"A1 red; A2 blue {site}")
    game.do(actions.ListArmy(BLUE, units("Boyz", "Nobz", "Grots", "Kans")))
    game.do(actions.ListArmy(RED, units("Lootas")))
    for army, unit in ((1, 1), (1, 2), (1, 3), (2, 5)):
        game.do(actions.EditVeteran(army, unit, ("Fleet",)))
    game.do(actions.EditUnit(2, Listing("Nobz"), sitting_out=True))
    game.do(actions.RetireUnit(3))
    battle = game.attack(RED, "A2")
    required = fielded_armies.veterans_required(game.position, battle, Side.DEFENDER)
    assert [unit.name for unit in required] == expected
    assert fielded_armies.veterans_required(game.position, battle, Side.ATTACKER) == []
