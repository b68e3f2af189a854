"""Battle sheets on a printer or in a PDF, a page for each battle."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from PySide6.QtCore import QBuffer, QLocale, QMarginsF, QSizeF
from PySide6.QtGui import QPagedPaintDevice, QPageLayout, QPageSize, QPainter, QPdfWriter

from campaign.battle import Side
from campaign.battle.forty_k.game import FortyKGame
from campaign.errors import Refusal
from campaign.rules.position import Position
from campaign.rules.records import Battle
from ui.drawing.battle_sheet.page import Page, fitted
from ui.views.battle_sheet import content
from ui.views.table_diagram import Diagram, diagram

_GREY = "#808080"
_MARGINS = QMarginsF(30, 30, 30, 30)
"""The margins are in points."""
_US_LETTER_COUNTRIES = {
    "US", "CA", "MX", "PR", "PH", "CL", "CO", "CR", "GT", "NI", "PA", "SV", "VE", "BZ",
}  # fmt: skip


def paper(locale: QLocale) -> QPageLayout:
    letter = QLocale.territoryToCode(locale.territory()) in _US_LETTER_COUNTRIES
    size = QPageSize(QPageSize.PageSizeId.Letter if letter else QPageSize.PageSizeId.A4)
    return QPageLayout(size, QPageLayout.Orientation.Portrait, _MARGINS)


def page(position: Position, battle: Battle, size: QSizeF) -> Page:
    return fitted(content.sheet(position, battle), _table(position, battle), size)


def _table(position: Position, battle: Battle) -> Diagram | None:
    """The diagram in grey. Its zones are numbered until the players have chosen theirs."""
    game = battle.game
    if battle.briefing.own_mission or not isinstance(game, FortyKGame):
        return None
    table = diagram(battle.briefing, game, dict.fromkeys(Side), position.rules.place_kinds)
    begun = game.deployment or game.turn or game.first_zone is Side.DEFENDER
    zones = (
        replace(zone, label=zone.label if begun else f"Zone {number}", colour=_GREY)
        for number, zone in enumerate(table.zones, 1)
    )
    pins = (replace(pin, colour=None) for pin in table.pins)
    return replace(table, zones=tuple(zones), pins=tuple(pins))


def print_sheets(device: QPagedPaintDevice, position: Position, battles: Sequence[Battle]) -> None:
    """Print a page for each battle, all in one print job."""
    painter = QPainter()
    if not painter.begin(device):
        raise Refusal("The printer did not take the job. Check it, or save a PDF instead.")
    try:
        size = QSizeF(device.width(), device.height())
        for index, battle in enumerate(battles):
            if index:
                device.newPage()
            page(position, battle, size).paint(painter, size.width())
    finally:
        painter.end()


def pdf(position: Position, battles: Sequence[Battle]) -> bytes:
    return as_pdf(position.header.name, lambda writer: print_sheets(writer, position, battles))


def as_pdf(title: str, draw: Callable[[QPagedPaintDevice], object]) -> bytes:
    file = QBuffer()
    file.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(file)
    writer.setTitle(title)
    writer.setCreator("Hexfront")
    writer.setPageLayout(paper(QLocale()))
    draw(writer)
    return bytes(file.data().data())
