"""What a flyer may lift, what a turn leaves undone, and what the report says."""

import pytest

from campaign.armies.formation import FormationKind, Stat
from campaign.battle.epic_40000 import turn_steps
from campaign.battle.epic_40000.optional import evac, teleporting
from campaign.battle.epic_40000.optional_state import OptionalState, ScenarioName, ScenarioState
from campaign.battle.rule_data.epic_40000 import Option
from campaign.dice import Roller
from campaign.errors import Illegal
from tests.campaign.battle.epic_40000.games import RED, Ground, unit


def pickup(kind, capacity):
    ground = Ground(
        [unit(1, kind=FormationKind.FLYER, stats={Stat.CAPACITY: capacity}), unit(2, kind=kind)]
    )
    ground.step(turn_steps.SetOption(Option.EVAC, True))
    ground.step(turn_steps.NextTurn())
    return ground


@pytest.mark.parametrize("step", [evac.Lift, evac.HitOnGround])
@pytest.mark.parametrize(
    ("kind", "capacity", "rule"),
    [
        (FormationKind.VEHICLE, 0, "6 or more"),
        (FormationKind.VEHICLE, 5, "6 or more"),
        (FormationKind.TITAN, 0, "lift a titan"),
        (FormationKind.SCOUT_TITAN, 12, "lift a titan"),
    ],
)
def test_a_load_that_is_too_heavy_is_refused(step, kind, capacity, rule):
    with pytest.raises(Illegal, match=rule):
        pickup(kind, capacity).step(step(RED, 1, 2, 1))


@pytest.mark.parametrize(
    ("kind", "capacity"), [(FormationKind.INFANTRY, 0), (FormationKind.VEHICLE, 6)]
)
def test_a_load_that_fits_is_lifted(kind, capacity):
    assert pickup(kind, capacity).step(evac.Lift(RED, 1, 2, 1)) == "Unit 1 lifted 1 unit of Unit 2"


@pytest.mark.parametrize("step", [evac.Lift, evac.HitOnGround])
def test_a_seventh_stand_is_not_aboard_a_thunderhawk(step):
    hawk = unit(1, models=1, kind=FormationKind.FLYER, stats={Stat.CAPACITY: 6})
    ground = Ground([hawk, unit(2, models=7)])
    ground.step(turn_steps.SetOption(Option.EVAC, True))
    ground.step(turn_steps.NextTurn())
    with pytest.raises(Illegal, match="room for 6"):
        step(RED, 1, 2, 7).take(ground.briefing, ground.game, Roller())


def test_counters_and_smoke_are_outstanding():
    ground = pickup(FormationKind.INFANTRY, 0)
    ground.step(teleporting.TeleportIn(RED, 2))
    counters, smoke = turn_steps.still_to_do(ground.briefing, ground.game.but(clouds=2))
    assert "6 teleport counters" in counters
    assert "2 smoke clouds" in smoke


def test_the_report_names_the_scenario():
    ground = Ground()
    ground.game = ground.game.but(
        operations=OptionalState(plot=ScenarioState(ScenarioName.PURGATION, RED))
    )
    assert "The Purgation of XCV-78" in repr(ground.report)
