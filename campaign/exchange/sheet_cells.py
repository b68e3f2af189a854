"""The cells of a delimited text file or a workbook, before any of them has a meaning."""

import csv
import io
import re
import warnings
import zipfile
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import chain, islice
from operator import attrgetter
from typing import Any, Final, NamedTuple

from openpyxl.reader.excel import ExcelReader
from openpyxl.utils import column_index_from_string
from openpyxl.utils.escape import unescape
from openpyxl.xml.constants import REL_NS, SHEET_MAIN_NS

from campaign.errors import Invalid, Refusal
from campaign.exchange import encodings, files, xml_and_json
from campaign.exchange.formula_escaping import FAILED, UNCALCULATED

ROWS: Final = 1_048_576
"""As many as a spreadsheet has, blank ones included."""
COLUMNS: Final = 256

_SEPARATORS = ",;\t|"
_DECLARED_SEPARATOR = re.compile(r'"?sep=([^\n"])"?[,;\t ]*\n', re.IGNORECASE)
_LINE_BREAK = re.compile(r"\r{1,2}\n|\r")
_SPACE_AFTER_QUOTE = re.compile(r'" +')
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_SAVE_AS = "Save it as an Excel workbook (.xlsx) or as CSV, and open that."
_MERGE = re.compile(rb'mergeCell ref="([A-Z]{1,3})([0-9]{1,7}):[A-Z]{1,3}([0-9]{1,7})"')
_BARE_FORMULA = re.compile(
    rb'<c r="([A-Z]{1,3})([0-9]{1,7})"(?![^<>]*t="str")[^<>]*>'
    rb"<f[^<>]*>(?:[^<]*</f>)?(?:<v ?/>|<v>(0?)</v>)?</c>"
)
"""A formula whose saved result is missing or 0."""
_AWAITS_CALCULATION = re.compile(rb'fullCalcOnLoad="(?:1|true)"')
_FOR_OPENPYXL = {
    # It knows only the usual namespaces, and not those of Strict Open XML.
    b"http://purl.oclc.org/ooxml/spreadsheetml/main": SHEET_MAIN_NS.encode(),
    b"http://purl.oclc.org/ooxml/officeDocument/relationships": REL_NS.encode(),
    # It drops this escape from shared strings, though it decodes no other, unless it is lower case.
    b"_x005F_": b"_x005f_",
}


class Line(NamedTuple):
    """A row that is not blank, under the number that a spreadsheet shows beside it."""

    number: int
    cells: list[str]


@dataclass(frozen=True)
class Grid:
    """One way to read a file: a page of a workbook, or text split at one separator."""

    lines: Iterator[Line]
    page: str | None = None
    hidden: bool = False
    guessed_encoding: str | None = None


def grids_in(data: bytes, name: str, encoding: str | None) -> list[Grid]:
    """Every way to read `data`, judged by its content. Rows are read only as they are asked for."""
    if data.startswith(_OLD_OFFICE):
        raise Invalid(f"{name} is an old Office file (.xls), or has a password. {_SAVE_AS}")
    if files.is_zip(data):
        return _pages(data, name)
    text, guessed = encodings.decode(data, name, encoding)
    text = _LINE_BREAK.sub("\n", text)
    separators = _SEPARATORS
    if declared := _DECLARED_SEPARATOR.match(text):
        text, separators = text[declared.end() :], declared[1] + separators
    # The headings decide between separators. csv.Sniffer fails on title rows and short rows, and
    # CleverCSV takes many seconds over one long line.
    used = [each for each in dict.fromkeys(separators) if each in text] or [","]
    return [Grid(_delimited(text, each, name), guessed_encoding=guessed) for each in used]


def _delimited(text: str, separator: str, name: str) -> Iterator[Line]:
    source = io.StringIO(text)
    number = start = 0
    try:
        reader = csv.reader(source, delimiter=separator, skipinitialspace=True)
        for number, cells in enumerate(reader, 1):
            if number > ROWS:
                raise Invalid(f"{name} has too many rows: the limit is {ROWS:,}.")
            record, start = text[start : source.tell()], source.tell()
            content = "".join(cells)
            if "\n" in content and not _is_well_quoted(record, separator):
                raise Invalid(f'Row {number}: a quotation mark (") opens and is never closed.')
            if any(cells[COLUMNS:]):
                raise Invalid(f"Row {number}: too many columns; the limit is {COLUMNS}.")
            if content.strip():
                yield Line(number, cells[:COLUMNS])
    except (csv.Error, ValueError):
        raise Invalid(
            f'Row {number + 1}: a cell is far too long, or a quotation mark (") is never closed.'
        ) from None


