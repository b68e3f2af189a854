"""Random steps of the optional Epic rules, for random play."""

from campaign.battle import Side
from campaign.battle.epic import troops, turns
from campaign.battle.epic.game import Place
from campaign.battle.epic.optional import (
    counterstrike,
    evac,
    flyers,
    scenarios,
    teleporting,
    winged,
)
from campaign.battle.epic.optional.records import Errand, Fate, Story
from campaign.battle.epic.rules import Option


def air_steps(rng, unit_ids):
    """A step of every kind in the order of play. On a game with no added detachments, most work."""
    side = rng.choice(list(Side))
    hawk, gargoyles, enemy, squad = -1, -2, -3, rng.choice([-4, -4, -4, *unit_ids[:1], 99])
    return [
        scenarios.ChooseStory(rng.choice([None, *Story]), side),
        scenarios.ChooseStory(Story.PURGATION, side),
        scenarios.CountBarrages(),
        scenarios.FireBarrage(),
        *(turns.SetOption(option, True) for option in Option),
        flyers.AddFlight(side, "Thunderhawk", 3, 300, 1, 6),
        flyers.AddFlight(side, "Gargoyles", 4, 80, may_land=True),
        flyers.AddFlight(side.other, "<b>Fighta</b>", 2, 100, rng.randrange(3)),
        troops.AddDetachment(side, "Terminators", 200, 4),
        troops.PutDetachment(side, squad, Place.RESERVE),
        turns.NextTurn(),
        winged.DropHawks(side, squad),
        teleporting.TeleportIn(side, squad),
        teleporting.RecordFate(rng.choice([1, 2, 99]), rng.choice([Fate.LANDED, Fate.BESIDE])),
        teleporting.LandTheRest(1),
        flyers.Fly(side, gargoyles, Errand.COUNTERSTRIKE),
        counterstrike.Scramble(side.other),
        counterstrike.HitAtBase(side.other, enemy),
        counterstrike.ScrambleUnlisted(rng.randrange(9), 3),
        winged.Land(side, gargoyles),
        evac.HitOnGround(side, hawk, gargoyles, rng.randrange(3)),
        evac.Lift(side, hawk, squad, 4, rng.choice([0, 15, 15, 16])),
        turns.NextTurn(),
        evac.MakeReady(side, squad),
        turns.NextTurn(),
        evac.FlyBack(side, hawk, squad),
        flyers.DriveOff(side, hawk),
    ]
