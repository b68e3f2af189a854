"""The parts of a Tiled file that are read, named as in its JSON form.

The XML form is put into the same shape, so that one set of types checks both.
"""

from typing import Annotated, Any, Literal
from xml.etree.ElementTree import Element

import msgspec
from msgspec import Meta, Struct

from campaign.errors import Invalid
from campaign.exchange import xml_and_json

Size = Annotated[int, Meta(ge=0, le=2**31)]
Coordinate = Annotated[int, Meta(ge=-(2**31), le=2**31)]


class Property(Struct):
    name: str = ""
    value: object = ""


class Tile(Struct):
    id: int = 0
    type: str = ""
    class_: str = msgspec.field(default="", name="class")
    image: str = ""
    properties: list[Property] | dict[str, object] = msgspec.field(default_factory=list)
    terrain: list[int] = msgspec.field(default_factory=list)
    """Before Tiled 1.5, the place of each corner's terrain in the tileset's list, or -1."""


class TerrainType(Struct):
    name: str = ""


class WangTile(Struct):
    tileid: int = 0
    wangid: list[int] = msgspec.field(default_factory=list)
    """The colour of each edge and corner, counted from 1, or 0 for none."""


class WangSet(Struct):
    """What Tiled's window calls a Terrain Set. Its colours are the terrains."""

    name: str = ""
    colors: list[TerrainType] = msgspec.field(default_factory=list)
    wangtiles: list[WangTile] = msgspec.field(default_factory=list)


class Tileset(Struct):
    firstgid: int = 1
    name: str = ""
    source: str = ""
    tiles: list[Tile] | dict[int, Tile] = msgspec.field(default_factory=list)
    """Before Tiled 1.2, JSON kept tiles by id, and their properties apart from them."""
    tileproperties: dict[int, dict[str, object]] = msgspec.field(default_factory=dict)
    terrains: list[TerrainType] = msgspec.field(default_factory=list)
    wangsets: list[WangSet] = msgspec.field(default_factory=list)


class Chunk(Struct):
    x: Coordinate
    y: Coordinate
    width: Size
    height: Size
    data: str | list[int]


class Layer(Struct):
    type: str = "tilelayer"
    name: str = ""
    visible: bool = True
    width: Size | None = None
    height: Size | None = None
    encoding: str = ""
    compression: str = ""
    data: str | list[int] | None = None
    chunks: list[Chunk] | None = None
    layers: "list[Layer]" = msgspec.field(default_factory=list)


class Map(Struct):
    width: Size = 0
    height: Size = 0
    # Tiled itself takes these two for a file that is too old to state them.
    staggeraxis: Literal["x", "y"] = "y"
    staggerindex: Literal["odd", "even"] = "odd"
    tilesets: list[Tileset] = msgspec.field(default_factory=list)
    layers: list[Layer] = msgspec.field(default_factory=list)


def parse(text: str, name: str) -> Map:
    """The hexagonal map in the text of a .tmx or .tmj file."""
    match text.lstrip()[:1]:
        case "<":
            fields: object = _map(xml_and_json.parse_xml(text, name))
        case "{":
            fields = xml_and_json.parse_json(text, name)
        case _:
            fields = None
    if not isinstance(fields, dict) or fields.get("type", "map") != "map":
        tileset = isinstance(fields, dict) and fields["type"] == "tileset"
        raise Invalid(f"{name} is {'a tileset, ' if tileset else ''}not a Tiled map.")
    _check_orientation(fields.get("orientation"), name)
    try:
        return msgspec.convert(fields, Map, strict=False, str_keys=True)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise Invalid(f"{name} is damaged: {str(error)[:200].replace('`', '')}.") from None


def _check_orientation(orientation: object, name: str) -> None:
    if orientation is None:
        raise Invalid(f"{name} is not a Tiled map, or is damaged: it states no orientation.")
    if orientation != "hexagonal":
        raise Invalid(f"{name} is not a hexagonal map: its orientation is {orientation!r:.40}.")


def _map(root: Element) -> dict[str, Any]:
    tilesets = [_tileset(tileset) for tileset in root.findall("tileset")]
    return {**root.attrib, "type": root.tag, "tilesets": tilesets, "layers": _layers(root)}


def _tileset(tileset: Element) -> dict[str, Any]:
    return {
        **tileset.attrib,
        "tiles": [_tile(tile) for tile in tileset.findall("tile")],
        "terrains": [each.attrib for each in tileset.findall("terraintypes/terrain")],
        "wangsets": [_wang_set(each) for each in tileset.findall("wangsets/wangset")],
    }


def _wang_set(wang_set: Element) -> dict[str, Any]:
    colors = [color.attrib for color in wang_set.findall("wangcolor")]
    # Before Tiled 1.5 a set had no such colours, and its ids were written in another form.
    tiles = [
        {**tile.attrib, "wangid": _numbers(tile.get("wangid", ""))}
        for tile in wang_set.findall("wangtile")
        if colors
    ]
    return {**wang_set.attrib, "colors": colors, "wangtiles": tiles}


def _numbers(listed: str) -> list[str]:
    return listed.replace(",", " ").split(maxsplit=8)


def _tile(tile: Element) -> dict[str, Any]:
    properties = [
        {"value": each.text or "", **each.attrib} for each in tile.findall("properties/property")
    ]
    image = next((image.get("source", "") for image in tile.findall("image")), "")
    terrain = _numbers(tile.get("terrain", ""))
    return {**tile.attrib, "image": image, "properties": properties, "terrain": terrain}


def _layers(parent: Element) -> list[dict[str, Any]]:
    return [
        {**child.attrib, "type": "group", "layers": _layers(child)}
        if child.tag == "group"
        else _tile_layer(child)
        for child in parent
        if child.tag in ("group", "layer")
    ]


def _tile_layer(layer: Element) -> dict[str, Any]:
    fields: dict[str, Any] = {**layer.attrib, "type": "tilelayer"}
    if (data := layer.find("data")) is None:
        return fields
    if chunks := [{**chunk.attrib, "data": _data(chunk)} for chunk in data.findall("chunk")]:
        return {**data.attrib, **fields, "chunks": chunks}
    return {**data.attrib, **fields, "data": _data(data)}


def _data(holder: Element) -> str | list[str]:
    return [tile.get("gid", "0") for tile in holder.findall("tile")] or (holder.text or "").strip()
