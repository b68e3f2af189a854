"""What a battle leads to for those who fight it."""

from campaign.armies import Unit
from campaign.battle import Side
from campaign.planet import Building
from campaign.rules import holdings, honours, training
from campaign.rules.owed import Owed, OwedKind, still_owed
from campaign.rules.position import Position
from campaign.rules.records import Battle


def training_ahead(position: Position, battle: Battle, side: Side) -> training.Terms | None:
    """The training roll that a side's lead would have after the battle, as the map stands."""
    empire = battle.lead(side)
    if empire is None or position.training_this_turn(empire):
        return None
    bastions = holdings.count(position, empire, Building.COMMAND_BASTION)
    return training.Terms(bastions, position.rules.training_target) if bastions else None


def owed_on_the_map(position: Position, battle: Battle) -> list[Owed]:
    """The counter-attack and the expansions that a battle has earned, if they are still unused."""
    if battle.settled != position.turn:
        return []
    return [
        owed
        for owed in still_owed(position)
        if (owed.kind is OwedKind.COUNTER_ATTACK and owed.battle == battle.id)
        or (owed.kind is OwedKind.EXPAND and battle.side_of(owed.empire))
    ]


def counts_engines_lost(position: Position, battle: Battle, unit: Unit) -> bool:
    """A detachment of war engines can lose some of them, and its honours depend on how many."""
    engines = unit.size > 1 and unit.formation and unit.formation.kind.is_war_engine
    return bool(engines and honours.at_stake(position, battle))
