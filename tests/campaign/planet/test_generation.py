import os
import subprocess
import sys

import pytest

from campaign.errors import Invalid
from campaign.planet import Layout, Terrain
from campaign.planet.generation import MapOptions, Shape, Start, blank, generate
from tests.campaign.planet.generation_checks import check, recipes


def label(options):
    return f"{options.players}-{options.shape}-{options.seed}"


@pytest.mark.parametrize("options", list(recipes(seeds=1)), ids=label)
def test_every_promise_holds_for_2_to_30_players(options):
    check(options)


@pytest.mark.parametrize("shape", Shape)
def test_every_promise_holds_over_many_seeds_for_a_club(shape):
    for seed in range(-7, 7):
        check(MapOptions(2 + seed % 7, seed, shape, layout=[*Layout][seed % 4]))


@pytest.mark.parametrize(
    "options",
    [
        MapOptions(100, 1, Shape.ISLANDS),
        MapOptions(100, 1, tiles_each=4),
        MapOptions(2, 1, tiles_each=40),
    ],
    ids=label,
)
def test_every_promise_holds_at_the_limits(options):
    check(options)


def test_two_hives_in_one_province_leave_no_empire_short():
    check(MapOptions(9, 1761, tiles_each=4, layout=Layout.FLAT_SHIFTED))


def test_another_process_with_other_hashes_makes_the_same_map():
    script = (
        "from campaign.planet.generation import *\n"
        "print([generate(MapOptions(5, 7, shape)) for shape in Shape])"
    )
    environment = os.environ | {"PYTHONHASHSEED": "1"}
    printed = subprocess.check_output([sys.executable, "-c", script], env=environment, text=True)
    assert printed.strip() == str([generate(MapOptions(5, 7, shape)) for shape in Shape])


def test_each_seed_gives_its_own_map():
    assert len({generate(MapOptions(4, seed)) for seed in range(-3, 4)}) == 7


def test_the_start_changes_only_the_owners():
    unowned = tuple(tile.but(owner=None) for tile in generate(MapOptions(6, 3)))
    assert generate(MapOptions(6, 3, start=Start.DRAFT)) == unowned
    assert generate(MapOptions(6, 3, start=Start.PAINT)) == unowned


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (MapOptions(1, 0), "2 to 100 players, not 1"),
        (MapOptions(101, 0), "2 to 100 players, not 101"),
        (MapOptions(4, 0, tiles_each=0), "4 to 40 tiles a player, not 0"),
        (MapOptions(4, 0, tiles_each=41), "4 to 40 tiles a player, not 41"),
    ],
)
def test_a_recipe_past_a_limit_is_refused_with_the_cause(options, cause):
    with pytest.raises(Invalid, match=cause):
        generate(options)


def test_a_blank_map_is_bare_plains():
    tiles = blank(3, 2)
    assert [tile.title for tile in tiles] == ["A1", "A2", "B1", "B2", "C1", "C2"]
    assert {(t.terrain, t.owner, t.features) for t in tiles} == {(Terrain.PLAINS, None, ())}


@pytest.mark.parametrize(
    ("columns", "rows", "cause"),
    [(0, 4, "at least one"), (200, 101, "limit is 20,000"), (1, 19_000, "too far out")],
)
def test_a_blank_map_past_a_limit_is_refused(columns, rows, cause):
    with pytest.raises(Invalid, match=cause):
        blank(columns, rows)
