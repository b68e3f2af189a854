"""What the editor's brush can put on a hex. A paint removes whatever cannot share its tile."""

from campaign.planet.hexes import Hex
from campaign.planet.tile import Building, Site, Terrain, Tile
from campaign.value import Value


class TerrainPaint(Value, frozen=True):
    """The one paint that lays a tile where there is none."""

    terrain: Terrain

    def applied(self, place: Hex, tile: Tile | None) -> Tile | None:
        tile = (tile or Tile(place)).but(terrain=self.terrain)
        return tile.but(owner=None, site=None, building=None) if tile.is_water else tile

    def covers(self, tile: Tile) -> object:
        """A fill spreads over the tiles for which this is the same."""
        return tile.terrain


class OwnerPaint(Value, frozen=True):
    owner: int | None

    def applied(self, place: Hex, tile: Tile | None) -> Tile | None:
        return tile.but(owner=self.owner) if tile and not tile.is_water else tile

    def covers(self, tile: Tile) -> object:
        return tile.owner, tile.is_water


class FeaturePaint(Value, frozen=True):
    """A site or a building; None clears both."""

    feature: Site | Building | None

    def applied(self, place: Hex, tile: Tile | None) -> Tile | None:
        if tile is None or tile.is_water:
            return tile
        match self.feature:
            case Building():
                return tile.but(building=self.feature, site=None if tile.is_hive else tile.site)
            case Site.SPACEPORT:
                return tile.but(site=self.feature)
        return tile.but(site=self.feature, building=None)

    def covers(self, tile: Tile) -> object:
        return tile.hex


class Eraser(Value, frozen=True):
    def applied(self, place: Hex, tile: Tile | None) -> Tile | None:
        return None

    def covers(self, tile: Tile) -> object:
        return tile.terrain


Paint = TerrainPaint | OwnerPaint | FeaturePaint | Eraser
