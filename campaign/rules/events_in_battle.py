"""What events and spoils add to a new battle, once it is known which armies fight it."""

from campaign.battle import Force, Side, Total
from campaign.rules import bonuses, events_in_force
from campaign.rules.effects import EffectKind
from campaign.rules.event_tables import FOR_ONE_BATTLE, Duration
from campaign.rules.place_kinds import ActiveEffect
from campaign.rules.position import Position
from campaign.rules.records import Battle
from campaign.rules.table_result import TableResult


def added_to(position: Position, battle: Battle) -> Battle:
    """The battle with what only its armies have, and with a list of the results that it uses up."""
    if not (in_force := events_in_force.in_force(position)):
        return battle
    touching = [each for each in in_force if _touches(position, each, battle)]
    forces = {side: battle.briefing.force(side) for side in Side}
    for result in touching:
        for effect in events_in_force.for_some_battles(position, result):
            side = Side.ATTACKER if result.empire == battle.attacker else Side.DEFENDER
            forces[side] = _with(forces[side], effect)
    briefing = battle.briefing.but(attacker=forces[Side.ATTACKER], defender=forces[Side.DEFENDER])
    used = (each.id for each in touching if each.lasts in FOR_ONE_BATTLE)
    return battle.but(briefing=bonuses.compare(briefing, position.rules), uses_up=tuple(used))


def _touches(position: Position, result: TableResult, battle: Battle) -> bool:
    if result.tile is not None:
        return result.tile == battle.tile
    if not (side := battle.side_of(result.empire)):
        return False
    opponent = events_in_force.opponent(position, result)
    if result.lasts is Duration.REMATCH and battle.lead(side.other) != opponent:
        return False
    fighting = battle.participants(side)[0].counter
    return fighting is None or result.counter in (None, fighting)


def _with(force: Force, active: ActiveEffect) -> Force:
    effect = active.effect
    if effect.effect not in (EffectKind.POWER, EffectKind.MANUFACTORUM):
        return force.but(extras=(*force.extras, bonuses.extra(active)))
    total: Total = getattr(force, effect.effect)
    if effect.uses_grid:
        total = total.but(buildings=total.buildings + 1)
    else:
        total = total.but(extras=(*total.extras, Total(1, effect.amount, source=active.source)))
    return force.but(**{effect.effect: total})
