from campaign.planet import Building, Hex, Planet, Site, Terrain, Tile
from campaign.planet.fairness import StartingTotals, starting_totals

NOTHING = dict.fromkeys([*Site, *Building], 0)


def test_shares_count_what_each_empire_holds_and_touches():
    column = [
        Tile(Hex(0, 1), Terrain.WATER),
        Tile(Hex(0, 2), site=Site.SPACEPORT, building=Building.MANUFACTORUM, owner=1),
        Tile(Hex(0, 3), building=Building.MANUFACTORUM, owner=1),
        Tile(Hex(0, 4), owner=2),
        Tile(Hex(0, 5)),
        Tile(Hex(0, 6), owner=2),
        Tile(Hex(0, 7), site=Site.HIVE_CITY),
    ]
    held = NOTHING | {Site.SPACEPORT: 1, Building.MANUFACTORUM: 2}
    assert starting_totals(Planet(column), [2, 1, 3]) == [
        StartingTotals(2, 2, NOTHING, neighbours=(1,)),
        StartingTotals(1, 2, held, neighbours=(2,)),
        StartingTotals(3, 0, NOTHING, neighbours=()),
    ]
