"""Random steps of Epic 40,000's ground game, for random play."""

from campaign.armies.engines import Engines
from campaign.battle import Side
from campaign.battle.epic_40000 import (
    abilities,
    detachment_steps,
    firing_steps,
    observers,
    turn_steps,
)
from campaign.battle.epic_40000.artillery import Sight
from campaign.battle.epic_40000.game import Order, Place
from campaign.battle.rule_data.epic_40000 import Option


def any_steps(rng, unit_ids):
    """A step of every kind in the order of play, often legal and sometimes nonsense."""
    side, flag = rng.choice(list(Side)), rng.random() < 0.7
    key, other = (rng.choice([-1, -1, -2, rng.choice([*unit_ids, 99])]) for _ in range(2))
    target, sight = None if flag else other, rng.choice(list(Sight))
    return [
        turn_steps.SetOption(rng.choice(list(Option)), flag),
        detachment_steps.AddDetachment(
            side, "Basilisks", rng.randrange(-50, 500), rng.randrange(9)
        ),
        detachment_steps.AddDetachment(side, "Scouts", 150, 6),
        turn_steps.NextTurn(),
        detachment_steps.GiveOrder(side, key, Order.SPECIAL),
        firing_steps.FireSmoke(side, rng.randrange(4), key),
        abilities.Engineer(side, key, rng.choice(["lay mines", "dig"]), rng.randrange(7)),
        abilities.TakeOver(side, key, other, rng.randrange(3), rng.randrange(40), not flag),
        observers.Spot(side, other, key),
        observers.MakeCall(side, rng.randrange(1, 6), key if flag else None, target),
        observers.RollBarrage(),
        detachment_steps.GiveOrder(side, other, rng.choice([Order.OVERWATCH, *Order, None])),
        firing_steps.HoldFire(side, other),
        firing_steps.ShootChargers(side, rng.randrange(20), other),
        firing_steps.FireArtillery(
            side, rng.randrange(30), 30, rng.randrange(70), sight, key, 0, target
        ),
        detachment_steps.CountBlastMarkers(side, key, rng.randrange(-1, 6)),
        detachment_steps.CountLosses(side, key, rng.randrange(7)),
        detachment_steps.MarkEngines(side, key, Engines((rng.randrange(4),))),
        detachment_steps.TickUse(side, key, rng.randrange(2), flag),
        detachment_steps.ShedBlastMarkers(side, key),
        firing_steps.ClearSmoke(),
        detachment_steps.PutDetachment(
            side, other, Place.TABLE if flag else rng.choice(list(Place))
        ),
        turn_steps.ChangeMorale(side, rng.randrange(-5, 5)),
        turn_steps.DeclareResult(None if flag else side, rng.random() < 0.1),
    ]
