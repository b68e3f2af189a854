"""Each limit, with every entry point that leads to it."""

from collections.abc import Callable
from typing import NamedTuple

from campaign.armies import Army, Listing, Unit
from campaign.planet import Hex, Tile
from campaign.planet.backdrop import Backdrop, Placement
from campaign.planet.generation import MapOptions
from campaign.play import actions, events
from campaign.play.setup import Setup
from tests.limits import inputs
from tests.limits.entry_points import (
    act,
    army,
    blank_map,
    create,
    generated,
    journal,
    new,
    pasted,
    picture,
    piped,
    players,
    results,
    rules,
)
from tests.limits.inputs import csv, listings, name, padded, padded_zip, rosz, xlsx
from tests.limits.limit import (
    DICE,
    EMPIRES,
    FILE,
    JOURNAL_LINE,
    NAME,
    NESTING,
    PIXELS,
    REPORTS,
    RULES_FILE,
    SIDES,
    TAGS,
    TEXT,
    TILES,
    UNITS,
    UNPACKED,
    Limit,
)
from tests.positions import RED

_ONE = listings(1)
_SHEETS = (
    (new, "map", inputs.map_rows(1)),
    (army, "list", inputs.unit_rows(1)),
    (results, "results", inputs.report_rows(1)),
)


class Case(NamedTuple):
    limit: Limit
    entry_point: Callable
    label: str
    """The name of the input's file, if it is one."""
    make: Callable
    """Makes an input of a given size. Text and bytes are put in a file."""
    before: Callable = lambda size: ()
    """The actions that prepare the campaign for an input of that size."""
    slow: bool = False
    """Whether the try at the limit is left out of the tests."""
    excuse: str = ""
    """What is said at the limit, where no input of that size can be right."""

    def __str__(self):
        return f"{self.limit.what} {self.entry_point.__name__} {self.label}"


def _tiles():
    yield Case(TILES, new, "map.csv", lambda n: csv(inputs.map_rows(n)), slow=True)
    yield Case(TILES, new, "map.xlsx", lambda n: xlsx(inputs.map_rows(n)), slow=True)
    yield Case(TILES, new, "zlib.tmx", lambda n: inputs.tmx(n, "zlib"))
    yield Case(TILES, new, "gzip.tmx", lambda n: inputs.tmx(n, "gzip"), slow=True)
    yield Case(TILES, new, "zstd.tmj", lambda n: inputs.tmj(n, "zstd"), slow=True)
    yield Case(
        TILES, journal, "map.jsonl", lambda n: inputs.journal(events.TilesSet(inputs.tiles(n)))
    )
    yield Case(TILES, blank_map, "rectangle", inputs.sides)
    yield Case(
        TILES, create, "Found", lambda n: actions.FoundCampaign("Club", Setup(inputs.tiles(n)))
    )
    yield Case(TILES, act, "EditTiles", lambda n: actions.EditTiles(inputs.tiles(n)))


def _empires():
    def joined(n):
        return [actions.Join(each) for each in inputs.empires(n - 1)[3:]]

    yield Case(EMPIRES, new, "map.csv", lambda n: csv(inputs.owner_rows(n)))
    yield Case(EMPIRES, new, "map.xlsx", lambda n: xlsx(inputs.owner_rows(n)))
    yield Case(
        EMPIRES,
        players,
        "list.txt",
        lambda n: "".join(f"{e.name} - Orks\n" for e in inputs.empires(n)),
    )
    yield Case(
        EMPIRES,
        journal,
        "club.jsonl",
        lambda n: inputs.journal(*map(events.EmpireSet, inputs.empires(n))),
    )
    yield Case(EMPIRES, generated, "MapOptions", lambda n: MapOptions(n, seed=1), slow=True)
    yield Case(
        EMPIRES,
        create,
        "Found",
        lambda n: actions.FoundCampaign("Club", Setup(inputs.tiles(1), inputs.empires(n))),
    )
    yield Case(EMPIRES, act, "Join", lambda n: actions.Join(inputs.empire(n)), joined)


