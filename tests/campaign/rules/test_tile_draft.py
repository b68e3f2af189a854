from random import Random

import pytest

from campaign.errors import Illegal, Invalid
from campaign.planet import Hex, Layout, Terrain, Tile
from campaign.planet.generation import MapOptions, Shape, blank, generate
from campaign.rules.fairness import starting_totals
from campaign.rules.tile_draft import Draft
from tests.positions import KINDS

at = Hex.parse


def strip():
    """One column: A3 is water, A5 a hive city, and A1 comes with an owner."""
    tiles = [
        Tile(at("A1"), owner=9),
        Tile(at("A3"), Terrain.WATER),
        Tile(at("A5"), site="hive city"),
        *(Tile(at(name)) for name in ("A2", "A4", "A6", "A7", "A8")),
    ]
    return Draft(tiles, Layout.FLAT, KINDS, [1, 2], picks_each=3)


def play(draft, picks):
    for name in picks.split():
        draft.pick(at(name))
    return draft


def test_the_order_snakes():
    draft = Draft(blank(5, 5), Layout.FLAT, KINDS, [7, 2, 5], picks_each=3)
    assert draft.upcoming(20) == [7, 2, 5, 5, 2, 7, 7, 2, 5]
    play(draft, "A1 C3")
    assert (draft.current, draft.upcoming(3), draft.picks_left) == (5, [5, 5, 2], 7)


def test_a_first_pick_is_any_land_but_a_hive():
    assert " ".join(map(str, strip().options())) == "A1 A2 A4 A6 A7 A8"


def test_later_picks_are_beside_the_empire_until_it_is_hemmed_in():
    draft = play(strip(), "A7 A1")
    assert draft.options() == [at("A2")]
    assert play(draft, "A2 A6 A8").options() == [at("A4")]


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("B1", "no tile"),
        ("A3", "water"),
        ("A5", "hive city"),
        ("A7", "already"),
        ("A4", "not beside"),
    ],
)
def test_an_illegal_pick_says_why_and_changes_nothing(name, reason):
    draft = play(strip(), "A7 A1")
    before = draft.tiles()
    with pytest.raises(Illegal, match=reason):
        draft.pick(at(name))
    assert (draft.tiles(), draft.picks_left) == (before, 4)


def test_a_finished_draft_takes_no_pick_but_can_be_undone_to_the_start():
    draft = play(strip(), "A7 A1 A2 A6 A8 A4")
    assert [tile.owner for tile in draft.tiles()] == [2, 2, None, 2, None, 1, 1, 1]
    assert (draft.current, draft.options(), draft.upcoming(2)) == (None, [], [])
    with pytest.raises(Illegal, match="over"):
        draft.pick_for_them(Random(0))
    assert " ".join(map(str, iter(draft.undo, None))) == "A4 A8 A6 A2 A1 A7"
    assert (draft.tiles(), draft.options()) == (strip().tiles(), strip().options())


@pytest.mark.parametrize(
    ("empires", "picks", "cause"),
    [
        ([], None, "at least one empire"),
        ([1, 1], None, "only once"),
        ([1, 2], 0, "at least one pick"),
        ([1, 2], 3, "needs 6 tiles"),
        ([1, 2, 3, 4, 5], None, "has 4"),
    ],
)
def test_an_impossible_draft_is_refused(empires, picks, cause):
    with pytest.raises(Invalid, match=cause):
        Draft(blank(2, 2), Layout.FLAT, KINDS, empires, picks)


@pytest.mark.parametrize("shape", Shape)
def test_automatic_picks_give_everyone_a_spaceport_and_as_many_tiles_as_a_deal(shape):
    empires, rng = range(1, 9), Random(1)
    draft = Draft(generate(MapOptions(8, 1, shape)), Layout.FLAT, KINDS, empires)
    while draft.current is not None:
        draft.pick_for_them(rng)
    for share in starting_totals(draft.planet, KINDS, empires):
        assert (share.tiles, share.features["spaceport"]) == (6, 1)


def test_an_automatic_pick_heads_for_a_spaceport_that_is_some_steps_off():
    tiles = [Tile(Hex(0, row), site="spaceport" if row == 1 else None) for row in range(1, 9)]
    for seed in range(5):
        draft = play(Draft(tiles, Layout.FLAT, KINDS, [1], picks_each=4), "A4")
        assert [str(draft.pick_for_them(Random(seed))) for _ in range(3)] == ["A3", "A2", "A1"]


@pytest.mark.parametrize("seed", range(3))
def test_finishing_keeps_the_picks_made_and_leaves_nobody_without_a_spaceport(seed):
    empires = range(1, 9)
    draft = play(
        Draft(generate(MapOptions(8, 399591, Shape.RECTANGLE)), Layout.FLAT, KINDS, empires),
        "F3 E3",
    )
    draft.finish(Random(seed))
    assert (draft.current, draft.planet[at("F3")].owner, draft.planet[at("E3")].owner) == (
        None,
        1,
        2,
    )
    assert all(
        share.features["spaceport"] for share in starting_totals(draft.planet, KINDS, empires)
    )
