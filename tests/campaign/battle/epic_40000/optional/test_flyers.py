import random
from fractions import Fraction

import pytest

from campaign.armies import Listing
from campaign.armies.formation import Formation, FormationKind
from campaign.battle.epic_40000.detachment_steps import CountBlastMarkers, PutDetachment
from campaign.battle.epic_40000.game import Place
from campaign.battle.epic_40000.optional import (
    cargo,
    counterstrike,
    evac,
    flyers,
    gargoyles_and_hawks,
)
from campaign.battle.epic_40000.optional.cargo import Cargo
from campaign.battle.epic_40000.optional_state import FlyerMission
from campaign.battle.epic_40000.step import EpicStep
from campaign.battle.rule_data.epic_40000 import Option
from campaign.errors import Illegal, Refusal
from campaign.play import actions
from tests.campaign.battle.epic_40000.air_steps import air_steps
from tests.campaign.battle.epic_40000.optional.flyer_games import THEM, US, Airfield
from tests.positions import RED


@pytest.fixture
def field():
    return Airfield()


@pytest.mark.parametrize(
    ("driven_off", "cycle"),
    [
        (False, ["on a mission", "rearming", "ready", "ready"]),
        (True, ["on a mission", "in repair", "rearming", "ready"]),
    ],
)
def test_the_cycle(field, driven_off, cycle):
    key = field.flight()
    field.step(flyers.Fly(US, key, FlyerMission.GROUND_ATTACK))
    if driven_off:
        field.step(flyers.DriveOff(US, key))
    for turn, state in enumerate(cycle, 1):
        field.go_to_turn(turn)
        assert field.readiness(key) == state
        if state != "ready":
            with pytest.raises(Illegal, match=f"until turn {3 + driven_off}"):
                field.step(flyers.Fly(US, key, FlyerMission.INTERCEPTION))


@pytest.mark.parametrize("errand", [FlyerMission.EVAC, FlyerMission.COUNTERSTRIKE])
def test_two_missions_start_switched_off(errand):
    field = Airfield(on=())
    with pytest.raises(Illegal, match="switched off"):
        field.step(flyers.Fly(US, field.flight(), errand))


def test_an_evac_from_lift_to_return(field):
    hawk, troops = field.flight(capacity=6), field.troops(size=4)
    field.step(CountBlastMarkers(US, troops, 3))
    morale = field.morale()
    with pytest.raises(Illegal, match="within 15 cm"):
        field.step(evac.Lift(US, hawk, troops, 3, 16))
    field.step(evac.Lift(US, hawk, troops, 3, 15))
    assert (field.get(troops).place, field.get(troops).blast_markers) == (Place.TABLE, 3)
    with pytest.raises(Illegal, match="1 unit on the ground"):
        field.step(evac.Lift(US, hawk, troops, 2))
    field.step(evac.Lift(US, hawk, troops, 1))
    assert (field.get(troops).place, field.get(troops).blast_markers) == (Place.EVACUATED, 0)
    assert field.morale() == morale
    with pytest.raises(Illegal, match="until turn 2"):
        field.step(evac.MakeReady(US, troops))
    field.go_to_turn(2)
    assert field.readiness(hawk) == "rearming"
    with pytest.raises(Illegal, match="roll to be ready"):
        field.step(evac.FlyBack(US, hawk, troops))
    field.step(evac.MakeReady(US, troops))
    field.go_to_turn(3)
    field.step(evac.FlyBack(US, hawk, troops))
    assert (field.get(troops).place, field.readiness(hawk)) == (Place.TABLE, "on a mission")


def test_troops_put_back_on_the_table_by_hand_can_be_lifted_again(field):
    troops = field.troops(size=4)
    field.step(evac.Lift(US, field.flight(), troops, 4))
    field.step(PutDetachment(US, troops, Place.TABLE))
    assert evac.waiting(field.game, field.get(troops)) == 4


def test_a_flyer_lifts_no_more_than_its_capacity(field):
    hawk, troops = field.flight(capacity=6), field.troops(size=8)
    field.step(evac.Lift(US, hawk, troops, 6))
    with pytest.raises(Illegal, match="room for 0"):
        field.step(evac.Lift(US, hawk, troops, 1))


def test_a_hit_on_the_ground_destroys_the_flyer_and_passengers_escape_on_four(field):
    hawk, troops = field.flight(), field.troops(size=6)
    field.step(evac.HitOnGround(US, hawk, troops, 6), 1, 2, 3, 4, 5, 6)
    assert field.get(hawk).place is Place.DESTROYED
    assert (field.get(troops).strength, field.get(troops).place) == (3, Place.TABLE)
    assert evac.escape_chance(field.rules.flyers.evac) == Fraction(3, 6)
    assert evac.firepower(field.rules.flyers.evac, 8) == 4


