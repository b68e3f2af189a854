"""The JSON that both the commands and the server's routes answer with."""

from collections.abc import Iterable

from campaign.armies import Army
from campaign.planet import Tile
from campaign.rules import counters
from campaign.rules.empire import Empire
from campaign.rules.position import Position
from campaign.rules.records import Battle
from ui.views.briefing import SideBonuses, bonus_table
from ui.views.table_results import Events, ShownResult
from ui.views.targets import AttackOption

SEALED_ATTACK: dict[str, object] = {"battle": None, "sealed": True}


def status(position: Position) -> dict[str, object]:
    return {
        "name": position.header.name,
        "turn": position.turn,
        "victors": [position.name_of(empire) for empire in position.header.victors],
        "empires": [_empire(position, empire) for empire in position.empires.values()],
        "tiles": [_tile(position, tile) for tile in position.planet.values()],
        "battles": [_battle(position, battle) for battle in position.battles.values()],
    } | (_marching(position) if position.settings.marching else {})


def targets(options: Iterable[AttackOption]) -> list[dict[str, object]]:
    return [
        {
            "tile": str(each.attack.tile),
            "defender": None if each.attack.defender is None else each.defender,
            "planetstrike": each.attack.planetstrike,
            "mission": each.attack.mission,
            "capture_chance": round(float(each.stakes.chance), 4),
        }
        for each in options
    ]


def attack(battle: Battle, *, declared: bool = True) -> dict[str, object]:
    sides = bonus_table(battle.briefing).sides
    return {
        "battle": battle.id if declared else None,
        "mission": battle.briefing.mission,
        **{side.value: _side(bonuses) for side, bonuses in sides.items()},
    }


def army(shown: Army) -> dict[str, object]:
    """The units on an army's present list, and its veterans that are sitting out."""
    units = [
        {"name": unit.name, "points": unit.points, "skills": [s.name for s in unit.distinctions]}
        for unit in shown.units
        if unit.veteran or not unit.sitting_out
    ]
    return {"name": shown.name, "units": units}


def events(shown: Events) -> dict[str, object]:
    rolls = [{"empire": e.empire.name, "roll": e.title, "battle": e.battle} for e in shown.due]
    return {"to_roll": rolls, "events": list(map(event, shown.results))}


def event(shown: ShownResult) -> dict[str, object]:
    options = shown.choice.options.items() if shown.choice else ()
    return {
        "event": shown.name,
        "empire": shown.empire.name,
        "turn": shown.turn,
        "battle": shown.battle,
        "state": "waiting" if shown.pending else "in force" if shown.lasts else "over",
        "text": shown.text,
        "lasts": shown.lasts or None,
        "options": {str(option): label for option, label in options},
    }


def _marching(position: Position) -> dict[str, object]:
    return {
        "counters": [
            {
                "empire": position.name_of(each.empire),
                "army": counters.name(position, each),
                "tile": str(each.tile),
            }
            for each in counters.on_map(position)
        ],
        "to_move": [position.name_of(each) for each in counters.still_to_move(position)],
    }


def _empire(position: Position, empire: Empire) -> dict[str, object]:
    return {
        "name": empire.name,
        "race": empire.race,
        "tiles": len(position.planet.territory(empire.id)),
        "armies": [army(each) for each in position.armies_of(empire.id)],
    }


def _tile(position: Position, tile: Tile) -> dict[str, object]:
    return {
        "tile": str(tile.hex),
        "owner": None if tile.owner is None else position.name_of(tile.owner),
        "site": tile.site,
        "building": tile.building,
        "neighbours": [str(each.hex) for each in position.planet.neighbours(tile.hex)],
    }


def _battle(position: Position, battle: Battle) -> dict[str, object]:
    return {
        "battle": battle.id,
        "tile": str(battle.tile),
        "attacker": position.name_of(battle.attacker),
        "defender": None if battle.defender is None else position.name_of(battle.defender),
        "state": battle.status,
        "winner": (battle.winner or "draw") if battle.report else None,
    }


def _side(bonuses: SideBonuses) -> dict[str, int | None]:
    first_turn, deployment, reserves = bonuses.modifiers
    return {
        "power": bonuses.power.value,
        "manufactorum": bonuses.manufactorums.value,
        "points": bonuses.points if bonuses.manufactorums.decided else None,
        "first_turn": first_turn.value,
        "deployment": deployment.value,
        "reserves": reserves.value,
    }
