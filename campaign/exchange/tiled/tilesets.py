"""What a map's tilesets say of each tile, and the terrain that this suggests."""

import re
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import PureWindowsPath

from campaign import limits, names
from campaign.exchange.tiled import schema
from campaign.planet import Terrain

# In order of precedence, so that "snowy mountain" is mountains and "forest ruins" is ruins.
_WORDS = {
    Terrain.RUINS: "ruin ruined rubble city town village urban castle",
    Terrain.MOUNTAINS: "mountain hill rock rocky stone cliff peak crag highland",
    Terrain.MARSH: "marsh swamp bog fen wetland mire mud",
    Terrain.FOREST: "forest tree wood woodland jungle pine taiga",
    Terrain.ICE: "ice icy snow snowy tundra glacier frozen arctic",
    Terrain.ASH_WASTES: "ash ashwaste waste wasteland lava volcano volcanic badland",
    Terrain.DESERT: "desert sand sandy dune beach",
    Terrain.WATER: "water sea ocean lake river shallow",
    Terrain.PLAINS: "plain grass grassland field meadow steppe dirt",
}
_SPELLINGS = {
    terrain: {word + ending for word in words.split() for ending in ("", "s", "es")}
    for terrain, words in _WORDS.items()
}
_WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])")
_NAMING_PROPERTIES = ("type", "class", "biome", "kind", "name")


@dataclass(frozen=True)
class TileKind:
    """One of a tileset's tiles, as a layer uses it."""

    id: int
    label: str
    count: int
    guess: Terrain
    is_recognised: bool
    """False if nothing suggests a terrain, and the guess is plains for want of one."""


class Tilesets:
    """The tilesets inside a map. One that is kept in another file gives only its name."""

    def __init__(self, tilesets: Iterable[schema.Tileset]) -> None:
        self._tilesets = sorted(tilesets, key=lambda tileset: tileset.firstgid)
        self._tiles: dict[int, schema.Tile] = {}
        self._terrain_names: dict[int, list[str]] = defaultdict(list)
        for tileset in self._tilesets:
            tiles = tileset.tiles
            by_id = tiles if isinstance(tiles, dict) else {tile.id: tile for tile in tiles}
            for number, properties in tileset.tileproperties.items():
                by_id.setdefault(number, schema.Tile()).properties = properties
            self._tiles |= {tileset.firstgid + number: tile for number, tile in by_id.items()}
            for number, name in _terrain_names(tileset, by_id):
                self._terrain_names[tileset.firstgid + number].append(name)

    def kind(self, kind_id: int, count: int) -> TileKind:
        tile = self._tiles.get(kind_id, schema.Tile())
        titles, hints = _descriptions(tile, self._terrain_names.get(kind_id, []))
        number, tileset = self._place(kind_id)
        # A tileset called "grass and water" does not say which of them a tile is.
        if len(_terrains_in(tileset)) == 1:
            hints.append(tileset)
        guess = next(filter(None, map(terrain_in, titles + hints)), None)
        numbered = f"Tile {number}"
        if tileset and len(self._tilesets) > 1:
            numbered += f" of {tileset}"
        label = titles[0] if titles else numbered
        return TileKind(kind_id, label, count, guess or Terrain.PLAINS, guess is not None)

    def _place(self, kind_id: int) -> tuple[int, str]:
        """The number that Tiled shows for a tile, and its tileset's name."""
        after = bisect_right(self._tilesets, kind_id, key=lambda tileset: tileset.firstgid)
        if not after:
            return kind_id, ""
        tileset = self._tilesets[after - 1]
        return kind_id - tileset.firstgid, _short(tileset.name or _stem(tileset.source))


def terrain_in(text: str) -> Terrain | None:
    """
    >>> [str(terrain_in(text)) for text in ("DeepWater", "snowy_hills_02", "Seal")]
    ['water', 'mountains', 'None']
    """
    return next(iter(_terrains_in(text)), None)


def _terrains_in(text: str) -> list[Terrain]:
    words = {word.lower() for word in _WORD.findall(text)}
    return [terrain for terrain, known in _SPELLINGS.items() if words & known]


def _terrain_names(
    tileset: schema.Tileset, tiles: dict[int, schema.Tile]
) -> Iterator[tuple[int, str]]:
    """Tiles' numbers, each with the name of the terrain that covers most of it in a Terrain Set."""
    for wang_set in tileset.wangsets:
        for marked in wang_set.wangtiles:
            if colour := _commonest(wang_set.colors, (each - 1 for each in marked.wangid)):
                yield marked.tileid, colour.name or wang_set.name
    for number, tile in tiles.items():
        if terrain := _commonest(tileset.terrains, tile.terrain):
            yield number, terrain.name


def _commonest(
    terrains: Sequence[schema.TerrainType], places: Iterable[int]
) -> schema.TerrainType | None:
    counts = Counter(place for place in places if 0 <= place < len(terrains))
    return terrains[counts.most_common(1)[0][0]] if counts else None


def _descriptions(tile: schema.Tile, terrain_names: list[str]) -> tuple[list[str], list[str]]:
    """What a tile is called, best first, and what else its properties say."""
    stated = tile.properties
    pairs = stated.items() if isinstance(stated, dict) else ((p.name, p.value) for p in stated)
    values = {_short(name).casefold(): value for name, value in pairs}
    titles = [value for name, value in values.items() if name.startswith("terrain")]
    titles += [tile.type, tile.class_, *terrain_names]
    titles += [*map(values.get, _NAMING_PROPERTIES), _stem(tile.image)]
    hints = [name if value in (True, "true") else value for name, value in values.items()]
    return _texts(titles), _texts(hints)


def _texts(values: Iterable[object]) -> list[str]:
    return [text for value in values if isinstance(value, str) and (text := _short(value))]


def _stem(path: str) -> str:
    """A Windows path is split at either kind of slash."""
    return PureWindowsPath(path[-limits.NAME_LENGTH :]).stem


def _short(text: str) -> str:
    return names.tidy(text[: limits.NAME_LENGTH])
