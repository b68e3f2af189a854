"""Which detachments each tool offers."""

import pytest

from campaign.armies import Army
from campaign.armies.formation import FormationKind
from campaign.battle.epic_40000 import eligibility
from campaign.battle.epic_40000.detachment_steps import (
    CountBlastMarkers,
    PutDetachment,
    ShedBlastMarkers,
)
from campaign.battle.epic_40000.game import Place
from campaign.battle.epic_40000.turn_steps import NextTurn
from tests.campaign.battle.epic_40000.games import RED, Ground, unit


@pytest.mark.parametrize(("level", "needs"), [(1, []), (3, [3, 2]), (5, [5, 4, 3, 2])])
def test_an_observer_calls_the_attack_of_his_level_or_any_lower_one(level, needs):
    g = Ground([unit(1, f"observer-{level}")])
    assert [call.needs for call in eligibility.observer_calls(g.briefing, g.red(1))] == needs


def test_blast_markers_are_shed_once_a_turn():
    g = Ground([unit(1)])
    g.step(NextTurn())
    assert not eligibility.may_shed_blast_markers(g.red(1))
    g.step(CountBlastMarkers(RED, 1, 9))
    assert eligibility.may_shed_blast_markers(g.red(1))
    g.step(ShedBlastMarkers(RED, 1), 2)
    assert not eligibility.may_shed_blast_markers(g.red(1))


def test_infantry_is_offered_a_lift_first_and_titans_flyers_and_reserves_never():
    kinds = ("VEHICLE", "TITAN", "FLYER", "INFANTRY", "INFANTRY")
    g = Ground([unit(key, kind=FormationKind[kind]) for key, kind in enumerate(kinds, 1)])
    g.step(PutDetachment(RED, 5, Place.RESERVE))
    assert [each.key for each in eligibility.passengers(g.briefing, g.game, RED)] == [4, 1]


@pytest.mark.parametrize(("keys", "allied"), [((1, 2), False), ((1, 3), True), ((1, -1), False)])
def test_detachments_are_allied_only_if_two_empires_list_them(keys, allied):
    armies = [
        Army(id=1, empire=1, name="Ours", units=(unit(1), unit(2))),
        Army(id=2, empire=2, name="Theirs", units=(unit(3),)),
    ]
    assert eligibility.are_allied(armies, keys) is allied
