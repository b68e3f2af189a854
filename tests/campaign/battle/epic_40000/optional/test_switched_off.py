"""An optional rule has no effect while it is switched off."""

import pytest

from campaign.armies.formation import FormationKind, Stat, Upgrade, Use
from campaign.battle.epic_40000.artillery import Sight
from campaign.battle.epic_40000.detachment_steps import GiveOrder, PutDetachment, TickUse
from campaign.battle.epic_40000.firing_steps import FireArtillery, HoldFire
from campaign.battle.epic_40000.game import Order, Place
from campaign.battle.epic_40000.optional import counterstrike, evac, flyers, teleporting
from campaign.battle.epic_40000.optional.gargoyles_and_hawks import Land
from campaign.battle.epic_40000.optional_state import FlyerMission
from campaign.battle.epic_40000.turn_steps import NextTurn, SetOption, still_to_do
from campaign.battle.rule_data.epic_40000 import Option
from campaign.errors import Illegal
from tests.campaign.battle.epic_40000.games import RED, Ground, unit

FLYER, TANKS = 1, 2


@pytest.fixture
def g():
    berzerker = Upgrade("berzerker", "Berzerker", use=Use.ONCE_A_TURN)
    flyer = unit(1, flyers.LANDING, models=1, kind=FormationKind.FLYER, stats={Stat.CAPACITY: 4})
    g = Ground([flyer, unit(2, kind=FormationKind.VEHICLE, honours=(berzerker,))])
    g.step(SetOption(Option.EVAC, True))
    g.step(NextTurn())
    return g


def test_only_cargo_keeps_vehicles_out_of_a_small_transport(g):
    with pytest.raises(Illegal, match="carries only infantry"):
        g.step(evac.Lift(RED, FLYER, TANKS, 4))
    g.step(SetOption(Option.CARGO, False))
    assert "lifted 4 units" in g.step(evac.Lift(RED, FLYER, TANKS, 4))


@pytest.mark.parametrize(
    ("option", "step"),
    [
        (Option.EVAC, PutDetachment(RED, TANKS, Place.EVACUATED)),
        (Option.EVAC, evac.MakeReady(RED, TANKS)),
        (Option.EVAC, evac.FlyBack(RED, FLYER, TANKS)),
        (Option.COUNTERSTRIKE, counterstrike.HitAtBase(RED, FLYER)),
        (Option.FLYERS, flyers.DriveOff(RED, FLYER)),
        (Option.TELEPORTING, teleporting.LandTheRest(1)),
    ],
)
def test_its_steps_are_refused(g, option, step):
    g.step(SetOption(option, False))
    with pytest.raises(Illegal, match="switched off"):
        g.step(step)


def test_without_flyers_there_are_no_missions_and_no_rearming(g):
    g.step(flyers.Fly(RED, FLYER, FlyerMission.TRANSPORT))
    with pytest.raises(Illegal, match="already on this turn's mission"):
        g.step(flyers.Fly(RED, FLYER, FlyerMission.TRANSPORT))
    g.step(NextTurn())
    g.step(SetOption(Option.FLYERS, False))
    assert flyers.allowed_missions(g.game) == []
    assert flyers.readiness(g.briefing, g.game, g.red(FLYER)) is flyers.Readiness.READY


def test_without_digging_in_no_fire_is_held(g):
    g.step(GiveOrder(RED, TANKS, Order.OVERWATCH))
    g.step(HoldFire(RED, TANKS))
    g.step(SetOption(Option.DIGGING_IN, False))
    assert "at 8 FP" in g.step(FireArtillery(RED, 8, 30, 30, Sight.OWN, TANKS))


def test_without_landing_gargoyles_they_may_leave_the_table(g):
    g.step(Land(RED, FLYER))
    g.step(SetOption(Option.GARGOYLES, False))
    g.step(PutDetachment(RED, FLYER, Place.LEFT))
    assert g.red(FLYER).place is Place.LEFT


def test_without_teleporting_no_counter_is_left_to_record(g):
    g.step(teleporting.TeleportIn(RED))
    g.step(SetOption(Option.TELEPORTING, False))
    assert still_to_do(g.briefing, g.game) == []


def test_an_honour_is_renewed_by_a_turn_in_which_honours_were_off(g):
    for step in (TickUse(RED, TANKS, 0), SetOption(Option.HONOURS, False), NextTurn()):
        g.step(step)
    assert g.red(TANKS).ticked == ()
