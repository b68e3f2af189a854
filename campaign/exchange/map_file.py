"""Reading a map sheet or a Tiled map when nobody is there to choose a layer or its terrain."""

from pathlib import Path

from campaign.errors import Invalid
from campaign.exchange.map_sheet import MapSheet, read_map_sheet
from campaign.exchange.tiled import is_tiled, read_tiled
from campaign.rules.ruleset import Ruleset


def read_map(path: Path, rules: Ruleset, encoding: str | None = None) -> MapSheet:
    """The map in a file of either kind. Of a Tiled map, the first visible layer is read."""
    if not is_tiled(path, encoding):
        return read_map_sheet(path, rules, encoding)
    tiled = read_tiled(path, encoding)
    layer = tiled.first_visible
    if not layer.visible:
        raise Invalid(f"{path.name} has no visible layer with tiles. Show one in Tiled.")
    notice = f'Of {len(tiled.layers)} tile layers, the first visible was read: "{layer.name}".'
    notices = (notice,) if len(tiled.layers) > 1 else ()
    return MapSheet(tiled.setup(layer), notices, tiled.guessed_encoding)
