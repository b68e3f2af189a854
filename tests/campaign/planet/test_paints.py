from itertools import pairwise, product

import pytest

from campaign.planet import Hex, Layout, Terrain
from campaign.planet.paints import FeaturePaint, OwnerPaint, TerrainPaint
from tests.positions import KINDS, tiles


@pytest.mark.parametrize(
    ("before", "paint", "after"),
    [
        ("A1 red spaceport power", TerrainPaint(Terrain.WATER), "A1 water"),
        ("A1 red power", TerrainPaint(Terrain.ICE), "A1 red power ice"),
        ("A1 water", OwnerPaint(1), "A1 water"),
        ("A1 water", KINDS.paint("spaceport"), "A1 water"),
        ("A1 power", KINDS.paint("hive city"), "A1 hive"),
        ("A1 hive", KINDS.paint("power station"), "A1 power"),
        ("A1 power", KINDS.paint("spaceport"), "A1 power spaceport"),
        ("A1 red power spaceport", FeaturePaint(), "A1 red"),
    ],
)
def test_a_paint_displaces_what_cannot_stand_with_it(before, paint, after):
    (tile,) = tiles(before)
    assert (paint.applied(tile.hex, tile),) == tiles(after)


@pytest.mark.parametrize("layout", Layout)
def test_a_line_has_no_gaps(layout):
    start = Hex(-1, 0)
    for end in map(Hex._make, product(range(-6, 7), repeat=2)):
        line = layout.line(start, end)
        assert (line[0], line[-1]) == (start, end)
        assert all(onward in layout.neighbours(place) for place, onward in pairwise(line))
