"""What a battle leads to for those who fight it."""

from campaign.armies import Unit
from campaign.battle import Side
from campaign.rules import active_effects, expansion, holdings, honours, training
from campaign.rules.effects import EffectKind
from campaign.rules.owed import Owed, OwedKind, earned_by
from campaign.rules.position import Position
from campaign.rules.records import Battle


def training_ahead(position: Position, battle: Battle, side: Side) -> training.Terms | None:
    """The training roll that a side's lead would have after the battle, as the map stands."""
    empire = battle.lead(side)
    if empire is None or training.has_trained(position, empire, position.turn):
        return None
    bastions = holdings.count(position, empire, EffectKind.TRAINING)
    return training.Terms(bastions, position.rules.training_target) if bastions else None


def can_earn(position: Position, battle: Battle, empire: int) -> list[OwedKind]:
    """What playing an open battle can earn an empire, beyond what it has earned in this turn."""
    settings, tile = position.settings, position.planet[battle.tile]
    may_take_one = empire == battle.attacker and active_effects.find(
        position, tile, EffectKind.TRAINING
    )
    has_bastion = may_take_one or holdings.count(position, empire, EffectKind.TRAINING)
    trains = training.has_trained(position, empire, position.turn) or any(
        owed.kind is OwedKind.TRAIN and not owed.carried for owed in earned_by(position, empire)
    )
    earns = {
        OwedKind.COUNTER_ATTACK: settings.counter_attacks and empire == battle.defender,
        OwedKind.TRAIN: has_bastion and not trains,
        OwedKind.EXPAND: settings.expansions_per_turn
        and not expansion.has_earned(position, empire),
    }
    return [kind for kind, earned in earns.items() if earned]


def owed_on_the_map(position: Position, battle: Battle) -> list[Owed]:
    """The counter-attack and the expansions that a battle has earned, if they are still unused."""
    recent = battle.settled == position.turn
    return [
        owed
        for empire in sorted(each.empire for each in battle.attackers + battle.defenders)
        for owed in earned_by(position, empire)
        if (owed.kind is OwedKind.COUNTER_ATTACK and owed.battle == battle.id)
        or (owed.kind is OwedKind.EXPAND and recent and not owed.carried)
    ]


def counts_engines_lost(position: Position, battle: Battle, unit: Unit) -> bool:
    """A detachment of war engines can lose some of them, and its honours depend on how many."""
    engines = unit.size > 1 and unit.formation and unit.formation.kind.is_war_engine
    return bool(engines and honours.at_stake(position, battle))
