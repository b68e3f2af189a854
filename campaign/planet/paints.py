"""What the editor's brush can put on a hex. A paint removes whatever cannot share its tile."""

from campaign.planet.hexes import Hex
from campaign.planet.tile import Terrain, Tile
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
    """A site or a building. With neither, it clears both."""

    site: str | None = None
    building: str | None = None
    whole_tile: frozenset[str] = frozenset()
    """The sites that leave no room for a building."""

    def applied(self, place: Hex, tile: Tile | None) -> Tile | None:
        if tile is None or tile.is_water:
            return tile
        if self.building:
            site = None if tile.site in self.whole_tile else tile.site
            return tile.but(site=site, building=self.building)
        shares = self.site and self.site not in self.whole_tile
        return tile.but(site=self.site, building=tile.building if shares else None)

    def covers(self, tile: Tile) -> object:
        return tile.hex


class Eraser(Value, frozen=True):
    def applied(self, place: Hex, tile: Tile | None) -> Tile | None:
        return None

    def covers(self, tile: Tile) -> object:
        return tile.terrain


Paint = TerrainPaint | OwnerPaint | FeaturePaint | Eraser
