from itertools import product

import pytest

from campaign.battle.forty_k import engagement
from campaign.battle.forty_k.game import ModelsAtMarker
from campaign.battle.forty_k.play_steps import (
    CountGround,
    CountModels,
    DestroyMarker,
    JudgeOrder,
    LoseGeneral,
    RescueData,
)
from campaign.battle.forty_k.setup_steps import LayTable, MoveMarker, Scatter, SwapZones
from campaign.battle.rule_data.mission_cards import Goal, Where
from campaign.battle.table import Table
from campaign.errors import Illegal, Invalid
from campaign.rules.ruleset import Ruleset
from tests.campaign.battle.forty_k.games import ATTACKER, DEFENDER, Fight

BOOK = Ruleset.standard().battles
RESULTS = [  # A row for each count of the enemy's, and a column for each of mine.
    ["draw", "minor victory", "major victory"],
    ["loss", "draw", "major victory"],
    ["loss", "loss", "draw"],
]


@pytest.mark.parametrize(("mine", "theirs"), list(product(range(3), repeat=2)))
def test_the_result_table(mine, theirs):
    assert engagement.result(mine, theirs) == RESULTS[theirs][mine]
    fight = Fight()
    fight.choose("The Iron Cordon", "A Debt of Blood")
    for side, count in ((ATTACKER, mine), (DEFENDER, theirs)):
        for order in range(count):
            fight.step(JudgeOrder(side, order, met=True))
    expected = {
        "draw": (None, ""),
        "loss": (DEFENDER, RESULTS[mine][theirs]),
    }.get(RESULTS[theirs][mine], (ATTACKER, RESULTS[theirs][mine]))
    report = fight.finish()
    assert (report.winner, report.margin) == expected


@pytest.mark.parametrize("counts", [(3, 0), (0, -1)])
def test_there_are_only_two_objectives(counts):
    with pytest.raises(Invalid, match="two objectives"):
        engagement.result(*counts)


@pytest.mark.parametrize(
    ("ours", "theirs", "holder"),
    [
        ((1, 0), (0, 0), ATTACKER),
        ((3, 0), (3, 0), None),
        ((0, 1), (1, 0), ATTACKER),
        ((0, 1), (2, 0), None),
        ((0, 1), (3, 0), DEFENDER),
        ((4, 0), (1, 2), DEFENDER),
    ],
)
def test_more_models_control_a_marker_and_a_heavy_vehicle_is_two(ours, theirs, holder):
    fight = Fight()
    for side, near in ((ATTACKER, ours), (DEFENDER, theirs)):
        if any(near):
            fight.step(CountModels(2, side, ModelsAtMarker(*near)))
    assert [marker.holder for marker in fight.game.markers] == [None, None, holder, None]


def test_a_marker_is_destroyed_only_under_orders_and_is_then_gone():
    fight = Fight()
    fight.choose("Leave Them Ashes", "The Long Patrol")
    fight.step(CountModels(1, DEFENDER, ModelsAtMarker(5)))
    for step in (DestroyMarker(0, ATTACKER), DestroyMarker(2, DEFENDER), RescueData(1, ATTACKER)):
        with pytest.raises(Illegal, match="not under orders"):
            fight.step(step)
    fight.step(DestroyMarker(1, ATTACKER))
    assert fight.game.markers[1].holder is None
    for step in (RescueData(1, DEFENDER), CountModels(1, DEFENDER, ModelsAtMarker(1))):
        with pytest.raises(Illegal, match="destroyed"):
            fight.step(step)


def test_data_is_rescued_once_and_outlasts_its_marker():
    fight = Fight()
    fight.choose("Leave Them Ashes", "The Long Patrol")
    for marker in (0, 1, 2):
        fight.step(RescueData(marker, DEFENDER))
    with pytest.raises(Illegal, match="already"):
        fight.step(RescueData(2, DEFENDER))
    fight.step(DestroyMarker(2, ATTACKER))
    assert [line.met for line in fight.finish().tallies[1].lines] == [True, False]


def test_swapping_zones_swaps_whose_marker_is_whose():
    fight = Fight()
    fight.choose("Leave Them Ashes")
    fight.step(SwapZones())
    fight.step(DestroyMarker(0, ATTACKER))
    assert [line.met for line in fight.finish().tallies[0].lines] == [True, False]


