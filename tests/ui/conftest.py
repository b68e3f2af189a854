import pytest

from campaign.planet import Hex, Layout, Planet, Terrain, Tile
from campaign.rules.empire import Empire
from ui.views.map_scene import Scene


@pytest.fixture
def make_scene(qapp):
    """Builds a block of tiles from A1, red on the left and blue on the right, with a lake at C3."""

    def make(layout=Layout.FLAT, columns=6, rows=5):
        land = [terrain for terrain in Terrain if terrain is not Terrain.WATER]
        tiles = [
            Tile(Hex(column, row), land[(column + row) % 8], owner=1 if column < 3 else 2)
            for column in range(columns)
            for row in range(1, rows + 1)
        ]
        tiles += [
            Tile(Hex.parse("C3"), Terrain.WATER),
            Tile(Hex.parse("B2"), Terrain.ICE, "spaceport", "manufactorum", 1, "Kessel"),
        ]
        empires = {
            1: Empire(1, "Red Hand", "Orks", "#ff0000"),
            2: Empire(2, "Blue Moon", "Eldar", "#0000ff"),
        }
        return Scene(Planet(tiles, layout), empires)

    return make