def _is_well_quoted(record: str, separator: str) -> bool:
    """Whether a record spans lines on purpose. If not, a stray quote has swallowed later rows."""
    lines = io.StringIO(_SPACE_AFTER_QUOTE.sub('"', record))
    try:
        list(csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:
        return False
    return True


def _pages(data: bytes, name: str) -> list[Grid]:
    with files.open_zip(data, name) as archive:
        members = archive.namelist()
    if "content.xml" in members:
        raise Invalid(f"{name} is an OpenDocument file (.ods). {_SAVE_AS}")
    if any(member.endswith((".iwa", "Index.zip")) for member in members):
        raise Invalid(f"{name} is an Apple Numbers file. {_SAVE_AS}")
    if not any(member.startswith("xl/") and member.endswith(".xml") for member in members):
        raise Invalid(f"{name} is a zip archive or a document, not a sheet. {_SAVE_AS}")

    with _refusing_damage(name):
        reader = ExcelReader(
            _checked_workbook(data, name), read_only=True, data_only=True, keep_links=False
        )
        reader.read()
        parts = {sheet.name: link.target for sheet, link in reader.parser.find_sheets()}
        # openpyxl's own fullCalcOnLoad is true even where the file does not state it.
        calculated = not _AWAITS_CALCULATION.search(
            reader.archive.read(reader.parser.workbook_part_name)
        )
        return [
            Grid(
                _page_lines(page, reader.archive.read(parts[page.title]), name, calculated),
                page.title,
                hidden=page.sheet_state != "visible",
            )
            for page in reader.wb.worksheets
        ]


def _checked_workbook(data: bytes, name: str) -> io.BytesIO:
    """A copy of the workbook whose parts are within our limits. openpyxl sets no limits."""
    copy = io.BytesIO()
    with files.open_zip(data, name) as archive, zipfile.ZipFile(copy, "w") as stored:
        for member in archive.infolist():
            part = files.unpacked(archive, member)
            xml_and_json.require_within_limits(part, name)
            for written, understood in _FOR_OPENPYXL.items():
                part = part.replace(written, understood)
            stored.writestr(member.filename, part)
    return copy


def _page_lines(page: Any, xml: bytes, name: str, calculated: bool) -> Iterator[Line]:
    """A page's rows. A cell that is merged down over several rows counts in each.

    Only openpyxl's streaming mode can stop at a limit, and it reports neither merges nor
    formulas without results, so those are picked out of the page's XML. In a workbook that was
    never `calculated`, a result of 0 is only a placeholder.
    """
    merges = defaultdict(list)
    for letters, first, last in _MERGE.findall(xml):
        merges[int(first)].append((_column(letters), int(last)))
    formulas = defaultdict(list)
    for letters, row, zero in _BARE_FORMULA.findall(xml):
        if not (zero and calculated):
            formulas[int(row)].append(_column(letters))
    carried: dict[int, tuple[str, int]] = {}
    for number, values in enumerate(_page_values(page, name), 1):
        if number > ROWS:
            raise Invalid(f"{name} has too many rows: the limit is {ROWS:,}.")
        if values.count(None) == len(values) and number not in formulas:
            continue
        if any(values[COLUMNS:]):
            raise Invalid(f"Row {number}: too many columns; the limit is {COLUMNS}.")
        cells = {column: _shown(value) for column, value in enumerate(values[:COLUMNS])}
        cells |= dict.fromkeys(formulas.get(number, ()), UNCALCULATED)
        if "".join(cells.values()).strip():
            cells |= {column: text for column, (text, last) in carried.items() if number <= last}
            carried |= {at: (cells.get(at, ""), last) for at, last in merges.get(number, ())}
            width = min(max(cells) + 1, COLUMNS)
            yield Line(number, [cells.get(column, "") for column in range(width)])


def _page_values(page: Any, name: str) -> Iterator[list[object]]:
    # Some programs state a page's size wrongly, and openpyxl would stop there.
    page.reset_dimensions()
    rows = page.iter_rows()
    while True:
        with _refusing_damage(name):
            batch = list(islice(rows, 200))
        if not batch:
            return
        for row in batch:
            # A formatted cell far to the right pads its row with thousands of empty ones.
            cells = chain(row[:COLUMNS], filter(attrgetter("value"), row[COLUMNS:]))
            yield [FAILED if cell.data_type == "e" else cell.value for cell in cells]


def _column(letters: bytes) -> int:
    return column_index_from_string(letters.decode()) - 1


def _shown(value: object) -> str:
    """A cell's text as a spreadsheet shows it, which is to 15 figures for a number.

    >>> _shown(50 * 1.1), _shown("Scouts_x000D_\\nwith rifles")
    ('55', 'Scouts\\nwith rifles')
    """
    if isinstance(value, float):
        return f"{value:z.15g}"
    if isinstance(value, str):
        # Escapes are UTF-16, so one character may take two of them.
        whole = unescape(value).encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        return _LINE_BREAK.sub("\n", whole)
    return "" if value is None else str(value)


@contextmanager
def _refusing_damage(name: str) -> Iterator[None]:
    """Refuse the file on any error, because openpyxl has no one exception for damage."""
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except Refusal:
        raise
    except Exception as error:
        raise Invalid(f"{name} is damaged, and cannot be read as a workbook. {_SAVE_AS}") from error
