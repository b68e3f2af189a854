"""From a file to a `TiledMap`. No other file is opened, whatever paths the map holds."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from campaign import limits, names
from campaign.errors import Invalid
from campaign.exchange import encodings, files
from campaign.exchange.tiled import schema
from campaign.exchange.tiled.layer_data import Unpacker
from campaign.exchange.tiled.tiled_map import TiledLayer, TiledMap
from campaign.exchange.tiled.tilesets import Tilesets
from campaign.planet import Layout

_ENDINGS = (".tmx", ".tmj", ".tsx", ".tsj")
_XML_MAP = re.compile(r"<(?:\w+:)?map\s")
_JSON_MAP = re.compile(r'"(?:orientation|tiledversion|tilewidth)"\s*:')
_LAYOUTS = {
    ("x", "odd"): Layout.FLAT,
    ("x", "even"): Layout.FLAT_SHIFTED,
    ("y", "odd"): Layout.POINTY,
    ("y", "even"): Layout.POINTY_SHIFTED,
}


def is_tiled(path: Path, encoding: str | None = None) -> bool:
    """Whether a file is meant as Tiled's, by its ending or its content. It may be damaged."""
    if path.suffix.lower() in _ENDINGS:
        return True
    try:
        # Looking into a pipe would use up what it holds.
        data = files.read_bytes(path) if path.is_file() else b""
        text = encodings.decode(data, path.name, encoding).text.lstrip()
    except (Invalid, OSError):
        return False
    sign = {"<": _XML_MAP, "{": _JSON_MAP}.get(text[:1])
    return bool(sign and sign.search(text))


def read_tiled(path: Path, encoding: str | None = None) -> TiledMap:
    """The map in a file, or a refusal that names the cause."""
    text, guessed = encodings.decode(files.read_bytes(path), path.name, encoding)
    document = schema.parse(text, path.name)
    unpacker, tilesets = Unpacker(document), Tilesets(document.tilesets)
    layers, infinite = [], False
    for number, (layer, visible) in enumerate(_tile_layers(document.layers), 1):
        name = names.tidy(layer.name[: limits.NAME_LENGTH]) or f"Layer {number}"
        try:
            patches = unpacker.patches(layer)
        except Invalid as cause:
            raise Invalid(f'In {path.name}, the layer "{name}" {cause}.') from None
        if patches:
            layers.append(TiledLayer(name, visible, patches, tilesets))
            infinite = infinite or bool(layer.chunks)
    if not layers:
        raise Invalid(f"{path.name} has no tiles. Paint some on a tile layer in Tiled.")
    layout = _LAYOUTS[document.staggeraxis, document.staggerindex]
    return TiledMap(layout, tuple(layers), infinite, guessed)


def _tile_layers(
    layers: Iterable[schema.Layer], shown: bool = True
) -> Iterator[tuple[schema.Layer, bool]]:
    """Each tile layer, in or out of a group, and whether it shows."""
    for layer in layers:
        if layer.type == "group":
            yield from _tile_layers(layer.layers, shown and layer.visible)
        elif layer.type == "tilelayer":
            yield layer, shown and layer.visible
