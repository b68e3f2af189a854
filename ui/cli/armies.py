"""The roster and army commands, which read army lists."""

import sys
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from campaign import limits, names
from campaign.armies import Army
from campaign.document import Document
from campaign.exchange import files
from campaign.exchange.rosters import Roster, decode_roster, read_roster
from campaign.exchange.rosters.target_army import name_from_title
from campaign.play import actions
from campaign.rules.ruleset import Ruleset
from ui.cli import lookup, options, output
from ui.views import army_import, json_answers
from ui.views.armies import figure

_STANDARD_INPUT = "Standard input"
_LIST_HELP = "A roster (.ros, .rosz, .json), a sheet or a list as text; - is standard input."


def roster(
    source: Annotated[str, Argument(metavar="LIST", help=_LIST_HELP)],
    encoding: options.Encoding = None,
    as_json: options.AsJson = False,
) -> None:
    """Read an army list and show it."""
    listed = _read(source, encoding)
    race = listed.race(Ruleset.standard())
    units = [
        {
            "name": unit.name,
            "points": unit.points,
            "models": unit.models,
            "slot": unit.slot,
            "nickname": unit.nickname,
        }
        for unit in listed.units
    ]
    value = {
        "name": listed.name,
        "faction": listed.faction,
        "race": race,
        "points": listed.points,
        "stated": listed.stated,
        "units": units,
        "unread": listed.unread,
    }
    _warn(listed, source)
    output.report(as_json, value, *_roster_lines(listed, race))


def army(
    file: options.File,
    empire: options.EmpireName,
    source: Annotated[str, Option("--list", metavar="LIST", help=_LIST_HELP)],
    name: Annotated[
        str | None,
        Option("--name", metavar="NAME", help="The army to update, or a name for a new one."),
    ] = None,
    encoding: options.Encoding = None,
    as_json: options.AsJson = False,
) -> None:
    """Give an army its list. Veterans keep their skills."""
    document = Document(file)
    owner = lookup.empire(document.position, empire)
    given, before = _read(source, encoding), document.position.armies_of(owner)
    name = name or name_from_title(document.position, owner, given.name)
    entry = document.do(actions.ListArmy(owner, given.units, name))
    listed = army_import.army_listed(entry)
    changes = army_import.changes_made(entry, before, given)
    _warn(given, source)
    output.report_entry(
        as_json,
        entry,
        *(change.line for change in changes),
        "",
        *_unit_table(listed),
        **json_answers.army(listed),
        changes=[{"change": c.kind, "unit": c.unit, "details": c.details} for c in changes],
    )


def _read(path: str, encoding: str | None) -> Roster:
    if path != "-":
        return read_roster(Path(path), encoding)
    data = sys.stdin.buffer.read(limits.FILE_BYTES + 1)
    return decode_roster(files.within_limit(data, _STANDARD_INPUT), _STANDARD_INPUT, encoding)


def _warn(listed: Roster, path: str) -> None:
    source = _STANDARD_INPUT if path == "-" else Path(path).name
    output.notice(*options.encoding_notices(source, listed.guessed_encoding))
    output.notice(*army_import.notices(listed))


def _roster_lines(listed: Roster, race: str) -> list[str]:
    size = [names.counted(len(listed.units), "unit")]
    if listed.points is not None:
        size.append(names.counted(listed.points, "point"))
    faction = f" ({listed.faction})" if listed.faction not in ("", race) else ""
    lines = [listed.name] if listed.name else []
    lines.append(f"{race}{faction}: {', '.join(size)}")
    rows = [
        (
            f"{unit.nickname} ({unit.name})" if unit.nickname else unit.name,
            figure(unit.points),
            figure(unit.models),
            unit.slot or "",
        )
        for unit in listed.units
    ]
    if rows:
        lines += ["", *output.table(("Unit", ">Points", ">Models", "Slot"), rows)]
    return lines


def _unit_table(army: Army) -> list[str]:
    return output.table(
        ("Unit", ">Points", "Skills"),
        (
            (
                f"{unit.name} (sitting out)" if unit.sitting_out else unit.name,
                figure(unit.points),
                ", ".join(skill.name for skill in unit.distinctions),
            )
            for unit in army.units
            if unit.veteran or not unit.sitting_out
        ),
    )
