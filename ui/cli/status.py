"""The status command."""

from datetime import date

from campaign.document import Document
from campaign.planet import Tile
from campaign.rules.empire import Empire
from campaign.rules.position import Position
from campaign.rules.records import Battle
from ui.cli import armies, options, output
from ui.views import battle_text, people
from ui.views.standings import Standings


def status(file: options.File, as_json: options.AsJson = False) -> None:
    """Show the standings and the open battles."""
    position = Document(file).position
    output.report(as_json, _status_json(position), *standings(position), *_open_battles(position))


def standings(position: Position) -> list[str]:
    """The campaign's name and turn, followed by a table of its empires."""
    shown = Standings.of(position)
    heading = [f"{shown.name}: {shown.turn_title.lower()}"]
    if shown.finished:
        heading.append(shown.headline)
    if shown.deadline:
        heading.append(people.deadline(shown.deadline, date.today()))
    table = output.table(
        (">Place", "Empire", "Race", ">Tiles", ">Hives", ">Wins", ">Power", ">Manufactorums"),
        (
            (r.ordinal, r.empire.name, r.race, r.tiles, r.hives, r.wins, r.power, r.manufactorum)
            for r in shown.rows
        ),
    )
    notes = [team.sentence for team in shown.teams if team.is_team]
    notes += [row.note for row in shown.rows if row.note]
    return [*heading, "", *table, *([""] if notes else []), *notes]


def _open_battles(position: Position) -> list[str]:
    rows = [
        (
            battle.id,
            battle_text.place(position, battle),
            battle_text.sides(position, battle),
            battle.briefing.title,
            battle_text.limits(battle.briefing),
            battle_text.outcome(position, battle),
        )
        for battle in position.open_battles()
    ]
    table = output.table((">Battle", "Tile", "Sides", "Mission", "Limits", "State"), rows)
    return ["", *(table if rows else ["No battle is open."])]


def _status_json(position: Position) -> dict[str, object]:
    return {
        "name": position.header.name,
        "turn": position.turn,
        "victors": [position.name_of(empire) for empire in position.header.victors],
        "empires": [_empire_json(position, empire) for empire in position.empires.values()],
        "tiles": [_tile_json(position, tile) for tile in position.planet.values()],
        "battles": [_battle_json(position, battle) for battle in position.battles.values()],
    }


def _empire_json(position: Position, empire: Empire) -> dict[str, object]:
    return {
        "name": empire.name,
        "race": empire.race,
        "tiles": len(position.planet.territory(empire.id)),
        "armies": [armies.as_json_object(army) for army in position.armies_of(empire.id)],
    }


def _tile_json(position: Position, tile: Tile) -> dict[str, object]:
    return {
        "tile": str(tile.hex),
        "owner": None if tile.owner is None else position.name_of(tile.owner),
        "site": tile.site,
        "building": tile.building,
        "neighbours": [str(each.hex) for each in position.planet.neighbours(tile.hex)],
    }


def _battle_json(position: Position, battle: Battle) -> dict[str, object]:
    return {
        "battle": battle.id,
        "tile": str(battle.tile),
        "attacker": position.name_of(battle.attacker),
        "defender": None if battle.defender is None else position.name_of(battle.defender),
        "state": battle.status,
        "winner": (battle.winner or "draw") if battle.report else None,
    }
