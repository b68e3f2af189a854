"""Reading a map sheet or a Tiled map when nobody is there to choose a layer or its terrain."""

from pathlib import Path

from campaign import names
from campaign.errors import Invalid
from campaign.exchange.map_sheet import MapSheet, read_map_sheet
from campaign.exchange.tiled import is_tiled, read_tiled
from campaign.rules.ruleset import Ruleset


def read_map(path: Path, rules: Ruleset, encoding: str | None = None) -> MapSheet:
    """The map in a file of either kind. Of a Tiled map, one layer is read."""
    if not is_tiled(path, encoding):
        return read_map_sheet(path, rules, encoding)
    tiled = read_tiled(path, encoding)
    layer = tiled.terrain_layer
    if not (layer.visible or layer.is_called_terrain):
        raise Invalid(f"{path.name} has no visible layer with tiles. Show one in Tiled.")
    notices = []
    if len(tiled.layers) > 1:
        notices.append(f'Of {len(tiled.layers)} tile layers, "{layer.name}" was read.')
    if unknown := sum(kind.count for kind in layer.kinds if not kind.is_recognised):
        notices.append(
            f"The map names no known terrain for {names.counted(unknown, 'tile')}, so plains is "
            "used. To choose the terrain, import the map in the window."
        )
    return MapSheet(tiled.setup(layer), tuple(notices), tiled.guessed_encoding)
