from itertools import product

import pytest

from campaign.armies import Slot
from campaign.battle import GameSystem, Mission, game_systems
from campaign.battle.forty_k import force_charts, planetstrike
from campaign.battle.forty_k.play_steps import TouchObjective
from campaign.battle.forty_k.setup_steps import Firestorm, LayTable, MoveMarker, PickEdge, RollFor
from campaign.battle.forty_k.turn_steps import CallReserve, HoldBack, NextTurn, RollEntry
from campaign.battle.roll_offs import Contest
from campaign.battle.table import Edge, Table
from campaign.dice import Roller
from campaign.errors import Illegal
from tests.campaign.battle.forty_k.games import ATTACKER, DEFENDER, Fight

STRIKES = (Mission.PLANETFALL, Mission.STRONGHOLD, Mission.HIVE_ASSAULT)


def with_objectives(mission, count):
    fight = Fight(mission)
    assert len(fight.game.markers) == 5
    if count != 5:
        fight.step(LayTable(Table(72, 48), count))
    return fight


def rightful_winner(mission, holders):
    if mission is Mission.STRONGHOLD:
        if holders[0] is ATTACKER:
            return ATTACKER
        return None if holders[1:].count(ATTACKER) > holders[1:].count(DEFENDER) else DEFENDER
    if holders.count(ATTACKER) == holders.count(DEFENDER):
        return None
    return max(holders, key=holders.count)


@pytest.mark.parametrize("count", range(3, 8))
@pytest.mark.parametrize("mission", STRIKES)
def test_the_winner_of_every_holding(mission, count):
    fight = with_objectives(mission, count)
    briefing, opening = fight.briefing, fight.game
    for holders in product((ATTACKER, DEFENDER), repeat=count):
        game = opening
        for index, holder in enumerate(holders):
            game = TouchObjective(index, holder is ATTACKER).take(briefing, game, Roller([])).game
        assert game_systems.report(briefing, game).winner is rightful_winner(mission, holders), (
            holders
        )


@pytest.mark.parametrize(("count", "hive"), [(3, 6), (4, 6), (5, 6), (6, 6), (7, 7)])
@pytest.mark.parametrize("mission", STRIKES)
def test_stratagem_points_and_the_firestorm(mission, count, hive):
    fight = with_objectives(mission, count)
    rules = fight.briefing.scenario.rules
    points = [planetstrike.stratagem_points(mission, rules, count, s) for s in (ATTACKER, DEFENDER)]
    assert points == ([hive, hive + 2] if mission is Mission.HIVE_ASSAULT else [count, count])
    assert f"{4 + count} attacks" in fight.step(Firestorm(), 4).title


@pytest.mark.parametrize(
    ("step", "reason"),
    [
        (LayTable(Table(72, 48), 2), "3 to 7"),
        (LayTable(Table(72, 48), 8), "3 to 7"),
        (MoveMarker(0, (10, 10)), "at the centre"),
        (RollFor(Contest.FIRST_TURN), "Rules of Engagement"),
    ],
)
def test_what_a_stronghold_refuses(step, reason):
    fight = Fight(Mission.STRONGHOLD)
    assert fight.game.markers[0].point == (36, 24)
    with pytest.raises(Illegal, match=reason):
        fight.step(step)


@pytest.mark.parametrize(
    ("mission", "who"), list(zip(STRIKES, ["Red", "Red", "Blue"], strict=True))
)
def test_who_picks_the_drop_zone(mission, who):
    assert f"{who} picks the east edge" in Fight(mission).step(PickEdge(Edge.EAST)).title


@pytest.mark.parametrize(
    ("face", "edge"), list(enumerate(["own", "own", "side", "side", "drop-zone", "drop-zone"], 1))
)
def test_the_edge_by_which_the_defender_comes_on(face, edge):
    fight = Fight(Mission.PLANETFALL)
    fight.step(HoldBack(DEFENDER, name="Boyz"))
    fight.go_to_turn(2)
    fight.step(CallReserve(DEFENDER, 0), 4)
    fight.step(RollEntry(0), face)
    assert fight.game.defender.reserves[0].entry.endswith(f"{edge} edge")


@pytest.mark.parametrize(("fifth", "sixth"), list(product(range(1, 7), repeat=2)))
def test_game_length(fifth, sixth):
    fight = Fight(Mission.PLANETFALL)
    fight.go_to_turn(5)
    for dice in ([fifth], [sixth], []):
        if not fight.game.over:
            fight.step(NextTurn(), *dice)
    assert (fight.game.over, fight.game.turn) == (True, 5 if fifth < 3 else 6 if sixth < 4 else 7)


def test_rules_of_engagement_lasts_six_turns():
    fight = Fight()
    fight.go_to_turn(6)
    fight.step(NextTurn())
    with pytest.raises(Illegal, match="ended with turn 6"):
        fight.step(NextTurn())


@pytest.mark.parametrize(
    ("mission", "side", "row"),
    [
        (Mission.ENGAGEMENT, DEFENDER, "1-2 2-6 0-3 0-3 0-3"),
        (Mission.PLANETFALL, ATTACKER, "1-3 0-6 0-6 0-6 0-3"),
        (Mission.HIVE_ASSAULT, DEFENDER, "1-3 2-8 0-3 0-3 0-6"),
    ],
)
def test_only_classic_has_slots(mission, side, row):
    chart = force_charts.chart(Fight(mission).briefing, side)
    slots = map(Slot, ["HQ", "Troops", "Elites", "Fast Attack", "Heavy Support"])
    assert ["{}-{}".format(*chart[slot]) for slot in slots] == row.split()
    assert force_charts.chart(Fight(mission, system=GameSystem.CURRENT).briefing, side) == {}
