"""Checking the tables of events and spoils in a set of rules."""

from collections import defaultdict
from collections.abc import Iterator

from campaign import limits, names
from campaign.dice import Dice
from campaign.errors import Invalid
from campaign.rules import place_checks
from campaign.rules.effects import Reach
from campaign.rules.event_tables import (
    BY_DISTANCE,
    FOR_ONE_BATTLE,
    MOST_TABLES,
    ON_BUILDINGS,
    ON_UNITS,
    Change,
    Chooser,
    Duration,
    EventTable,
    Subject,
    TableRow,
    When,
)
from campaign.rules.places import Layer
from campaign.rules.ruleset import Ruleset
from campaign.rules.toml_reading import Place, at, quoted, row_name

Causes = Iterator[tuple[str, str]]
"""Each key that is wrong, with the cause."""

_LARGEST_FURTHER_ROLL = 100


def flaws(rules: Ruleset) -> Iterator[str]:
    if len(rules.tables) > MOST_TABLES:
        yield at(("tables",), f"There are {len(rules.tables)} tables; the limit is {MOST_TABLES}.")
        return
    yield from _names(("tables",), list(rules.tables))
    for name, table in rules.tables.items():
        yield from table_flaws(("tables", name), table, rules)


def table_flaws(place: Place, table: EventTable, rules: Ruleset) -> Iterator[str]:
    yield from _names((*place, "rows"), [row.name for row in table.rows])
    if not table.rows:
        yield at((*place, "rows"), "A table needs at least one row.")
    elif table.when is not When.BY_HAND:
        yield from _coverage(place, table)
    for index, row in enumerate(table.rows):
        where = (*place, "rows", names.tidy(row.name) or row_name(index, None))
        yield from row_flaws(where, row)
        yield from (at((*where, key), cause) for key, cause in _misfits(row, table, rules))


def row_flaws(place: Place, row: TableRow) -> Iterator[str]:
    """What is wrong with a row, whatever table and rules it is in."""
    yield from place_checks.effect_flaws((*place, "effects"), row.effects)
    for key, cause in (*_needless(row), *_duration(row), *_further_roll(row)):
        yield at((*place, key), cause)


def tidied(rules: Ruleset) -> Ruleset:
    """Flawless rules, with their tables' words and dice as Hexfront writes them."""
    kinds = {names.fold(name): name for name in rules.places}

    def row(old: TableRow) -> TableRow:
        return old.but(
            name=names.tidy(old.name),
            text=names.tidy(old.text),
            effects=tuple(effect.tidied() for effect in old.effects),
            building=kinds.get(names.fold(old.building), ""),
            dice=old.dice and str(Dice.parse(old.dice)),
            options=tuple(map(names.tidy, old.options)),
        )

    tables = {
        names.tidy(name): table.but(
            die="".join(table.die.upper().split()), rows=tuple(map(row, table.rows))
        )
        for name, table in rules.tables.items()
    }
    return rules.but(tables=tables)


def _names(place: Place, given: list[str]) -> Iterator[str]:
    seen = set()
    for index, name in enumerate(given):
        if not 0 < len(names.tidy(name)) <= limits.NAME_LENGTH:
            cause = f"A name has from 1 to {limits.NAME_LENGTH} characters."
            yield at((*place, row_name(index, None)), cause)
        elif names.fold(name) in seen:
            yield at(place, f'"{quoted(name)}" is there twice.')
        seen.add(names.fold(name))


def _coverage(place: Place, table: EventTable) -> Iterator[str]:
    try:
        results = table.results
    except Invalid:
        yield at((*place, "die"), "This should be dice such as D6, 2D6 or D66.")
        return
    rows_for: dict[int, list[str]] = {result: [] for result in results}
    unreadable = False
    for row in table.rows:
        try:
            for result in table.covered_by(row):
                rows_for[result].append(f'"{quoted(row.name)}"')
        except Invalid as flaw:
            unreadable = True
            yield at((*place, "rows", row.name, "roll"), str(flaw))
    shared = defaultdict(list)
    for result, rows in rows_for.items():
        shared[tuple(rows)].append(result)
    for claiming, some in shared.items():
        if claiming[1:]:
            yield at((*place, "rows"), f"{names.listed(claiming)} overlap on {table.spans(some)}.")
        elif not (claiming or unreadable):
            yield at((*place, "rows"), f"There is a gap: no row covers {table.spans(some)}.")


def _misfits(row: TableRow, table: EventTable, rules: Ruleset) -> Causes:
    if not table.when.after_a_battle:
        if row.chooser in (Chooser.OPPONENT, Chooser.NEAREST):
            yield "chooser", f'"{row.chooser}" is only for spoils, which follow a battle.'
        if row.lasts is Duration.REMATCH:
            yield "lasts", f'"{row.lasts}" is only for spoils, which follow a battle.'
    buildings = [name for name, kind in rules.places.items() if kind.layer is Layer.BUILDING]
    if row.building and names.fold(row.building) not in map(names.fold, buildings):
        hint = names.suggestion(row.building, buildings)
        yield "building", f'There is no kind of building called "{quoted(row.building)}".{hint}'


def _needless(row: TableRow) -> Causes:
    if row.does and row.effects:
        yield "effects", "A row either does something or has effects, and not both."
    if row.building and row.does not in ON_BUILDINGS:
        yield "building", "Only a row that gains, takes, loses or removes a building names one."
    if row.does is Change.GAIN_BUILDING and not row.building:
        yield "building", "Say which kind of building is gained."
    if row.on is not Subject.EMPIRE and (row.does or not row.duration):
        yield "on", "Only effects, or a sentence that lasts, stay with an army or a tile."
    if row.on is not Subject.TILE and any(e.reach is not Reach.ANYWHERE for e in row.effects):
        yield "effects", "Only the effects of a row that is on a tile have a reach."


def _duration(row: TableRow) -> Causes:
    if row.turns > 1 and row.duration is not Duration.TURN:
        yield "turns", "Only a row that lasts for turns has a number of them."
    if row.does is Change.HALT_ARMY:
        if row.lasts in FOR_ONE_BATTLE:
            yield "lasts", "An army is halted for some turns, a season or the campaign."
    elif row.does and (row.turns > 1 or row.lasts not in (None, row.but(lasts=None).duration)):
        yield "lasts", "How long this lasts cannot be changed, so leave it out."


def _further_roll(row: TableRow) -> Causes:
    if row.does in ON_UNITS and not row.options:
        yield "options", "Name the skill that is gained, or several to roll among."
    if row.options and (row.effects or row.does not in (None, *ON_UNITS)):
        yield "options", "Only skills, or a sentence for the players, have options."
    if not all(0 < len(names.tidy(option)) <= limits.NAME_LENGTH for option in row.options):
        yield "options", f"Each has from 1 to {limits.NAME_LENGTH} characters."
    if row.does in BY_DISTANCE and not row.dice:
        yield "dice", "Say how many tiles the army goes, such as D6+2."
    if row.dice and row.does not in (None, *ON_UNITS, *BY_DISTANCE):
        yield "dice", "What this row does needs no further roll."
    try:
        dice = Dice.parse(row.further_dice or "1")
    except Invalid as flaw:
        yield "dice", str(flaw)
        return
    least, most = dice.extremes
    if row.options and row.dice:
        if dice != Dice(1, dice.sides) or dice.sides % len(row.options):
            yield "dice", f"This should be one die that {len(row.options)} options share evenly."
    elif least < 0 or most > _LARGEST_FURTHER_ROLL:
        yield "dice", f"It must always come to between 0 and {_LARGEST_FURTHER_ROLL}."
