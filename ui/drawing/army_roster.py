"""Draws an army's roster for a printer or a PDF file."""

from html import escape

from PySide6.QtCore import QBuffer, QLocale
from PySide6.QtGui import QFont, QPagedPaintDevice, QPdfWriter, QTextDocument

from campaign.armies import Army
from campaign.rules.position import Position
from ui.drawing import theme
from ui.drawing.battle_sheet.printing import paper
from ui.views.armies import Roster, RosterPart, UnitRow
from ui.views.right_to_left import isolated
from ui.views.unit_details import UnitDetails

_STYLE = """
    body { color: black; font-size: 9pt; }
    p { margin: 0; }
    p.title { font-size: 20pt; font-weight: bold; }
    p.part { font-size: 11pt; font-weight: bold; margin-top: 16px; margin-bottom: 4px; }
    table { border-collapse: collapse; }
    th { font-size: 7.5pt; border-bottom: 1px solid black; padding: 4px; }
    td { border-bottom: 1px solid #bbbbbb; padding: 5px 4px; }
    .aside { color: #444444; font-size: 8pt; }
"""
_COLUMNS = (
    ("Unit", 46, "left"),
    ("Role", 16, "left"),
    ("Models", 9, "right"),
    ("Points", 9, "right"),
    ("Fought", 9, "right"),
    ("Survived", 11, "right"),
)
"""Each column has a title, a percentage of the width, and an alignment."""
_ROWS_IN_A_TABLE = 100
"""A long roster is split into several tables, because Qt is slow to print one long table."""


def document(position: Position, army: Army) -> QTextDocument:
    roster = Roster.of(position, army)
    text = QTextDocument()
    text.setDefaultFont(QFont(theme.font().family(), 9))  # Pixels are tiny on a printer.
    text.setDefaultStyleSheet(_STYLE)
    html = (
        f"<body><p class='title'>{escape(roster.name)}</p>"
        f"<p>{escape(roster.owner)}</p><p class='aside'>{escape(roster.occasion)}</p>"
        f"{''.join(map(_table, roster.parts))}</body>"
    )
    text.setHtml(isolated(html))
    return text


def print_roster(device: QPagedPaintDevice, position: Position, army: Army) -> None:
    document(position, army).print_(device)


def pdf(position: Position, army: Army) -> bytes:
    file = QBuffer()
    file.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(file)
    writer.setTitle(army.name)
    writer.setCreator("Hexfront")
    writer.setPageSize(paper(QLocale()).pageSize())
    print_roster(writer, position, army)
    return bytes(file.data().data())


def _table(part: RosterPart) -> str:
    heads = "".join(
        f"<th width='{share}%' align='{align}'>{name.upper()}</th>"
        for name, share, align in _COLUMNS
    )
    rows = [_row(*each) for each in part.units]
    runs = (
        "".join(rows[start : start + _ROWS_IN_A_TABLE])
        for start in range(0, len(rows), _ROWS_IN_A_TABLE)
    )
    tables = (f"<table width='100%'><thead><tr>{heads}</tr></thead>{run}</table>" for run in runs)
    return f"<p class='part'>{part.title}</p>{''.join(tables)}"


def _row(row: UnitRow, details: UnitDetails) -> str:
    skills = "".join(
        f"<p class='aside'>★ <b>{escape(skill.name)}.</b> {escape(skill.origin)}</p>"
        for skill in details.skills_and_honours
    )
    abilities = row.abilities and f"<p class='aside'>{escape(row.abilities)}</p>"
    cells = (
        f"<p><b>{escape(row.title)}</b></p>{abilities}{skills or escape(row.skills)}",
        row.role,
        row.models,
        row.points,
        f"{details.fought:,}",
        f"{details.survived:,}",
    )
    aligned = zip(cells, _COLUMNS, strict=True)
    return f"<tr>{''.join(f'<td align={align}>{cell}</td>' for cell, (*_, align) in aligned)}</tr>"
