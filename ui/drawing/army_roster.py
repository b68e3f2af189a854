"""An army's roster on paper, over as many pages as it takes."""

from html import escape

from PySide6.QtCore import QBuffer, QLocale
from PySide6.QtGui import QFont, QPagedPaintDevice, QPdfWriter, QTextDocument

from campaign.armies import Army, Unit
from campaign.rules import unit_records
from campaign.rules.position import Position
from ui.drawing import theme
from ui.drawing.battle_sheet.printing import paper
from ui.views import armies, wording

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
"""A title, a share of the width in percent, and an alignment."""
_RUN = 100
"""Rows to a table. Qt's time to print one grows faster than its length."""


def document(position: Position, army: Army) -> QTextDocument:
    empire, header = position.empires[army.empire], position.header
    about = (empire.name, wording.race(empire), empire.player)
    when = header.name if header.one_off else f"{header.name}, turn {position.turn}"
    units = armies.in_order(army)
    absent = [unit for unit in units if unit.veteran and armies.absence(unit)]
    text = QTextDocument()
    text.setDefaultFont(QFont(theme.font().family(), 9))  # Pixels are tiny on a printer.
    text.setDefaultStyleSheet(_STYLE)
    text.setHtml(
        f"<body><p class='title'>{escape(army.name)}</p>"
        f"<p>{escape(' · '.join(filter(None, about)))}</p><p class='aside'>{escape(when)}</p>"
        + _table(position, army, armies.strength(army), [u for u in units if not armies.absence(u)])
        + _table(position, army, "Veterans not on the list", absent)
        + "</body>"
    )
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


def _table(position: Position, army: Army, title: str, units: list[Unit]) -> str:
    if not units:
        return ""
    heads = "".join(
        f"<th width='{share}%' align='{align}'>{name.upper()}</th>"
        for name, share, align in _COLUMNS
    )
    rows = [_row(position, army, unit) for unit in units]
    runs = ("".join(rows[start : start + _RUN]) for start in range(0, len(rows), _RUN))
    tables = (f"<table width='100%'><thead><tr>{heads}</tr></thead>{run}</table>" for run in runs)
    return f"<p class='part'>{title}</p>{''.join(tables)}"


def _row(position: Position, army: Army, unit: Unit) -> str:
    record = unit_records.record(position, unit.id)
    skills = "".join(
        f"<p class='aside'>★ <b>{escape(skill.name)}.</b> "
        f"{escape(armies.citation(position, skill, army.empire))}</p>"
        for skill in unit.distinctions
    )
    abilities = ", ".join(each.name for each in unit.formation.abilities) if unit.formation else ""
    able = abilities and f"<p class='aside'>{escape(abilities)}</p>"
    cells = (
        f"<p><b>{escape(unit.title)}</b></p>{able}{skills or armies.stars(unit)}",
        armies.role(unit),
        armies.figure(unit.models),
        armies.cost(unit),
        armies.figure(len(record.outings)),
        armies.figure(record.survived),
    )
    aligned = zip(cells, _COLUMNS, strict=True)
    return f"<tr>{''.join(f'<td align={align}>{cell}</td>' for cell, (*_, align) in aligned)}</tr>"
