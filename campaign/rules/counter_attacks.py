"""A winning defender's roll for one of the attacker's tiles."""

from contextlib import suppress

from campaign.battle import Side
from campaign.errors import Illegal
from campaign.planet import Hex
from campaign.rules import absences, active_effects, attacks, lead_limits
from campaign.rules.position import Position
from campaign.rules.records import Battle, Capture, Status


def require_earned(position: Position, battle: Battle) -> int:
    """The defender who may still counter-attack after this battle, or a refusal."""
    position.require_running()
    if not position.settings.counter_attacks:
        raise Illegal("Counter-attacks are switched off in this campaign.")
    if battle.status in (Status.FORFEIT, Status.DICE_OFF):
        raise Illegal(f"Battle {battle.id} was won by {battle.status}: it earns no counter-attack.")
    if battle.status is not Status.PLAYED or battle.winner is not Side.DEFENDER:
        raise Illegal(f"Only a defender who wins may counter-attack; none won battle {battle.id}.")
    if battle.defender is None:
        raise Illegal("A garrison gains nothing, so it cannot counter-attack.")
    if battle.counter_attack:
        raise Illegal(f"Battle {battle.id} has had its counter-attack.")
    if battle.settled != position.turn and battle.id not in position.carried_over.counter_attacks:
        raise Illegal(
            f"A counter-attack is made before the turn ends, and battle {battle.id} "
            f"was won in turn {battle.settled}."
        )
    absences.require_opponents(position, battle.defender, battle.attacker)
    for empire in (battle.defender, battle.attacker):
        absences.require_present(position, empire)
    lead_limits.require_may_counter_attack(position, battle.defender)
    return battle.defender


def terms(position: Position, battle: Battle, place: Hex) -> Capture:
    """What the defender needs to take the tile at `place`, or a refusal."""
    defender = require_earned(position, battle)
    tile = position.tile(place)
    if tile.owner != battle.attacker:
        raise Illegal(
            f"A counter-attack names one of the attacker's tiles, and {place} does not belong to "
            f"{position.name_of(battle.attacker)}."
        )
    if fortress := active_effects.fortress(position, tile):
        raise Illegal(f"A counter-attack cannot take {fortress}, and {place} is one.")
    attacks.require_no_open_battle(position, place)
    return attacks.within_range(position, defender, place)


def targets(position: Position, battle: Battle) -> dict[Hex, Capture]:
    found = {}
    for place in sorted(position.planet.territory(battle.attacker)):
        with suppress(Illegal):
            found[place] = terms(position, battle, place)
    return found


def owed(position: Position, empire: int) -> list[Battle]:
    """The battles after which an empire may still counter-attack."""
    carried = [position.battles.get(number) for number in position.carried_over.counter_attacks]
    found = []
    for battle in (*carried, *position.settled_this_turn(Status.PLAYED, empire)):
        with suppress(Illegal):
            if battle and require_earned(position, battle) == empire:
                found.append(battle)
    return found
