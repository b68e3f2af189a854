import pytest

from campaign.planet import Terrain, paint_checks
from campaign.planet.paints import OwnerPaint, TerrainPaint
from tests.positions import tiles


def test_an_owner_goes_only_on_land_and_a_terrain_anywhere():
    land, water = tiles("A1; A2 water")
    assert paint_checks.refusal(OwnerPaint(1), land.hex, land) is None
    assert "A2 is water" in paint_checks.refusal(OwnerPaint(1), water.hex, water)
    assert "no tile at A1" in paint_checks.refusal(OwnerPaint(1), land.hex, None)
    assert paint_checks.refusal(TerrainPaint(Terrain.ICE), land.hex, None) is None


@pytest.mark.parametrize(("before", "lost"), [("A1", False), ("A1 red", True), ("A1 power", True)])
def test_water_destroys_an_owner_or_a_building(before, lost):
    assert paint_checks.floods_holdings(*tiles(before), *tiles("A1 water")) is lost
