"""The map: hex coordinates, tiles, and the graph that joins them."""

from campaign.planet.graph import Planet
from campaign.planet.hexes import Hex, Layout
from campaign.planet.tile import Terrain, Tile

__all__ = ["Hex", "Layout", "Planet", "Terrain", "Tile"]
