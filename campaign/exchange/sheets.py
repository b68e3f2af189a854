"""A table with headings, found in a CSV, TSV or xlsx file as people really save it."""

import difflib
import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import chain, islice
from pathlib import Path

from campaign import limits, names
from campaign.errors import Invalid
from campaign.exchange import files, formula_escaping, sheet_cells
from campaign.exchange.sheet_cells import Grid, Line

TITLE_ROWS = 100
TITLE_LIMIT = f"The headings must be within the first {TITLE_ROWS} rows that are not blank."
_ASIDE = re.compile(r"\([^()]*\)|[\W_]")
_RULED_LINE = re.compile(r"[-=_:+|` ]+")
_TYPE_THE_VALUE = ". Type the value in its place."
_NEVER_CALCULATED = (
    ", because the workbook was never calculated. "
    "Recalculate and save it in a spreadsheet program, or type the value in its place."
)


@dataclass(frozen=True)
class Column:
    """A column to look for. Where several headings fit, the name wins, then earlier synonyms."""

    name: str
    synonyms: tuple[str, ...] = ()
    required: bool = False


@dataclass(frozen=True)
class Row:
    number: int
    """The number that a spreadsheet shows beside the row."""
    cells: Mapping[Column, str]
    flaws: tuple[str, ...] = ()
    """Why the cells cannot be trusted, if they cannot."""

    def __getitem__(self, column: Column) -> str:
        """A cell's tidied text, which is empty if the sheet has no such column."""
        return formula_escaping.unguarded(self.typed(column))

    def typed(self, column: Column) -> str:
        """A cell with any leading apostrophe, so that the name `'none` is not taken for empty."""
        return self.cells.get(column, "")


@dataclass(frozen=True)
class Sheet:
    rows: tuple[Row, ...]
    notices: tuple[str, ...]
    guessed_encoding: str | None


@dataclass(frozen=True)
class Header:
    line: Line
    places: Mapping[Column, int]


def read_sheet(
    path: Path,
    columns: Sequence[Column],
    *,
    limit: int,
    noun: str = "row",
    encoding: str | None = None,
) -> Sheet:
    """The rows under the headings. More than `limit` of them, each a `noun`, are refused."""
    return sheet_in(
        files.read_bytes(path), path.name, columns, limit=limit, noun=noun, encoding=encoding
    )


def sheet_in(
    data: bytes,
    name: str,
    columns: Sequence[Column],
    *,
    limit: int,
    noun: str = "row",
    spare: int = 0,
    encoding: str | None = None,
) -> Sheet:
    """As `read_sheet`, for a file's content. A refusal calls it `name`.

    A caller that allows `spare` rows for other things must count its own `noun`s.
    """
    headings = _Headings(columns)
    grid, header, notices = _find_table(sheet_cells.grids_in(data, name, encoding), headings, name)
    notices += headings.unread_columns(header)
    rows: list[Row] = []
    for count, line in enumerate(grid.lines):
        if len(rows) > limit + spare or count > 2 * limit:
            raise too_many(name, limit, noun)
        again = None if headings.is_entry(line, header) else headings.header(line)
        if again and (len(again.places) > 1 or len(header.places) == 1):
            header = again
            notices += headings.unread_columns(header)
        elif row := row_under(line, header, ragged=grid.page is not None):
            rows.append(row)
    if len(rows) > limit + spare:
        raise too_many(name, limit, noun)
    return Sheet(tuple(rows), tuple(dict.fromkeys(notices)), grid.guessed_encoding)


def too_many(name: str, limit: int, noun: str) -> Invalid:
    return Invalid(f"{name} has too many {noun}s: the limit is {limit:,}.")


def no_headings(name: str, columns: Sequence[Column]) -> Invalid:
    wanted = names.listed(f'"{column.name}"' for column in columns if column.required)
    return Invalid(
        f"{name} has no row of headings. Above the table, one row must name the columns, "
        f"with at least {wanted}. {TITLE_LIMIT}"
    )