def test_only_a_transport_of_six_lifts_vehicles(field):
    field.do(actions.ListArmy(RED, (Listing("Rhinos", 60, 3),)))
    (rhinos,) = field.position.armies_of(RED)[0].units
    field.do(actions.DescribeFormation(rhinos.id, Formation(FormationKind.VEHICLE), 60, 3))
    with pytest.raises(Illegal, match="only infantry"):
        field.step(evac.Lift(US, field.flight(capacity=5), rhinos.id, 3))
    field.step(evac.Lift(US, field.flight(capacity=6), rhinos.id, 3))
    assert field.get(rhinos.id).place is Place.EVACUATED


@pytest.mark.parametrize(
    ("carried", "load"),
    [
        (Cargo(6), "Standard"),
        (Cargo(5, 1), "Formido"),
        (Cargo(0, 6), "Formido"),
        (Cargo(2, 0, 1), "Intrepid"),
        (Cargo(0, 0, 3), "Goliath"),
        (Cargo(0, 0, 1, 2), "Goliath"),
    ],
)
def test_thunderhawk_loads(field, carried, load):
    assert cargo.thunderhawk_load(field.rules.flyers, carried).name == load


@pytest.mark.parametrize(
    "carried", [(7,), (6, 1), (3, 0, 1), (2, 0, 0, 1), (1, 0, 3), (0, 0, 4), (1, 1, 1)]
)
def test_any_other_load_is_by_agreement(field, carried):
    with pytest.raises(Illegal, match="agree"):
        cargo.thunderhawk_load(field.rules.flyers, Cargo(*carried))


def test_a_counterstrike(field):
    raider = field.flight()
    repairing, rearming, ready, away = (field.flight(THEM, 2, intercept=3) for _ in range(4))
    for key in (repairing, rearming):
        field.step(flyers.Fly(THEM, key, FlyerMission.GROUND_ATTACK))
    field.step(flyers.DriveOff(THEM, repairing))
    field.go_to_turn(2)
    field.step(flyers.Fly(THEM, away, FlyerMission.INTERCEPTION))
    with pytest.raises(Illegal, match="send one first"):
        field.step(counterstrike.Scramble(THEM))
    field.step(flyers.Fly(US, raider, FlyerMission.COUNTERSTRIKE))
    field.step(counterstrike.Scramble(THEM), 3, 4, 1, 2)
    for key in (repairing, repairing, rearming):
        field.step(counterstrike.HitAtBase(THEM, key))
    for key in (repairing, rearming, ready, away):
        with pytest.raises(Illegal, match="failed to scramble"):
            field.step(counterstrike.HitAtBase(THEM, key))
    left = [field.get(key, THEM) for key in (repairing, rearming, ready, away)]
    assert [(each.strength, each.blast_markers) for each in left] == [
        (0, 0),
        (1, 0),
        (2, 0),
        (2, 0),
    ]
    field.go_to_turn(3)
    assert field.readiness(raider) == "rearming"


@pytest.mark.parametrize("intercept", range(8))
def test_the_odds_of_scrambling_are_those_of_every_face(field, intercept):
    clear = 0
    for face in range(1, 7):
        field.step(counterstrike.ScrambleUnlisted(1, intercept), face)
        clear += field.game.working.answer.startswith("0 flyers")
    assert (
        counterstrike.scramble_chance(intercept)
        == Fraction(clear, 6)
        == Fraction(min(intercept, 6), 6)
    )


def test_barrages_count_as_two_and_heavy_barrages_as_four(field):
    assert counterstrike.firepower(field.rules.flyers, 5, 3, 1) == 15


def test_gargoyles_that_land_leave_only_by_evac(field):
    with pytest.raises(Illegal, match="paid"):
        field.step(gargoyles_and_hawks.Land(US, field.flight()))
    brood = field.flight(size=3, may_land=True)
    field.step(gargoyles_and_hawks.Land(US, brood))
    field.go_to_turn(4)
    for leaving in (
        flyers.Fly(US, brood, FlyerMission.GROUND_ATTACK),
        PutDetachment(US, brood, Place.LEFT),
    ):
        with pytest.raises(Illegal, match="only by Evac"):
            field.step(leaving)
    field.step(evac.Lift(US, field.flight(), brood, 3))
    assert field.get(brood).place is Place.EVACUATED


def test_only_hawks_and_exarchs_may_always_drop(field):
    hawks = field.troops()
    field.step(PutDetachment(US, hawks, Place.RESERVE))
    with pytest.raises(Illegal, match="nothing but"):
        field.step(gargoyles_and_hawks.DropHawks(US, hawks, others=1))
    field.step(gargoyles_and_hawks.DropHawks(US, hawks))
    assert field.get(hawks).place is Place.TABLE


def test_random_play_reaches_every_optional_step():
    taken = set()
    for seed in range(6):
        field = Airfield(turn=0, on=[Option.EVAC])
        for step in air_steps(random.Random(seed), []):
            try:
                field.do(actions.TakeStep(field.id, step))
            except Refusal:
                continue
            taken.add(type(step))
    assert taken >= {kind for kind in EpicStep.__subclasses__() if ".optional." in kind.__module__}
