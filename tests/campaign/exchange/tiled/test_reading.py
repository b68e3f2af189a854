import json

import pytest

from campaign.exchange.tiled import is_tiled, read_tiled
from campaign.planet import Layout, Terrain
from tests import samples
from tests.tiled_files import PACKERS, layer, packed, tmj, tmx

IDS = [1, 0, 0x8000_0002, 0xF000_0001, 0x2000_0000, 3]
CELLS = {(0, 0): 1, (2, 0): 2, (0, 1): 1, (2, 1): 3}


@pytest.mark.parametrize("path", samples.each("maps/tiled", "*.tm[xj]"))
def test_public_maps_have_the_expected_tiles(path):
    expected = json.loads(path.with_name("expected.json").read_text("utf-8"))[path.name]
    tiled = read_tiled(path)
    assert tiled.layout.pointy == (expected["staggeraxis"] == "y")
    assert tiled.layout.shifted == (expected["staggerindex"] == "even")
    assert [(each.name, each.visible, len(tiled.setup(each).tiles)) for each in tiled.layers] == [
        (each["name"], each["visible"], each["non_empty_cells"]) for each in expected["layers"]
    ]


@pytest.mark.parametrize(
    "text",
    [
        tmx(layer(IDS)),
        tmx(layer(IDS, encoding="xml")),
        tmj({"data": IDS}),
        *(tmx(layer(IDS, encoding="base64", compression=each)) for each in PACKERS),
        *(
            tmj({"data": packed(IDS, each), "encoding": "base64", "compression": each})
            for each in PACKERS
        ),
    ],
    ids=range(11),
)
def test_every_encoding_gives_the_same_cells_without_their_flags(read, text):
    assert read(text).first_visible.cells == CELLS


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_saved_by_another_editor_reads_the_same(read, encoding):
    text = "\n" + tmx(layer(IDS, "Forêt")).replace("\n", "\r\n")
    ground = read(text.encode(encoding)).first_visible
    assert (ground.name, ground.cells) == ("Forêt", CELLS)


def test_a_file_with_no_stagger_has_tileds_default(read):
    assert read(tmx(layer(IDS))).layout is Layout.POINTY


def test_groups_are_flattened_and_hide_what_they_hold(read):
    hidden = f'<group visible="0"><group>{layer(IDS, "Draft")}</group></group><objectgroup/>'
    as_xml = tmx(layer([0] * 6, "Empty"), hidden, f"<group>{layer(IDS, 'Land')}</group>")
    inner = {"type": "group", "layers": [{"name": "Draft", "data": IDS}]}
    as_json = tmj(
        {"type": "group", "visible": False, "layers": [inner]},
        {"type": "imagelayer"},
        {"name": "Land", "data": IDS},
    )
    for tiled in (read(as_xml), read(as_json)):
        assert [(each.name, each.visible) for each in tiled.layers] == [
            ("Draft", False),
            ("Land", True),
        ]
        assert tiled.first_visible.name == "Land"


@pytest.mark.parametrize(
    ("tile", "label", "guess"),
    [
        ('type="Trees">', "Trees", Terrain.FOREST),
        ('class="ash wastes">', "ash wastes", Terrain.ASH_WASTES),
        ('type="Hex"><properties><property name="Terrain" value="bog"/></properties>',
         "bog", Terrain.MARSH),
        ('><properties><property name="water" value="true"/></properties>',
         "Tile 1", Terrain.WATER),
        ('><properties><property name="water" value="false"/></properties>',
         "Tile 1", Terrain.PLAINS),
        ('><image source="art/snow_02.png"/>', "snow_02", Terrain.ICE),
        ('type="Seal">', "Seal", Terrain.PLAINS),
    ],
)  # fmt: skip
def test_terrain_is_guessed_from_what_a_tile_is_called(read, tile, label, guess):
    tileset = f'<tileset firstgid="10"><tile id="1" {tile}</tile></tileset>'
    [kind] = read(tmx(tileset, layer([11] * 6))).first_visible.kinds
    assert (kind.id, kind.label, kind.count, kind.guess) == (11, label, 6, guess)


@pytest.mark.parametrize("terrain", Terrain)
def test_json_tilesets_old_and_new_name_every_terrain(read, terrain):
    for tileset in (
        {"tiles": [{"id": 0, "properties": [{"name": "biome", "value": terrain}]}]},
        {"tiles": {"0": {"type": terrain}}},
        {"tileproperties": {"0": {"terrain": terrain}}},
    ):
        tiled = read(tmj({"data": [1] * 6}, tilesets=[tileset]))
        assert tiled.first_visible.kinds[0].guess is terrain


