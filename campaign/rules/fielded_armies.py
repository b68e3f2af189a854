"""Which armies fight a battle."""

from collections.abc import Container

from campaign.armies import Army, Unit
from campaign.battle import Briefing, Mission, Side
from campaign.errors import Illegal
from campaign.rules import formations
from campaign.rules.position import Position
from campaign.rules.records import Battle, Participant, Status


def require_open(position: Position, number: int) -> Battle:
    battle = position.battle(number)
    if battle.status is Status.VOID:
        raise Illegal(f"Battle {number} is void.")
    if battle.status is not Status.OPEN:
        raise Illegal(f"Battle {number} already has its result.")
    return battle


def with_army(position: Position, battle: Battle, army_id: int) -> Battle:
    """The battle with an army fielded by its owner, who must be in it."""
    army = position.army(army_id)
    if battle.side_of(army.empire) is None:
        owner = position.name_of(army.empire)
        raise Illegal(f"{army.name} belongs to {owner}, which is not in this battle.")
    already = battle.army_of(army.empire) == army.id
    return battle if already else battle.with_army(army.empire, army.id)


def with_usual_armies(position: Position, battle: Battle) -> Battle:
    """The battle with an army filled in for each empire that has exactly one and named none."""
    for participant in battle.attackers + battle.defenders:
        armies = position.armies_of(participant.empire)
        if participant.army is None and len(armies) == 1:
            battle = battle.with_army(participant.empire, armies[0].id)
    return battle


def briefing(position: Position, battle: Battle) -> Briefing:
    """The battle's briefing, with copies of the units that each side fields."""
    battle = with_usual_armies(position, battle)

    def units(side: Side) -> tuple[Unit, ...]:
        listed = (unit for each in battle.participants(side) for unit in _units(position, each))
        if battle.briefing.system.epic_scale:
            return tuple(formations.described(position.rules, unit) for unit in listed)
        return tuple(listed)

    issued = battle.briefing
    return issued.but(
        attacker=issued.attacker.but(units=units(Side.ATTACKER)),
        defender=issued.defender.but(units=units(Side.DEFENDER)),
    )


def veterans_required(position: Position, battle: Battle, side: Side) -> list[Unit]:
    """The veterans that a side must field. A Hive Assault's defender must field them all."""
    hive_assault = battle.briefing.mission is Mission.HIVE_ASSAULT
    if side is Side.ATTACKER or not hive_assault or battle.briefing.own_mission:
        return []
    armies = [each.army for each in with_usual_armies(position, battle).defenders if each.army]
    return [unit for army in armies for unit in position.armies[army].serving if unit.veteran]


def selectable(army: Army, fielded: Container[int]) -> list[Unit]:
    """The units that may take part. One that is off the list must be a veteran, or in already."""
    return [u for u in army.serving if u.veteran or not u.sitting_out or u.id in fielded]


def _units(position: Position, participant: Participant) -> tuple[Unit, ...]:
    if participant.army is None:
        return ()
    army = position.armies[participant.army]
    if participant.units is None:
        return army.fielded
    return tuple(unit for unit in army.serving if unit.id in participant.units)
