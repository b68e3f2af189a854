import csv
import json

import pytest

from tests.tiled_files import layer, tmx


def test_new_takes_the_first_visible_layer(hexfront, tmp_path):
    source, file = tmp_path / "planet.xml", tmp_path / "c.hexfront"
    source.write_text(tmx(layer([1] * 6, "Draft", visible=0), layer([0, 1, 1, 0, 0, 1], "Land")))
    run = hexfront("new", file, "--map", source)
    assert run.status == 0
    assert '"Land"' in run.err
    tiles = json.loads(hexfront("status", file, "--json").out)["tiles"]
    assert {tile["tile"]: tile["neighbours"] for tile in tiles} == {
        "B1": ["C1"], "C1": ["B1", "C2"], "C2": ["C1"],
    }  # fmt: skip


@pytest.mark.parametrize(
    ("cause", "text"),
    [
        ("not a hexagonal map", tmx(layer([1] * 6), orientation="isometric")),
        ("no visible layer", tmx(layer([1] * 6, visible=0))),
        ("damaged", tmx(layer([1] * 6))[:70]),
    ],
)
def test_a_refused_map_makes_no_campaign(hexfront, tmp_path, cause, text):
    source, file = tmp_path / "planet.tmx", tmp_path / "c.hexfront"
    source.write_text(text)
    run = hexfront("new", file, "--map", source)
    assert (run.status, file.exists()) == (1, False)
    assert cause in run.err


def test_new_takes_the_layer_called_terrain_and_says_what_it_could_not_name(hexfront, tmp_path):
    source, file = tmp_path / "planet.tmx", tmp_path / "c.hexfront"
    tilesets = (
        f'<tileset firstgid="{number}" source="{name}.tsx"/>'
        for number, name in enumerate(("forest", "mountain", "marker"), 1)
    )
    terrain = layer([1, 1, 2, 2, 3, 0], "terrain", visible=0)
    source.write_text(tmx(*tilesets, layer([3] * 6, "markers"), terrain))
    run = hexfront("new", file, "--map", source)
    assert '"terrain" was read' in run.err
    assert "no known terrain for 1 tile," in run.err
    assert hexfront("export", file, tmp_path / "map.csv").status == 0
    tiles = csv.DictReader((tmp_path / "map.csv").read_text("utf-8-sig").splitlines())
    assert sorted(tile["terrain"] for tile in tiles) == [
        "forest", "forest", "mountains", "mountains", "plains",
    ]  # fmt: skip
