"""An army list kept in a spreadsheet: a row for each unit."""

import re
import unicodedata
from itertools import islice
from pathlib import Path

from campaign import limits, names
from campaign.armies import Listing, Slot
from campaign.errors import Invalid
from campaign.exchange.rosters.roster import Roster
from campaign.exchange.rosters.slots import slot_for
from campaign.exchange.sheet_cells import COLUMNS
from campaign.exchange.sheets import Column, Row, heading_key, quoted, sheet_in, too_many

UNIT = Column(
    "unit",
    ("unit name", "datasheet", "squad", "name", "Einheit", "unité", "unidad", "unità"),
    required=True,
)
POINTS = Column(
    "points",
    ("pts", "cost", "points cost", "unit cost", "unit points", "Punkte", "puntos", "punti", "coût"),
)
TOTAL = Column("total", ("total points", "total pts", "total cost", "points total"))
"""Where a sheet has both, its points are for one model and its total for the unit."""
MODELS = Column(
    "models",
    (
        *("model count", "number of models", "no. of models", "size", "unit size", "count"),
        *("quantity", "qty", "Modelle", "Anzahl", "figurines", "miniaturas", "modelli"),
    ),
)
SLOT = Column("slot", ("role", "battlefield role", "force org", "FOC", "category", "type"))
NICKNAME = Column("nickname", ("custom name",))
FACTION = Column("faction", ("race",))
_COLUMNS = (UNIT, POINTS, TOTAL, MODELS, SLOT, NICKNAME, FACTION)

_OPENING_LINES = 100
_OTHER_ROWS = 1_000
"""Room for sections and totals."""
_LINE = re.compile(r"\S[^\r\n]{0,2000}")
_BARE_ROW = re.compile(r'[^\t;,"]*[^\W\d][^\t;,"]*([\t;,]) ?([0-9]{1,6})\1 ?([0-9]{1,6})\s*')
_NUMBER = re.compile(
    r"x?(-?(?:[0-9]{1,3}(?:[,.'’][0-9]{3}){1,3}|[0-9]{1,12}))(?:[.,]0{1,2})?"
    r"(?:x|p|pts?\.?|points?|models?)?"
)
_SUM = re.compile(r"(?:(?:grand|army|list|points) )?(?:total|sum|summe|gesamt)(?: points| pts)?:?|")
_SUBTOTAL = re.compile(r".*\bsub-? ?total:?")


def table_in(text: str) -> str | None:
    """`text` as a table with headings, or None if it is not one."""
    # Headings under too many titles still make it a table, so that the refusal names that limit.
    lines = [line[0] for line in islice(_LINE.finditer(text), limits.UNITS)]
    if any(map(_is_header, lines)):
        return text
    opening = lines[:_OPENING_LINES]
    rows = [row for line in opening if (row := _BARE_ROW.fullmatch(line))]
    if not rows or len(rows) < len(opening) or len({row[1] for row in rows}) > 1:
        return None
    # Cells were copied without their headings. An army has more points than models.
    points_first = sum(int(row[2]) - int(row[3]) for row in rows) >= 0
    columns = (UNIT, POINTS, MODELS) if points_first else (UNIT, MODELS, POINTS)
    return rows[0][1].join(column.name for column in columns) + "\n" + text


def parse_sheet(data: bytes, source: str) -> Roster:
    """The list in a workbook or a table of UTF-8 text. One refusal lists every bad row."""
    file = Path(source).name
    sheet = sheet_in(
        data, file, _COLUMNS, limit=limits.UNITS, noun="unit", spare=_OTHER_ROWS, encoding="utf-8"
    )
    units, problems = [], []
    stated = section = None
    for row in sheet.rows:
        name = names.fold(row[UNIT])
        try:
            if row.flaws:
                raise Invalid(*row.flaws)
            points = _number(row, TOTAL if row[TOTAL] else POINTS)
            if _SUM.fullmatch(name):
                stated = stated if points is None else points
            elif points is None and not row[MODELS] and slot_for(name):
                section = slot_for(name)
            elif not _SUBTOTAL.fullmatch(name):
                units.append(_listing(row, points, section))
        except Invalid as refusal:
            problems += [f"Row {row.number}: {problem}" for problem in refusal.problems]
    if len(units) > limits.UNITS:
        raise too_many(file, limits.UNITS, "unit")
    if problems:
        raise Invalid(*problems)
    if not units:
        raise Invalid(f"{source} has no units under its headings.")
    faction = next((row[FACTION] for row in sheet.rows if row[FACTION]), "")
    free = [f"{quoted(unit.name)} has no points." for unit in units if unit.points is None]
    notices = (*sheet.notices, *(free if len(free) < len(units) else ()))
    return Roster("", faction[: limits.NAME_LENGTH], tuple(units), stated, notices=notices)


_HEADINGS = {heading_key(name): each for each in _COLUMNS for name in (each.name, *each.synonyms)}


def _is_header(line: str) -> bool:
    cells = set(re.split(r"[,;\t|]", line, maxsplit=COLUMNS))
    columns = {_HEADINGS.get(heading_key(cell)) for cell in cells}
    return UNIT in columns and not columns.isdisjoint((POINTS, TOTAL, MODELS, SLOT))


def _listing(row: Row, points: int | None, section: Slot | None) -> Listing:
    models = _number(row, MODELS)
    if models is not None and models < 0:
        raise Invalid(f"a unit cannot have {models} models.")
    slot = slot_for(row[SLOT]) if row[SLOT] else section
    return Listing(row[UNIT], points, models or None, slot, row[NICKNAME]).checked()


def _number(row: Row, column: Column) -> int | None:
    cell = names.fold(unicodedata.normalize("NFKC", row[column])).replace(" ", "")
    if cell in ("", "-", "n/a"):
        return None
    if not (found := _NUMBER.fullmatch(cell)):
        raise Invalid(f"{quoted(row[column])}, under {column.name}, is not a whole number.")
    return int(re.sub(r"[^0-9-]", "", found[1]))
