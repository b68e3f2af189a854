import math

import pytest

from campaign.planet import Hex, Layout, Planet, Tile
from ui.views import hex_geometry
from ui.views.hex_geometry import ALL_EDGES, Box

HALF_HEIGHT = math.sqrt(3) / 2
A1, B1 = Hex.parse("A1"), Hex.parse("B1")


def test_column_b_is_one_and_a_half_radii_across_and_half_a_tile_down():
    assert hex_geometry.centre(Layout.FLAT, B1, 10) == pytest.approx((15, 10 * HALF_HEIGHT))


def test_bounds_reach_the_outermost_corners_and_edges():
    box = hex_geometry.bounds(Layout.FLAT, [A1, B1])
    assert box == pytest.approx((-1, -HALF_HEIGHT, 2.5, 2 * HALF_HEIGHT))
    assert hex_geometry.bounds(Layout.FLAT, []) is None


@pytest.mark.parametrize("layout", Layout)
def test_a_strip_around_a_whole_hex_leaves_a_smaller_hex(layout):
    strips = hex_geometry.border_strips(layout, 10, ALL_EDGES, HALF_HEIGHT / 4)
    assert list(strips) == list(range(6))
    for strip in strips.values():
        assert [math.hypot(*point) for point in strip] == pytest.approx([10, 10, 7.5, 7.5])


def test_a_lone_strip_ends_on_the_edges_beside_it():
    bottom = (False, True, False, False, False, False)
    [strip] = hex_geometry.border_strips(Layout.FLAT, 1, bottom, HALF_HEIGHT / 2).values()
    assert [x for x, _ in strip] == pytest.approx([0.5, -0.5, -0.75, 0.75])
    assert [y / HALF_HEIGHT for _, y in strip] == pytest.approx([1, 1, 0.5, 0.5])


def test_only_tiles_near_an_area_are_found():
    planet = Planet([Tile(A1), Tile(B1), Tile(Hex.parse("K9"))])
    assert set(hex_geometry.tiles_about(planet, Box(-5, -5, 5, 5), 10)) == {A1, B1}


def test_an_empires_border_faces_all_but_its_own_tiles():
    neighbours = [Tile(A1, owner=1), Tile(A1, owner=2), Tile(A1), None]
    assert hex_geometry.empire_border(1, neighbours) == (False, True, True, True)


def test_stepping_crosses_a_gap_and_stops_at_the_edge():
    far = Hex.parse("E1")
    planet = Planet([Tile(A1), Tile(far)])
    assert hex_geometry.next_tile(planet, A1, 1, 0) == far
    assert hex_geometry.next_tile(planet, far, 1, 0) is None
