"""Hexagonal maps from the Tiled editor, as .tmx or .tmj.

The format is read here because no library will do. pytiled_parser 2.2 and PyTMX 3.32 both open
the tilesets that a map names, and fail when one is missing. The first also fails on older maps,
and the second reads no JSON.
"""

from campaign.exchange.tiled.reader import is_tiled, read_tiled
from campaign.exchange.tiled.tiled_map import TiledLayer, TiledMap
from campaign.exchange.tiled.tilesets import TileKind

__all__ = ["TileKind", "TiledLayer", "TiledMap", "is_tiled", "read_tiled"]
