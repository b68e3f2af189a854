"""The status command."""

from datetime import date

from campaign.document import Document
from campaign.rules import counters
from campaign.rules.position import Position
from ui.cli import options, output
from ui.views import battle_text, json_answers, people
from ui.views.marching import Waiting
from ui.views.standings import Standings


def status(file: options.File, as_json: options.AsJson = False) -> None:
    """Show the standings and the open battles."""
    position = Document(file).position
    output.report(
        as_json,
        json_answers.status(position),
        *standings(position),
        *_armies(position),
        *_open_battles(position),
    )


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


def _armies(position: Position) -> list[str]:
    rows = [
        (position.name_of(each.empire), counters.name(position, each), each.tile)
        for each in counters.on_map(position)
    ]
    lines = ["", *output.table(("Empire", "Army", "Tile"), rows)] if rows else []
    if waiting := Waiting.of(position):
        lines += ["", f"{waiting.title}. {waiting.sentence}"]
    return lines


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
