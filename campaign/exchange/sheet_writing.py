"""A table of text as CSV or xlsx, which `sheets` reads back as it was."""

import csv
import io
import re
from collections.abc import Callable, Iterator, Sequence

from openpyxl import Workbook
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter

from campaign.exchange.formula_escaping import guarded

Rows = Sequence[Sequence[str]]
"""The headings, and then the rows under them."""

_WIDEST_COLUMN = 40
_ROWS_A_REPORT = 100
_LIKE_AN_ESCAPE = re.compile(r"_(?=x[0-9A-Fa-f]{4}_)")


def csv_bytes(rows: Rows) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(map(guarded, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")  # Without the mark, Excel guesses a code page.


def xlsx_bytes(rows: Rows, page_name: str, progress: Callable[[float], None]) -> bytes:
    book, bold = Workbook(), Font(bold=True)
    page = book.worksheets[0]
    page.title, page.freeze_panes = page_name, "A2"
    for number, texts in enumerate(zip(*rows, strict=True), 1):
        column = page.column_dimensions[get_column_letter(number)]
        column.width = min(max(map(len, texts)) + 3, _WIDEST_COLUMN)
    for number, row in enumerate(rows, 1):
        if number % _ROWS_A_REPORT == 0:
            progress(number / len(rows))
        for place, text in _filled(row):
            escaped = _LIKE_AN_ESCAPE.sub("_x005F_", guarded(text, formulas=False))
            cell = page.cell(number, place, escaped)
            # The type keeps it as text on opening, and the format when it is edited.
            cell.data_type, cell.number_format = "s", "@"
            if number == 1:
                cell.font = bold
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def _filled(row: Sequence[str]) -> Iterator[tuple[int, str]]:
    return ((place, text) for place, text in enumerate(row, 1) if text)