def test_a_tileset_in_another_file_lends_only_its_name(read, tmp_path):
    (tmp_path / "land.tsx").write_text('<tileset><tile id="0" type="water"/></tileset>')
    tilesets = '<tileset firstgid="1" source="land.tsx"/><tileset firstgid="3" source="b.tsx"/>'
    kinds = read(tmx(tilesets, layer(IDS))).first_visible.kinds
    assert [kind.label for kind in kinds] == ["Tile 0 of land", "Tile 1 of land", "Tile 0 of b"]
    assert {kind.guess for kind in kinds} == {Terrain.PLAINS}


def test_kinds_can_be_matched_to_terrain_or_left_out(read):
    tiled = read(tmx(layer(IDS)))
    tiles = tiled.setup(tiled.first_visible, {1: Terrain.ICE, 2: None}).tiles
    assert {str(tile.hex): tile.terrain for tile in tiles} == {
        "A1": "ice", "A2": "ice", "C2": "plains",
    }  # fmt: skip


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("map.xml", tmx(), True),
        ("map.json", tmj(), True),
        ("MAP.TMX", "damaged", True),
        ("map.csv", "tile,name\nA1,<map >", False),
        ("list.json", '{"roster": {}}', False),
        ("map.csv", "", False),
    ],
)
def test_a_tiled_file_is_known_by_content_or_ending(tmp_path, name, text, expected):
    (tmp_path / name).write_text(text)
    assert is_tiled(tmp_path / name) is expected


@pytest.mark.parametrize(
    ("layers", "chosen"),
    [
        ({"markers": 1, "terrain": 0}, "terrain"),
        ({"Ground": 1, "02_Terrain layer": 1}, "02_Terrain layer"),
        ({"Terrain": 0, "Terrain 2": 1}, "Terrain 2"),
        ({"Background": 1, "Ground": 1}, "Ground"),
        ({"Old terrain": 0, "Tile Layer 1": 1, "Roads": 1}, "Tile Layer 1"),
    ],
)
def test_the_terrain_layer_is_known_by_its_name(read, layers, chosen):
    text = tmx(*(layer(IDS, name, visible=visible) for name, visible in layers.items()))
    assert read(text).terrain_layer.name == chosen


@pytest.mark.parametrize(
    ("tileset", "tile", "guess"),
    [
        ('source="art/forest.tsx"', "", Terrain.FOREST),
        ('name="Mountains"', "", Terrain.MOUNTAINS),
        ('name="Mountains"', '<tile id="0" type="lake"/>', Terrain.WATER),
        ('name="Sand and water"', "", Terrain.PLAINS),
    ],
)
def test_a_tilesets_name_is_the_last_resort(read, tileset, tile, guess):
    text = tmx(f'<tileset firstgid="1" {tileset}>{tile}</tileset>', layer([1] * 6))
    assert read(text).terrain_layer.kinds[0].guess is guess


WANG_IDS = [[0, 1, 0, 1, 0, 1, 0, 1], [0, 1, 0, 2, 0, 2, 0, 2], [0, 0, 0, 0, 0, 0, 0, 9]]
CORNERS = [[0, 0, 0, 0], [0, 1, 1, 1], [-1, -1, -1, 8]]
NAMED = [{"name": "Swamp"}, {"name": "Sand"}]


def tmj_with(**tileset):
    return tmj({"data": IDS}, tilesets=[{"firstgid": 1} | tileset])


@pytest.mark.parametrize(
    "text",
    [
        tmx(
            '<tileset firstgid="1"><wangsets><wangset name="Land" type="corner" tile="-1">'
            '<wangcolor name="Swamp" color="#ff0000"/><wangcolor name="Sand" color="#00ff00"/>',
            *(
                f'<wangtile tileid="{number}" wangid="{",".join(map(str, ids))}"/>'
                for number, ids in enumerate(WANG_IDS)
            ),
            "</wangset></wangsets></tileset>",
            layer(IDS),
        ),
        tmj_with(
            wangsets=[
                {
                    "colors": NAMED,
                    "wangtiles": [{"tileid": n, "wangid": ids} for n, ids in enumerate(WANG_IDS)],
                }
            ]
        ),
        tmx(
            '<tileset firstgid="1"><terraintypes><terrain name="Swamp"/><terrain name="Sand"/>'
            '</terraintypes><tile id="0" terrain="0,,,0"/><tile id="1" terrain="0,1,1,1"/>'
            '<wangsets><wangset><wangtile tileid="2" wangid="0x10101010"/></wangset></wangsets>'
            "</tileset>",
            layer(IDS),
        ),
        tmj_with(terrains=NAMED, tiles=[{"id": n, "terrain": at} for n, at in enumerate(CORNERS)]),
    ],
    ids=["tmx", "tmj", "tmx before 1.5", "tmj before 1.5"],
)
def test_a_tile_takes_the_terrain_that_covers_most_of_it_in_a_terrain_set(read, text):
    assert [(kind.label, kind.guess) for kind in read(text).terrain_layer.kinds] == [
        ("Swamp", Terrain.MARSH),
        ("Sand", Terrain.DESERT),
        ("Tile 2", Terrain.PLAINS),
    ]
