"""Random steps of the optional Epic rules, for random play."""

from campaign.battle import Side
from campaign.battle.epic_40000 import detachment_steps, turn_steps
from campaign.battle.epic_40000.game import Place
from campaign.battle.epic_40000.optional import (
    counterstrike,
    evac,
    flyers,
    gargoyles_and_hawks,
    scenarios,
    teleporting,
)
from campaign.battle.epic_40000.optional_state import FlyerMission, ScenarioName, TeleportResult
from campaign.battle.rule_data.epic_40000 import Option


def air_steps(rng, unit_ids):
    """A step of every kind in the order of play. On a game with no added detachments, most work."""
    side = rng.choice(list(Side))
    hawk, gargoyles, enemy, squad = -1, -2, -3, rng.choice([-4, -4, -4, *unit_ids[:1], 99])
    return [
        scenarios.ChooseScenario(rng.choice([None, *ScenarioName]), side),
        scenarios.ChooseScenario(ScenarioName.PURGATION, side),
        scenarios.CountBarrages(),
        scenarios.FireBarrage(),
        *(turn_steps.SetOption(option, True) for option in Option),
        flyers.AddFlight(side, "Thunderhawk", 3, 300, 1, 6),
        flyers.AddFlight(side, "Gargoyles", 4, 80, may_land=True),
        flyers.AddFlight(side.other, "<b>Fighta</b>", 2, 100, rng.randrange(3)),
        detachment_steps.AddDetachment(side, "Terminators", 200, 4),
        detachment_steps.PutDetachment(side, squad, Place.RESERVE),
        turn_steps.NextTurn(),
        gargoyles_and_hawks.DropHawks(side, squad),
        teleporting.TeleportIn(side, squad),
        teleporting.RecordTeleportResult(
            rng.choice([1, 2, 99]), rng.choice([TeleportResult.LANDED, TeleportResult.BESIDE])
        ),
        teleporting.LandTheRest(1),
        flyers.Fly(side, gargoyles, FlyerMission.COUNTERSTRIKE),
        counterstrike.Scramble(side.other),
        counterstrike.HitAtBase(side.other, enemy),
        counterstrike.ScrambleUnlisted(rng.randrange(9), 3),
        gargoyles_and_hawks.Land(side, gargoyles),
        evac.HitOnGround(side, hawk, gargoyles, rng.randrange(3)),
        evac.Lift(side, hawk, squad, 4, rng.choice([0, 15, 15, 16])),
        turn_steps.NextTurn(),
        evac.MakeReady(side, squad),
        turn_steps.NextTurn(),
        evac.FlyBack(side, hawk, squad),
        flyers.DriveOff(side, hawk),
    ]
