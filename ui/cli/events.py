"""Commands for random events and spoils: events, roll, choose, pick-event and end-event."""

from operator import attrgetter, itemgetter
from typing import Annotated

from typer import Argument, Option

from campaign import names
from campaign.document import Document
from campaign.errors import Illegal, Invalid
from campaign.play import actions
from campaign.rules.position import Position
from campaign.rules.table_result import Choice
from ui.cli import lookup, options, output
from ui.views import json_answers
from ui.views.table_results import Events, OpenChoice, ShownResult

EventName = Annotated[str, Argument(metavar="EVENT", help="The name of the event or spoil.")]


def events(file: options.File, as_json: options.AsJson = False) -> None:
    """List the events and spoils that are to be rolled, to be chosen for, or in force."""
    shown = Events.of(Document(file).position)
    lines = [due.sentence for due in shown.due]
    for result in shown.results:
        lines += [result.sentence, *_options(result)]
    output.report(as_json, json_answers.events(shown), *lines or [shown.summary])


def roll(
    file: options.File,
    empire: options.EmpireName,
    dice: options.TypedDice = None,
    as_json: options.AsJson = False,
) -> None:
    """Make the next roll that an empire is owed for an event or for spoils."""
    document = Document(file)
    position = document.position
    owner = lookup.empire(position, empire)
    if not (due := Events.of(position).of_empire(owner).due):
        raise Illegal(f"{position.name_of(owner)} is owed no roll for an event or for spoils.")
    _carry_out(document, due[0].action, options.faces(dice), as_json)


def choose(
    file: options.File,
    event: EventName,
    empire: options.EmpireName,
    option: Annotated[
        str | None,
        Option(
            "--option",
            metavar="OPTION",
            help="A tile, or a number that the events command lists. Without this, chance decides.",
        ),
    ] = None,
    as_json: options.AsJson = False,
) -> None:
    """Make the choice that an empire's event or spoil is waiting for."""
    document = Document(file)
    position = document.position
    result = _find(position, Events.of(position).to_choose, empire, event, "waiting for a choice")
    assert result.choice
    choice = None if option is None else _option(result.choice, option)
    _carry_out(document, actions.ChooseForEvent(result.id, choice), None, as_json)


def pick_event(
    file: options.File,
    event: EventName,
    empire: Annotated[
        str | None,
        Option("--empire", metavar="EMPIRE", help="Who gets it. Without this, every empire does."),
    ] = None,
    table: Annotated[
        str | None, Option("--table", metavar="TABLE", help="Its table, if several have one.")
    ] = None,
    as_json: options.AsJson = False,
) -> None:
    """Give an event to one empire or to all, without a roll."""
    document = Document(file)
    position, tables = document.position, document.position.rules.tables
    if table is None:
        rows = [
            (row.name, name)
            for name, each in tables.items()
            if not each.when.after_a_battle
            for row in each.rows
        ]
        event, table = names.find(event, rows, "event", itemgetter(0))
    owner = None if empire is None else lookup.empire(position, empire)
    _carry_out(document, actions.PickEvent(table, event, owner), None, as_json)


def end_event(
    file: options.File,
    event: EventName,
    empire: options.EmpireName,
    as_json: options.AsJson = False,
) -> None:
    """End an empire's event or spoil before its time, or call off one that is waiting."""
    document = Document(file)
    position = document.position
    live = [each for each in Events.of(position).results if each.pending or each.lasts]
    result = _find(position, live, empire, event, "waiting or in force")
    _carry_out(document, actions.EndEvent(result.id), None, as_json)


def _find(
    position: Position, among: list[ShownResult], empire: str, event: str, state: str
) -> ShownResult:
    owner = position.empires[lookup.empire(position, empire)]
    if not (own := [each for each in among if each.empire == owner]):
        raise Illegal(f"{owner.name} has no event or spoil that is {state}.")
    return names.find(event, own, f"event or spoil of {owner.name} {state}", attrgetter("name"))


def _option(choice: OpenChoice, typed: str) -> Choice:
    offered = {names.fold(str(each)): each for each in choice.options}
    if names.fold(typed) not in offered:
        raise Invalid(f'{choice.prompt} cannot be "{typed[:40]}". The events command lists them.')
    return offered[names.fold(typed)]


def _options(result: ShownResult) -> list[str]:
    offered = result.choice.options.items() if result.choice else ()
    return [f"  {key}: {label}" if isinstance(key, int) else f"  {label}" for key, label in offered]


def _carry_out(
    document: Document, action: actions.Action, dice: list[int] | None, as_json: bool
) -> None:
    before = Events.of(document.position).results
    entry = document.do(action, dice)
    changed = tuple(each for each in Events.of(document.position).results if each not in before)
    lines = (line for each in changed for line in (each.sentence, *_options(each)))
    output.report_entry(as_json, entry, *lines, events=list(map(json_answers.event, changed)))