def test_ten_distinct_missions_use_every_goal_on_three_deployments():
    assert len(BOOK.missions) == len({card.name for card in BOOK.missions}) == 10
    assert len({frozenset(card.orders) for card in BOOK.missions}) == 10
    assert len({order.goal for card in BOOK.missions for order in card.orders}) == len(Goal) == 7
    assert [each.name for each in BOOK.deployments] == ["Long edges", "Short edges", "Corners"]


def steps_to_meet(order, side):
    home, away = (0, 1) if side is ATTACKER else (1, 0)
    places = {Where.OWN: [home], Where.ENEMY: [away], Where.MIDDLE: [2, 3], Where.ANY: range(4)}
    markers = places[order.where][: order.count]
    return {
        Goal.CONTROL: [CountModels(marker, side, ModelsAtMarker(1)) for marker in markers],
        Goal.DESTROY: [DestroyMarker(marker, side) for marker in markers],
        Goal.RESCUE: [RescueData(marker, side) for marker in markers],
        Goal.KILL_GENERAL: [LoseGeneral(side.other)],
        Goal.KEEP_GENERAL: [],
        Goal.QUARTERS: [CountGround(side, order.count, 0)],
        Goal.REACH: [CountGround(side, 0, order.count)],
    }[order.goal]


@pytest.mark.parametrize("side", [ATTACKER, DEFENDER])
@pytest.mark.parametrize("mine", BOOK.missions, ids=lambda card: card.name)
def test_a_mission_can_be_won_on_both_orders_against_every_other(mine, side):
    for theirs in BOOK.missions:
        fight = Fight()
        fight.choose(*(mine.name, theirs.name)[:: 1 if side is ATTACKER else -1])
        for order in mine.orders:
            for step in steps_to_meet(order, side):
                fight.step(step)
        report = fight.finish()
        assert (report.winner, report.margin) == (side, "major victory"), theirs.name


@pytest.mark.parametrize("card", BOOK.missions, ids=lambda card: card.name)
def test_doing_nothing_meets_no_order_but_keeping_a_general(card):
    fight = Fight()
    fight.choose(card.name)
    met = [line.met for line in fight.finish().tallies[0].lines]
    assert met == [order.goal is Goal.KEEP_GENERAL for order in card.orders]


@pytest.mark.parametrize(
    ("step", "dice", "reason"),
    [
        (MoveMarker(0, (5, 8)), (), '6" from every edge'),
        (MoveMarker(0, (36, 24)), (), "outside its deployment zone"),
        (MoveMarker(2, (36, 8)), (), "no man's land"),
        (MoveMarker(0, (80, 8)), (), "on the table"),
        (MoveMarker(4, (36, 24)), (), "no such marker"),
        (LayTable(Table(24, 24)), (), "too small for four markers"),
        (Scatter(0), (7, 1, 1), "D6 has no 7"),
        (Scatter(0), (1, 13, 1), "D12 has no 13"),
        (Scatter(0), (1, 1, 0), "D6 has no 0"),
        (CountModels(0, ATTACKER, ModelsAtMarker(-1)), (), "count of models"),
        (CountGround(ATTACKER, 5, 0), (), "4 quarters"),
    ],
)
def test_bad_input_is_refused_with_its_reason(step, dice, reason):
    fight = Fight()
    fight.choose(None, None, "Long edges")
    before = fight.position.snapshot()
    with pytest.raises((Illegal, Invalid), match=reason):
        fight.step(step, *dice)
    assert fight.position.snapshot() == before


def test_markers_stand_18_inches_apart():
    fight = Fight()
    x, y = fight.game.markers[2].point
    with pytest.raises(Illegal, match='18" apart'):
        fight.step(MoveMarker(3, (x, y)))


@pytest.mark.parametrize("face", range(1, 7))
def test_two_faces_of_the_scatter_die_are_hits(face):
    fight = Fight()
    x, y = fight.game.markers[0].point
    fight.step(Scatter(0), face, 3, 4)
    assert fight.game.markers[0].point == ((x, y) if face > 4 else (x + 4, y))