def _units():
    def mustered(n):
        return [actions.ListArmy(RED, listings(n - 1)), actions.ListArmy(RED, _ONE, "Reserve")]

    def army_set(n):
        return events.ArmySet(Army(1, RED, "Horde", tuple(Unit(i + 1, "Boyz") for i in range(n))))

    yield Case(UNITS, army, "list.ros", lambda n: inputs.ros(listings(n)))
    yield Case(UNITS, army, "list.rosz", lambda n: rosz(inputs.ros(listings(n))), slow=True)
    yield Case(UNITS, army, "list.json", lambda n: inputs.roster_json(listings(n)))
    yield Case(UNITS, army, "typed.txt", lambda n: inputs.typed(listings(n)))
    yield Case(UNITS, army, "app.txt", lambda n: inputs.app_text(listings(n)), slow=True)
    yield Case(UNITS, army, "list.csv", lambda n: csv(inputs.unit_rows(n)))
    yield Case(UNITS, army, "list.xlsx", lambda n: xlsx(inputs.unit_rows(n)), slow=True)
    yield Case(UNITS, journal, "army.jsonl", lambda n: inputs.journal(army_set(n)))
    yield Case(UNITS, act, "ListArmy", lambda n: actions.ListArmy(RED, listings(n)))
    yield Case(UNITS, act, "AddUnit", lambda n: actions.AddUnit(1, *_ONE), mustered)
    yield Case(UNITS, act, "MoveUnit", lambda n: actions.MoveUnit(n, 1), mustered)


def _names_in_files():
    def unit(n):
        return [*_ONE, Listing(name(n), 90)]  # In capitals above its equal, it would be a heading.

    for write, ending in ((csv, "csv"), (xlsx, "xlsx")):
        for column in ("name", "owner"):
            yield Case(
                NAME,
                new,
                f"{column}.{ending}",
                lambda n, c=column, w=write: w([["tile", c], ["A1", name(n)]]),
            )
        yield Case(
            NAME, army, f"unit.{ending}", lambda n, w=write: w([["unit", "points"], [name(n), 90]])
        )
    for write, ending in (
        (inputs.ros, "ros"),
        (inputs.roster_json, "json"),
        (inputs.typed, "typed.txt"),
        (inputs.app_text, "app.txt"),
    ):
        yield Case(NAME, army, f"unit.{ending}", lambda n, w=write: w(unit(n)))
        yield Case(NAME, army, f"title.{ending}", lambda n, w=write: w(listings(9), title=name(n)))
    yield Case(NAME, players, "list.txt", lambda n: f"{name(n)} - Orks")
    yield Case(NAME, rules, "race.toml", lambda n: inputs.toml(name=name(n)))
    for what, event in {
        "tile": lambda text: events.TilesSet((Tile(Hex(0, 1), name=text),)),
        "empire": lambda text: events.EmpireSet(inputs.empire(RED, text)),
        "army": lambda text: events.ArmySet(Army(1, RED, text)),
        "unit": lambda text: events.ArmySet(Army(1, RED, "Horde", (Unit(1, text),))),
    }.items():
        yield Case(NAME, journal, f"{what}.jsonl", lambda n, e=event: inputs.journal(e(name(n))))
    yield Case(
        NAME,
        journal,
        "campaign.jsonl",
        lambda n: inputs.journal().replace("Test campaign", name(n)),
    )


def _names_in_actions():
    def mustered(n):
        return [actions.ListArmy(RED, _ONE)]

    def one_off(n):
        return actions.ArrangeOneOff(actions.OneOffSide("Orks", name(n)), actions.OneOffSide("Tau"))

    yield Case(NAME, create, "ArrangeOneOff", one_off)
    yield Case(
        NAME, create, "Found", lambda n: actions.FoundCampaign(name(n), Setup(inputs.tiles(1)))
    )
    for label, action in {
        "EditTiles": lambda text: actions.EditTiles((Tile(Hex(0, 3), name=text),)),
        "Join": lambda text: actions.Join(inputs.empire(4, text)),
        "EditEmpire": lambda text: actions.EditEmpire(inputs.empire(RED, text)),
        "MarkAway": lambda text: actions.MarkAway(RED, stand_in=text),
        "ListArmy": lambda text: actions.ListArmy(RED, _ONE, text),
        "RenameArmy": lambda text: actions.RenameArmy(1, text),
        "AddUnit": lambda text: actions.AddUnit(1, Listing(text)),
        "EditUnit": lambda text: actions.EditUnit(1, Listing("Boyz", nickname=text)),
        "EditVeteran": lambda text: actions.EditVeteran(1, 1, (text,)),
    }.items():
        yield Case(NAME, act, label, lambda n, a=action: a(name(n)), mustered)


def _files():
    for entry_point, stem, rows in _SHEETS:
        yield Case(FILE, entry_point, f"{stem}.csv", lambda n, r=rows: padded(csv(r), n), slow=True)
        yield Case(
            FILE, entry_point, f"{stem}.xlsx", lambda n, r=rows: padded_zip(xlsx(r), n), slow=True
        )
    yield Case(FILE, new, "map.tmx", lambda n: padded(inputs.tmx(6), n), slow=True)
    yield Case(FILE, new, "map.tmj", lambda n: padded(inputs.tmj(6), n), slow=True)
    yield Case(FILE, army, "list.ros", lambda n: padded(inputs.ros(_ONE), n))
    yield Case(FILE, army, "list.rosz", lambda n: padded_zip(rosz(inputs.ros(_ONE)), n))
    yield Case(FILE, army, "list.json", lambda n: padded(inputs.roster_json(_ONE), n), slow=True)
    yield Case(FILE, piped, "list.ros", lambda n: padded(inputs.ros(_ONE), n), slow=True)
    yield Case(FILE, picture, "photo.png", lambda n: inputs.png(1, size=n))
    placement = Placement(0, 0, 10, 1)
    yield Case(
        FILE,
        act,
        "SetBackdrop",
        lambda n: actions.SetBackdrop(Backdrop(inputs.png(1, size=n), placement)),
        slow=True,
    )


