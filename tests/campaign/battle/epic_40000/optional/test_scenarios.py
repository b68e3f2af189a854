import pytest

from campaign.battle import game_systems
from campaign.battle.epic_40000.detachment_steps import PutDetachment
from campaign.battle.epic_40000.game import Place
from campaign.battle.epic_40000.optional import evac, scenarios
from campaign.battle.epic_40000.optional.scenarios import ChooseScenario, CountBarrages, FireBarrage
from campaign.battle.epic_40000.optional_state import ScenarioName
from campaign.battle.epic_40000.turn_steps import ChangeMorale
from campaign.battle.epic_common.steps import RollReserve
from campaign.battle.forty_k import reserves
from campaign.battle.rule_data.epic_40000 import Option
from campaign.errors import Illegal
from tests.campaign.battle.epic_40000.optional.flyer_games import THEM, US, Airfield

OUT, PURGATION = ScenarioName


@pytest.mark.parametrize(
    ("story", "part", "whole", "met"),
    [
        (OUT, 1500, 2000, True),
        (OUT, 1501, 2000, False),
        (OUT, 751, 1001, False),
        (PURGATION, 500, 2000, True),
        (PURGATION, 499, 2000, False),
        (PURGATION, 250, 1001, False),
    ],
)
def test_limits_on_points(story, part, whole, met):
    assert scenarios.points_notice(Airfield().rules.scenarios, story, part, whole).met is met


@pytest.mark.parametrize(
    ("story", "red", "blue", "lead", "met"),
    [
        (OUT, "Tyranids", "Space Marines", THEM, [True, True]),
        (OUT, "Imperial Guard", "Tyranids", US, [False, True]),
        (PURGATION, "Imperial Guard", "Eldar", THEM, [True, True]),
        (PURGATION, "Eldar", "Orks", US, [True, False]),
    ],
)
def test_the_wrong_race_is_a_notice_and_no_bar(story, red, blue, lead, met):
    field = Airfield(0, red=red, blue=blue)
    assert scenarios.likely_lead(field.briefing, story) is lead
    field.step(ChooseScenario(story, lead))
    assert [
        n.met for n in scenarios.race_notices(field.briefing, field.game.operations.plot)
    ] == met


def test_get_us_out_switches_evac_on_and_holds_the_marines_flyers_back():
    field = Airfield(0, on=())
    ours, theirs = field.flight(), field.flight(THEM)
    field.step(ChooseScenario(OUT, US))
    assert Option.EVAC in field.game.options
    assert (field.get(ours).place, field.get(theirs, THEM).place) == (Place.RESERVE, Place.TABLE)
    field.step(ChooseScenario(None))
    assert field.get(ours).place is Place.TABLE
    field.go_to_turn(1)
    with pytest.raises(Illegal, match="before turn 1"):
        field.step(ChooseScenario(OUT))


def test_each_marine_detachment_that_gets_away_scores_once():
    field = Airfield(0)
    field.step(ChooseScenario(OUT, US))
    field.go_to_turn(1)
    hawk, walkers, lifted = field.flight(), field.troops(points=101), field.troops(points=200)
    brood = field.troops(THEM, 100)
    field.step(PutDetachment(US, walkers, Place.LEFT))
    field.step(PutDetachment(THEM, brood, Place.LEFT))
    field.step(evac.Lift(US, hawk, lifted, 4))
    assert (field.morale(), field.morale(THEM)) == (7 + 3 + 4, 2)
    field.go_to_turn(3)
    field.step(evac.MakeReady(US, lifted))
    field.step(evac.FlyBack(US, hawk, lifted))
    assert field.morale() == 14
    field.go_to_turn(5)
    field.step(evac.Lift(US, hawk, lifted, 4))
    field.step(ChangeMorale(THEM, -2))
    report = game_systems.report(field.briefing, field.game)
    assert (report.winner, report.scores) == (US, (14, 0))


def test_the_eldar_have_a_d3_of_barrages():
    field = Airfield(0)
    field.step(ChooseScenario(PURGATION, US))
    field.step(CountBarrages(), 2)
    for _ in range(2):
        field.step(FireBarrage(), 6, 5, 1)
    assert "12 FP" in field.game.working.answer
    for step in (FireBarrage(), CountBarrages()):
        with pytest.raises(Illegal):
            field.step(step)


def test_only_the_imperium_adds_one_to_reserve_rolls():
    field = Airfield(0)
    field.step(ChooseScenario(PURGATION, US))
    field.go_to_turn(2)
    one_short = reserves.needed(field.briefing, US, 2) - 1
    for side, answer in ((US, "A unit does not arrive"), (THEM, "A unit arrives")):
        field.step(RollReserve(side), one_short)
        assert field.game.working.answer == answer