class _Headings:
    """Recognises the headings of one kind of sheet."""

    def __init__(self, columns: Sequence[Column]) -> None:
        self.required = [column for column in columns if column.required]
        self._known = {
            heading_key(heading): (column, rank)
            for column in columns
            for rank, heading in enumerate((column.name, *column.synonyms))
        }

    def header(self, line: Line) -> Header | None:
        """`line` as a header, if it names every required column."""
        found = [
            (self._known[key], place)
            for place, cell in enumerate(line.cells)
            if cell and (key := heading_key(cell)) in self._known
        ]
        places: dict[Column, int] = {}
        for (column, _), place in sorted(found, key=lambda each: each[0][1]):
            places.setdefault(column, place)
        complete = places and all(column in places for column in self.required)
        return Header(line, places) if complete else None

    def is_entry(self, line: Line, header: Header) -> bool:
        """Whether `line` is numbered as rows are, even if it holds names such as Hex and Empire."""
        places = (header.places[column] for column in self.required)
        cells = (line.cells[place].strip() for place in places if place < len(line.cells))
        return any(cell[-1:].isdigit() for cell in cells)

    def unread_columns(self, header: Header) -> list[str]:
        """A notice for each column that is not read. One that is there twice is refused."""
        cells = header.line.cells
        read = {heading_key(cells[place]) for place in header.places.values()}
        missing = [key for key, (column, _) in self._known.items() if column not in header.places]
        notices = []
        for place, cell in enumerate(cells):
            if place in header.places.values() or not (key := heading_key(cell)):
                continue
            if key in read:
                raise Invalid(
                    f"Row {header.line.number}: two columns are headed {quoted(cell)}. "
                    "Remove or rename one."
                )
            near = difflib.get_close_matches(key, missing, n=1, cutoff=0.75)
            hint = f" Did you mean {self._known[near[0]][0].name}?" if near else ""
            notices.append(f"The column {quoted(cell)} was not read.{hint}")
        return notices


def quoted(text: str) -> str:
    """A cell's text, cut down to fit in a message."""
    text = names.tidy(text[: limits.NAME_LENGTH])
    return f'"{text}"' if len(text) <= 60 else f'"{text[:59]}…"'


@lru_cache(maxsize=1024)
def heading_key(heading: str) -> str:
    """
    >>> heading_key(" Tile_Ref (required): ")
    'tileref'
    """
    plain = unicodedata.normalize("NFKC", heading[: limits.NAME_LENGTH]).casefold()
    return _ASIDE.sub("", plain).removesuffix("s")


def _find_table(
    candidates: Sequence[Grid], headings: _Headings, name: str
) -> tuple[Grid, Header, list[str]]:
    """The grid that has the most headings, ready to give the lines that follow them."""
    tables: list[tuple[Grid, Header]] = []
    failures = []
    for grid in candidates:
        try:
            if found := _find_header(grid.lines, headings):
                tables.append((replace(grid, lines=found[1]), found[0]))
        except Invalid as failure:
            # Text that is split at the wrong separator can look broken when it is not.
            if grid.page is not None:
                raise
            failures.append(failure)
    if not tables:
        raise next(iter(failures), None) or no_headings(name, headings.required)
    best, header = max(tables, key=lambda table: (not table[0].hidden, len(table[1].places)))
    others = [quoted(grid.page) for grid, _ in tables if grid.page and grid is not best]
    if not (best.page and others):
        return best, header, []
    return best, header, [f"The sheet {quoted(best.page)} was read, not {names.listed(others)}."]


def _find_header(
    lines: Iterator[Line], headings: _Headings
) -> tuple[Header, Iterator[Line]] | None:
    """The first header and the lines below it. A lone heading may be a title, so it comes last."""
    lone: Header | None = None
    below: list[Line] = []
    for line in islice(lines, TITLE_ROWS):
        header = headings.header(line)
        if header and len(header.places) > 1:
            return header, lines
        if lone:
            below.append(line)
        lone = lone or header
    return (lone, chain(below, lines)) if lone else None


def row_under(line: Line, header: Header, *, ragged: bool) -> Row | None:
    """A line's cells by column, or None if it holds nothing that is read.

    A workbook's rows are `ragged`, and may be longer than the header. In text, a longer row means
    that a separator was left unquoted.
    """
    cells = {
        column: names.tidy(line.cells[place])
        for column, place in header.places.items()
        if place < len(line.cells) and line.cells[place]
    }
    filled = [text for text in cells.values() if text]
    if all(_RULED_LINE.fullmatch(text) for text in filled):
        return None
    if line.cells[0].startswith("#") and not any(line.cells[1:]) and " " in line.cells[0]:
        return None
    flaws = [
        f"the {column.name} is a formula with no result"
        + (_NEVER_CALCULATED if text == formula_escaping.UNCALCULATED else _TYPE_THE_VALUE)
        for column, text in cells.items()
        if formula_escaping.is_failed_formula(text)
    ]
    if not ragged and "".join(line.cells[len(header.line.cells) :]).strip():
        flaws.append(
            "there are more cells than headings. "
            "Put quotation marks around any text that has the separator in it."
        )
    return Row(line.number, cells, tuple(flaws))