def _unpacked():
    for entry_point, stem, rows in _SHEETS:
        yield Case(
            UNPACKED,
            entry_point,
            f"{stem}.xlsx",
            lambda n, r=rows: inputs.swollen_xlsx(r, n),
            slow=True,
        )
    yield Case(
        UNPACKED, new, "zlib.tmx", lambda n: inputs.tmx(6, cells=inputs.cells_in(n)), slow=True
    )
    yield Case(
        UNPACKED, new, "zstd.tmj", lambda n: inputs.tmj(6, cells=inputs.cells_in(n)), slow=True
    )
    yield Case(UNPACKED, army, "list.rosz", lambda n: rosz(padded(inputs.ros(_ONE), n)), slow=True)


def _nesting():
    """The file's outermost tag or table is its first level."""
    tags, lists = (lambda n: inputs.nested_tags(n - 1)), (lambda n: inputs.nested_lists(n - 1))
    for entry_point, stem, rows in _SHEETS:
        yield Case(NESTING, entry_point, f"{stem}.xlsx", lambda n, r=rows: inputs.nested_xlsx(r, n))
    yield Case(NESTING, new, "map.tmx", lambda n: inputs.tmx(6, extra=tags(n)))
    yield Case(NESTING, new, "map.tmj", lambda n: inputs.tmj(6, extra=lists(n)))
    yield Case(NESTING, army, "list.ros", lambda n: inputs.ros(_ONE, extra=tags(n)))
    yield Case(NESTING, army, "list.rosz", lambda n: rosz(inputs.ros(_ONE, extra=tags(n))))
    yield Case(NESTING, army, "list.json", lambda n: inputs.roster_json(_ONE, extra=lists(n)))
    yield Case(NESTING, journal, "club.jsonl", lambda n: inputs.journal(intent=lists(n)))
    unknown = "There is no such key"
    yield Case(
        NESTING, rules, "lists.toml", lambda n: f"a = {lists(n)}\n{inputs.toml()}", excuse=unknown
    )
    yield Case(
        NESTING,
        rules,
        "keys.toml",
        lambda n: f"{'.'.join('a' * n)} = 1\n{inputs.toml()}",
        excuse=unknown,
    )


def _dice(limit, expression):
    def changed(n):
        return inputs.rules(power=expression.format(n))

    yield Case(limit, rules, "rules.toml", lambda n: inputs.toml(power=expression.format(n)))
    yield Case(
        limit, journal, "rules.jsonl", lambda n: inputs.journal(events.RulesChanged(changed(n)))
    )
    yield Case(limit, act, "ChangeRules", lambda n: actions.ChangeRules(changed(n)))


CASES = (
    *_tiles(),
    *_empires(),
    *_units(),
    *_names_in_files(),
    *_names_in_actions(),
    *_files(),
    Case(RULES_FILE, rules, "rules.toml", lambda n: padded(inputs.toml(), n)),
    Case(JOURNAL_LINE, journal, "club.jsonl", lambda n: inputs.journal() + " " * n, slow=True),
    *_unpacked(),
    *_nesting(),
    *_dice(DICE, "{}D6"),
    *_dice(SIDES, "D{}"),
    Case(TEXT, army, "typed.txt", lambda n: padded(inputs.typed(_ONE), n)),
    Case(TEXT, pasted, "typed.txt", lambda n: padded(inputs.typed(_ONE), n)),
    Case(TAGS, army, "xml.rosz", lambda n: rosz(inputs.ros_of_tags(n)), slow=True),
    Case(TAGS, army, "json.rosz", lambda n: rosz(inputs.json_of_lists(n)), slow=True),
    Case(REPORTS, results, "results.csv", lambda n: csv(inputs.report_rows(n)), slow=True),
    Case(REPORTS, results, "results.xlsx", lambda n: xlsx(inputs.report_rows(n)), slow=True),
    Case(PIXELS, picture, "1-bit.png", inputs.png, slow=True),
    Case(PIXELS, picture, "16-bit.png", lambda n: inputs.png(n, bits=16), slow=True),
)
