import io
import tracemalloc
import zipfile
import zlib

import pytest

from campaign.errors import Invalid
from campaign.exchange.sheets import Column, read_sheet

BATTLE = Column("battle", ("game",), required=True)
WINNER = Column("winner", ("victor",))


@pytest.fixture
def read(saved):
    return lambda content: read_sheet(saved(content), [BATTLE, WINNER], limit=5)


def table(sheet):
    return [(row.number, row[BATTLE], row[WINNER]) for row in sheet.rows]


def zipped(member):
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        archive.writestr(member, "")
    return data.getvalue()


def test_rows_keep_the_numbers_that_a_spreadsheet_shows(read):
    sheet = read('Battles\n\nbattle,winner\n1,"Iron\nPact"\n,\nbattle,winner\n2,Orks\n')
    assert table(sheet) == [(4, "1", "Iron Pact"), (7, "2", "Orks")]


def test_a_second_table_may_order_its_columns_differently(read):
    assert table(read("game;victor\n1;A\nWinner;Battle\nB;2")) == [(2, "1", "A"), (4, "2", "B")]


def test_one_column_is_enough(read):
    assert table(read("Battles\nbattle\n1\n2")) == [(3, "1", ""), (4, "2", "")]


def test_a_name_beats_a_synonym_and_unread_columns_are_noticed(read):
    sheet = read("game,battle,winer\nEpic,1,A")
    assert table(sheet) == [(2, "1", "")]
    assert sheet.notices == (
        'The column "game" was not read.',
        'The column "winer" was not read. Did you mean winner?',
    )


def test_an_apostrophe_that_guards_a_formula_is_dropped(read):
    assert table(read("battle,winner\n'-1,'Ard Boyz")) == [(2, "-1", "'Ard Boyz")]


def test_a_row_that_outruns_its_headings_is_flawed(read):
    assert "more cells than headings" in read("battle,winner\n1,Smith, John").rows[0].flaws[0]


@pytest.mark.parametrize("formula", ["=A1", "#REF!", "#CALC!"])
def test_a_formula_with_no_result_is_flawed(read, workbook, formula):
    sheet = read(workbook(Results=[["battle", "winner"], [1, formula]]))
    assert "the winner is a formula with no result" in sheet.rows[0].flaws[0]


def test_a_cell_merged_down_counts_in_each_of_its_rows(read, workbook):
    rows = [["Results"], ["battle", "winner"], [1, "A"], [2.0], [3]]
    sheet = read(workbook(Results=rows, merges=["A1:B1", "B3:B4"]))
    assert table(sheet) == [(3, "1", "A"), (4, "2", "A"), (5, "3", "")]


def test_a_visible_page_is_preferred_and_the_choice_is_noticed(read, workbook):
    header = ["battle", "winner"]
    sheet = read(workbook(Old=[header, [1, "A"]], New=[header, [1, "B"]], hidden=["Old"]))
    assert table(sheet) == [(2, "1", "B")]
    assert sheet.notices == ('The sheet "New" was read, not "Old".',)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("1,A\n2,B", 'no row of headings.*"battle"'),
        ("Title\n" * 100 + "battle,winner\n1,A", "within the first 100 rows"),
        (" \n\n", "no row of headings"),
        ("battle,winner,Winner\n1,A,B", 'Row 1: two columns are headed "Winner"'),
        ('battle,winner\n1,"A\n2,B\n', "Row 2: a quotation mark"),
        ('battle,winner\n1,"A\n2,"B"\n', "Row 2: a quotation mark"),
        ("battle\n" + "1\n" * 6, "too many rows: the limit is 5"),
        ("battle,winner\n1" + "," * 300 + "x", "Row 2: too many columns"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", r"\.xls\).*Save it as"),
        (zipped("content.xml"), r"\.ods\).*Save it as"),
        (zipped("Index/Document.iwa"), "Numbers.*Save it as"),
        (zipped("word/document.xml"), "not a sheet"),
        (zipped("xl/workbook.xml"), "damaged"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "bytes",
)
def test_refusals(read, content, cause):
    with pytest.raises(Invalid, match=cause):
        read(content)


def test_a_workbook_is_unpacked_no_further_than_it_states(read, workbook):
    honest = zipfile.ZipFile(io.BytesIO(workbook(Reports=[["battle", "winner"], [1, "A"]])))
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for member in honest.namelist():
            part = honest.read(member)
            archive.writestr(member, part + b" " * 60_000_000 * ("worksheets" in member))
            stated = archive.getinfo(member)
            stated.file_size, stated.CRC = len(part), zlib.crc32(part)
    tracemalloc.start()
    try:
        assert table(read(data.getvalue())) == [(2, "1", "A")]
        assert tracemalloc.get_traced_memory()[1] < 40_000_000
    finally:
        tracemalloc.stop()
