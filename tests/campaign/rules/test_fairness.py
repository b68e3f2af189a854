from campaign.planet import Hex, Planet, Terrain, Tile
from campaign.rules.fairness import StartingTotals, starting_totals
from tests.positions import BUILDINGS, KINDS, SITES

NOTHING = dict.fromkeys([*SITES, *BUILDINGS], 0)


def test_shares_count_what_each_empire_holds_and_touches():
    column = [
        Tile(Hex(0, 1), Terrain.WATER),
        Tile(Hex(0, 2), site="spaceport", building="manufactorum", owner=1),
        Tile(Hex(0, 3), building="manufactorum", owner=1),
        Tile(Hex(0, 4), owner=2),
        Tile(Hex(0, 5)),
        Tile(Hex(0, 6), owner=2),
        Tile(Hex(0, 7), site="hive city"),
    ]
    held = NOTHING | {"spaceport": 1, "manufactorum": 2}
    assert starting_totals(Planet(column), KINDS, [2, 1, 3]) == [
        StartingTotals(2, 2, NOTHING, neighbours=(1,)),
        StartingTotals(1, 2, held, neighbours=(2,)),
        StartingTotals(3, 0, NOTHING, neighbours=()),
    ]
