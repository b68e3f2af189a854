"""The status command."""

from datetime import date

from campaign import names
from campaign.document import Document
from campaign.planet import Tile
from campaign.rules import victory
from campaign.rules.battle_counts import count_battles
from campaign.rules.empire import Empire
from campaign.rules.position import Position
from campaign.rules.records import Battle
from ui.cli import armies, options, output
from ui.views import people, wording


def status(file: options.File, as_json: options.AsJson = False) -> None:
    """Show the standings and the open battles."""
    position = Document(file).position
    output.report(as_json, _status_json(position), *standings(position), *_open_battles(position))


def standings(position: Position) -> list[str]:
    """The campaign's name and turn, over a table of its empires."""
    header = position.header
    stage = f"turn {header.turn} of {position.settings.last_turn}"
    if header.victors:
        stage = (
            f"won in turn {header.turn} by {names.listed(map(position.name_of, header.victors))}"
        )
    table = output.table(
        (">Place", "Empire", "Race", ">Tiles", ">Hives", ">Wins", ">Power", ">Manufactorums"),
        (
            (
                names.ordinal(row.place),
                row.empire.name,
                wording.race(row.empire),
                row.tiles,
                row.hives,
                row.wins,
                wording.total(row.power),
                wording.total(row.manufactorum),
            )
            for row in victory.standings(position)
        ),
    )
    due = [people.deadline(header.deadline, date.today())] if header.deadline else []
    notes = [
        *_teams(position),
        *filter(None, (_note(position, each) for each in position.empires.values())),
    ]
    return [f"{header.name}: {stage}", *due, "", *table, *([""] if notes else []), *notes]


def _teams(position: Position) -> list[str]:
    return [
        f"{team.name} is {names.ordinal(team.place)} as a team, with "
        f"{names.counted(team.tiles, 'tile')} ({people.members(position, team)})."
        for team in people.teams(position)
    ]


def _note(position: Position, empire: Empire) -> str:
    """What the table's figures leave out."""
    count = count_battles(position, empire.id)
    said = [
        "Withdrawn." if empire.withdrawn else "",
        f"Away since turn {empire.away_since}." if empire.away_since else "",
        f"{empire.stand_in} stands in." if empire.stand_in else "",
        f"Forfeits: {count.forfeits}." if any(count.forfeits) else "",
        f"Dice-offs: {count.dice_offs}." if any(count.dice_offs) else "",
    ]
    return " ".join([f"{empire.name}:", *filter(None, said)]) if any(said) else ""


def _open_battles(position: Position) -> list[str]:
    rows = [
        (
            battle.id,
            wording.place(position, battle),
            wording.sides(position, battle),
            battle.briefing.title,
            wording.limits(battle.briefing),
            wording.outcome(position, battle),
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
