"""Workbooks as other programs write them, read as army lists."""

import io
import zipfile

import pytest

from campaign.errors import Invalid
from campaign.exchange import sheet_cells, sheet_writing
from campaign.exchange.rosters.reader import decode_roster

USUAL = (
    "http://schemas.openxmlformats.org/spreadsheetml/2006/main",
    "http://schemas.openxmlformats.org/officeDocument/2006/relationships",
)
STRICT = (
    "http://purl.oclc.org/ooxml/spreadsheetml/main",
    "http://purl.oclc.org/ooxml/officeDocument/relationships",
)
PACKAGE = "http://schemas.openxmlformats.org/package/2006"
TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml"
NEVER_CALCULATED = '<calcPr calcId="124519" fullCalcOnLoad="1"/>'


def book(points="<v>70</v>", *, name="Scouts", unit='t="s"><v>2</v>', calc="", spaces=USUAL):
    """A workbook with the headings unit and points, and one row under them."""
    main, links = spaces
    strings = "".join(f"<si><t>{text}</t></si>" for text in ("unit", "points", name))
    parts = {
        "[Content_Types].xml": f'<Types xmlns="{PACKAGE}/content-types">'
        f'<Override PartName="/xl/workbook.xml" ContentType="{TYPE}.sheet.main+xml"/>'
        f'<Override PartName="/xl/sharedStrings.xml" ContentType="{TYPE}.sharedStrings+xml"/>'
        "</Types>",
        "xl/workbook.xml": f'<workbook xmlns="{main}" xmlns:r="{links}" '
        f'conformance="{"strict" if spaces is STRICT else "transitional"}">'
        f'<sheets><sheet name="List" sheetId="1" r:id="rId1"/></sheets>{calc}</workbook>',
        "xl/_rels/workbook.xml.rels": f'<Relationships xmlns="{PACKAGE}/relationships">'
        f'<Relationship Id="rId1" Type="{links}/worksheet" Target="worksheets/sheet1.xml"/>'
        "</Relationships>",
        "xl/sharedStrings.xml": f'<sst xmlns="{main}">{strings}</sst>',
        "xl/worksheets/sheet1.xml": f'<worksheet xmlns="{main}"><sheetData>'
        '<row r="1"><c r="A1" t="s"><v>0</v></c><c r="B1" t="s"><v>1</v></c></row>'
        f'<row r="2"><c r="A2" {unit}</c><c r="B2">{points}</c></row></sheetData></worksheet>',
    }
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        for member, xml in parts.items():
            archive.writestr(member, xml)
    return data.getvalue()


def unit_in(data):
    [unit] = decode_roster(data, "list.xlsx").units
    return unit.name, unit.points


@pytest.mark.parametrize("result", ["<v>0</v>", "<v></v>", ""])
def test_a_workbook_that_was_never_calculated_is_refused(result):
    with pytest.raises(Invalid, match=r"Row 2: the points .* was never calculated"):
        unit_in(book(f"<f>5*14</f>{result}", calc=NEVER_CALCULATED))


@pytest.mark.parametrize(
    ("cell", "calc", "points"),
    [
        ("<f>5*0</f><v>0</v>", '<calcPr calcId="191029"/>', 0),
        ("<f>5*0</f><v>0</v>", "", 0),
        ("<v>0</v>", NEVER_CALCULATED, 0),
        ("<f>5*14</f><v>70</v>", NEVER_CALCULATED, 70),
        ("<f>50*1.1</f><v>55.00000000000001</v>", "", 55),
        ("<f>4.35*100</f><v>434.99999999999994</v>", "", 435),
    ],
)
def test_a_number_is_read_as_a_spreadsheet_shows_it(cell, calc, points):
    assert unit_in(book(cell, calc=calc)) == ("Scouts", points)


def test_a_true_fraction_is_not_rounded():
    with pytest.raises(Invalid, match=r"55\.5.*not a whole number"):
        unit_in(book("<v>55.5</v>"))


@pytest.mark.parametrize("error", ["#CALC!", "#ERROR!", "#PYTHON!", "Err:502"])
def test_an_error_cell_is_refused_by_its_type(error):
    with pytest.raises(Invalid, match="Row 2: the unit is a formula with no result"):
        unit_in(book(unit=f't="e"><v>{error}</v>'))


@pytest.mark.parametrize(
    ("written", "name"),
    [
        ("Scouts_x000D_\nwith rifles", "Scouts with rifles"),
        ("Scouts_x0009_B", "Scouts B"),
        ("Scouts _xD83D__xDC80_", "Scouts \N{SKULL}"),
        ("Unit_x005F_x0041_", "Unit_x0041_"),
    ],
)
def test_escapes_are_decoded_in_shared_and_inline_text(written, name):
    assert unit_in(book(name=written)) == (name, 70)
    assert unit_in(book(unit=f't="inlineStr"><is><t>{written}</t></is>')) == (name, 70)


def test_text_that_looks_like_an_escape_is_exported_so_that_it_reads_back():
    row = ["Unit_x0041_", "_x005F_x0041_"]
    [grid] = sheet_cells.grids_in(sheet_writing.xlsx_bytes([row], "Map", print), "a.xlsx", None)
    assert next(grid.lines).cells == row


def test_a_strict_workbook_is_read():
    assert unit_in(book(spaces=STRICT)) == ("Scouts", 70)


def test_a_list_under_too_many_titles_names_the_limit():
    with pytest.raises(Invalid, match="within the first 100 rows"):
        unit_in(b"My army\n" * 100 + b"unit,points\nScouts,70")
