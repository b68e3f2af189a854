"""The table that compares what each empire starts with."""

from PySide6.QtWidgets import QWidget

from campaign.rules.position import Position
from ui.views.fairness import Fairness, FairnessRow
from ui.widgets.layouts import section
from ui.widgets.table import Column, Table
from ui.widgets.text import Prose, hint

_COLUMNS: list[Column[FairnessRow]] = [
    Column("Empire", lambda row: row.empire.name, colour=lambda row: row.empire.colour),
    Column("Tiles", lambda row: row.tiles, 50, numeric=True),
    Column("Buildings", lambda row: row.buildings, 86, numeric=True),
    Column("Ports", lambda row: row.spaceports, 56, numeric=True),
    Column("Power", lambda row: row.power, 64, numeric=True),
    Column("Manuf.", lambda row: row.manufactorum, 64, numeric=True),
    Column("Borders", lambda row: row.neighbours, 74, numeric=True),
]
_NARROW = ("Empire", "Tiles", "Buildings")
_COMPACT = "QTreeView::item { padding: 3px 4px; } QHeaderView::section { padding: 6px 7px; }"


def fairness_table(position: Position, *, settled: bool = True, narrow: bool = False) -> QWidget:
    """The warnings about what an empire lacks are shown only once the tiles are `settled`."""
    fairness = Fairness.of(position)
    if not any(row.tiles for row in fairness.rows):
        return section("Fairness", hint("Once empires have tiles, their totals are compared here."))
    columns = [each for each in _COLUMNS if not narrow or each.title in _NARROW]
    table = Table("Fairness", columns, fairness.rows, lambda row: about.say(row.sentence))
    table.setStyleSheet(_COMPACT)
    totals = "Power and Manuf. are what power stations and manufactorums yield for that race. "
    about = hint(f"{'' if narrow else totals}Click an empire for its buildings and neighbours.")
    warning = Prose("", "small", "accent")
    made = section("Fairness", warning, table.fitted(), about)
    warning.say("\n".join(fairness.warnings) if settled else "")
    return made
