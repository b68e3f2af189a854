"""Players' private links as cards to cut out, eight to a page."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPagedPaintDevice, QPainter, QPen

from campaign.errors import Refusal
from ui.drawing import qr_code, theme
from ui.drawing.battle_sheet import printing
from ui.views.right_to_left import isolated
from ui.views.sharing import CARD_ADVICE, LinkCard

_ACROSS, _DOWN = 2, 4
_WIDTH = 400
"""A card is drawn this many units wide, whatever the paper."""
_MARGIN, _CODE = 14, 184


def print_cards(device: QPagedPaintDevice, cards: Sequence[LinkCard]) -> None:
    painter = QPainter()
    if not painter.begin(device):
        raise Refusal("The printer did not take the job. Check it, or save a PDF instead.")
    try:
        scale = device.width() / (_ACROSS * _WIDTH)
        height = device.height() / scale / _DOWN
        painter.scale(scale, scale)
        for index, card in enumerate(cards):
            down, across = divmod(index % (_ACROSS * _DOWN), _ACROSS)
            if index and not (down or across):
                device.newPage()
            _paint(painter, card, QRectF(across * _WIDTH, down * height, _WIDTH, height))
    finally:
        painter.end()


def pdf(title: str, cards: Sequence[LinkCard]) -> bytes:
    return printing.as_pdf(title, partial(print_cards, cards=cards))


def _paint(painter: QPainter, card: LinkCard, box: QRectF) -> None:
    painter.setPen(QPen(Qt.GlobalColor.gray, 0.6, Qt.PenStyle.DashLine))
    painter.drawRect(box)
    inside = box.adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
    left, top, width = inside.left(), inside.top(), inside.width()
    painter.fillRect(QRectF(left, top, 6, 42), QColor(card.empire.colour))
    _line(painter, QPointF(left + 14, top + 18), card.empire.name, 19, width - 14, bold=True)
    _line(painter, QPointF(left + 14, top + 38), card.about, 12, width - 14)
    side = min(_CODE, inside.height() - 62)
    qr_code.paint(painter, card.link, QRectF(left, top + 48, side, side))
    beside = QRectF(left + side + 8, top + 48, width - side - 8, side)
    painter.setFont(theme.font(12))
    painter.drawText(beside, Qt.TextFlag.TextWordWrap | Qt.AlignmentFlag.AlignVCenter, CARD_ADVICE)
    _line(painter, inside.bottomLeft(), card.link, 9, width)


def _line(
    painter: QPainter, start: QPointF, text: str, pixels: int, width: float, *, bold: bool = False
) -> None:
    painter.setPen(Qt.GlobalColor.black)
    painter.setFont(theme.font(pixels, bold=bold))
    shown = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, int(width))
    painter.drawText(start, isolated(shown))
