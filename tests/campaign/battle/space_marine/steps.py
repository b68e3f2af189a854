"""Random steps of Space Marine for random play."""

from campaign.armies.formation import FormationKind
from campaign.battle import Side
from campaign.battle.space_marine import hit_steps, steps
from campaign.battle.space_marine.game import Attack, Order, Phase, Shot
from campaign.battle.space_marine.tank_damage import Hit


def any_steps(rng, unit_ids):
    """A step of every kind in the order of play, often legal and sometimes nonsense."""
    side, objective, flag = rng.choice(list(Side)), rng.randrange(9), rng.random() < 0.7
    unit, other = (rng.choice([*unit_ids, 99]) for _ in range(2))
    hit = Hit(rng.randrange(-1, 4), double=not flag)
    shot = Shot((("Head", ""), ("Leg", "Leg")), rng.choice(list(Attack)), (0, rng.randrange(2)))
    return [
        steps.LayObjectives(rng.randrange(14)),
        steps.NextPhase(),
        steps.Carry(unit, other if flag else None),
        steps.GiveOrder(unit, rng.choice([None, *Order])),
        steps.Unload(unit, flag),
        steps.Fly(unit, flag),
        hit_steps.DamageModel(unit, rng.randrange(3), hit),
        hit_steps.DamageUnlisted(
            rng.choice([FormationKind.SUPER_HEAVY, FormationKind.MEGA_TANK, FormationKind.BIKES]),
            hit,
        ),
        hit_steps.Explode(),
        hit_steps.LocateHit(shot if flag else shot.but(unit=unit)),
        steps.CountFormation(objective, unit, rng.randrange(3)),
        steps.CountModels(objective, side, rng.randrange(13), rng.randrange(-1, 5)),
        steps.NameCloser(objective, side if flag else None),
        steps.CountLosses(unit, rng.randrange(3)),
        steps.LoseStand(unit, flag),
        steps.ScoreUnlisted(side, rng.randrange(6) / 2),
        steps.RemoveScore(rng.randrange(2)),
        steps.NextPhase(rng.choice(list(Phase))),
        steps.NextPhase() if flag else steps.EndGame(),
    ]
