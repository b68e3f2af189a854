"""A club that plays on for ever, through the real actions."""

from campaign.battle import Side
from campaign.play import actions
from campaign.rules import fielded_armies
from tests.positions import BUILDINGS

TRIES = 30
"""How many tiles a player looks at before doing without."""


def season(position, chance):
    """The club's actions. Each must be carried out on `position` before the next is asked for."""
    endless = position.settings.but(last_turn=9_999, victory_tiles=0)
    yield from _first_legal(position, [actions.ChangeSettings(endless)])
    places = list(position.planet)
    while True:
        for empire in position.empires:
            yield from _battle(position, empire, chance.sample(places, TRIES), chance)
        yield actions.EndTurn(void=tuple(battle.id for battle in position.open_battles()))


def _battle(position, attacker, places, chance):
    """An attack, its result, and all that the two players have earned by it."""
    number = position.battles.next_id
    yield from _first_legal(position, (actions.DeclareAttack(attacker, at) for at in places))
    if number not in position.battles:
        return
    battle = position.battles[number]
    briefing = fielded_armies.briefing(position, battle)
    units = (unit for side in Side for unit in briefing.force(side).units)
    fallen = tuple(unit.id for unit in units if chance.random() < 0.3)
    winner = chance.choice([*Side, *Side, None])
    yield actions.RecordResult(number, winner, fallen)
    if winner is Side.DEFENDER:
        yield from _first_legal(position, (actions.CounterAttackTile(number, at) for at in places))
    for player in battle.attackers + battle.defenders:
        yield from _first_legal(position, [actions.Train(player.empire)])
        yield from _first_legal(position, _expansions(player.empire, places, chance))


def _expansions(empire, places, chance):
    for place in places:
        yield actions.Claim(empire, place)
        yield actions.Build(empire, place, chance.choice(BUILDINGS))


def _first_legal(position, wishes):
    for action in wishes:
        if not action.refusal(position):
            return [action]
    return []
