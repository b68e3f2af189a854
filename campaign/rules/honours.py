"""Battle honours in a campaign: each empire's list, and what a battle does to those held."""

from campaign.armies import Unit, upgrades
from campaign.armies.engines import Engines
from campaign.armies.formation import Faction
from campaign.armies.honours import Honour
from campaign.battle import GameSystem, Report, Side
from campaign.battle.epic_40000.game import EpicGame
from campaign.battle.rule_data.epic_40000 import Option
from campaign.dice import Roller
from campaign.errors import Illegal
from campaign.rules import formations, honours_kept
from campaign.rules.position import Position
from campaign.rules.records import Battle


def own_list(position: Position, empire: int) -> Faction | None:
    """The list of honours of an empire's race, or None if the race must choose one."""
    return position.rules.honours.lists.get(position.empire(empire).race)


def list_of(position: Position, empire: int) -> Faction | None:
    """The list of honours that an empire uses, or None if it has yet to choose one."""
    units = (unit for army in position.armies_of(empire) for unit in army.units)
    chosen = (unit.formation.faction for unit in units if unit.formation)
    return own_list(position, empire) or next(filter(None, chosen), None)


def offered(position: Position, unit: Unit) -> list[Honour]:
    """Every honour on a unit's list, whether or not the unit may take it."""
    empire = position.army_with(unit.id).empire
    faction = (unit.honours and unit.formation and unit.formation.faction) or None
    if not (faction := faction or list_of(position, empire)):
        raise Illegal(
            f"A race with no list of battle honours chooses one, and {position.name_of(empire)} "
            "has yet to: choose it in the engine's record, on the Armies screen."
        )
    return position.rules.honours.list_of(faction)


def available_to(position: Position, unit: Unit) -> list[Honour]:
    """The honours on a unit's list that it may take."""
    unit = formations.described(position.rules, unit)
    return [each for each in offered(position, unit) if not upgrades.honour_refusal(each, unit)]


def at_stake(position: Position, battle: Battle) -> bool:
    """Whether honours can be lost, as they can only in a campaign's games of Epic 40,000."""
    return battle.briefing.system is GameSystem.EPIC and not position.header.one_off


def kept_after_battle(
    position: Position, battle: Battle, report: Report, roller: Roller
) -> tuple[honours_kept.HonoursKept, ...]:
    """Work out which honours are kept by each detachment that lost engines.

    The attacker's detachments come first, and each side's are in the order of its list.
    Nothing is lost in a game that was played with battle honours switched off.
    """
    if not at_stake(position, battle):
        return ()
    if isinstance(battle.game, EpicGame) and Option.HONOURS not in battle.game.options:
        return ()
    found, book = [], position.rules.honours
    for losses in map(report.losses, Side):
        for unit in losses.fielded:
            lost = unit.size if unit.id in losses.destroyed else losses.casualties.get(unit.id, 0)
            engines = losses.engines.get(unit.id, Engines())
            if unit.honours and (lost or engines.carriers):
                lost = min(lost, unit.size)
                found.append(honours_kept.honours_kept(book, unit, lost, roller, engines))
    return tuple(found)
