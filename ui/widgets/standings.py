"""The short list of standings, in which the organiser chooses an empire."""

from collections.abc import Callable

from PySide6.QtCore import QModelIndex, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from campaign.rules.victory import Standing
from ui.drawing import icons, pens, theme
from ui.views.standings import ShortRow
from ui.widgets.emblem import paint_emblem
from ui.widgets.tab_order import PRESSING_KEYS
from ui.widgets.table import Column, Index, RowsModel

_ROW_HEIGHT = 56
_ABSENT_OPACITY = 0.55


class StandingsList(QListView):
    """`chosen` is called with the id of an empire that is clicked, or chosen with Enter."""

    def __init__(self, chosen: Callable[[int], object]) -> None:
        super().__init__()
        self.rows: RowsModel[ShortRow] = RowsModel(
            self, [Column("Empire", lambda row: row.description)]
        )
        self.empire: int | None = None
        self._chosen = chosen
        self.setModel(self.rows)
        self.setItemDelegate(_Delegate(self))
        self.setAccessibleName("Standings")
        self.setMouseTracking(True)
        self.setUniformItemSizes(True)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(self._choose)

    def show_rows(self, standings: list[Standing], empire: int | None) -> None:
        self.empire, rows = empire, list(map(ShortRow.of, standings))
        if rows != self.rows.rows:
            self.rows.show(rows)
            self.setMaximumHeight(len(rows) * _ROW_HEIGHT + 2)
            self.updateGeometry()
        self.viewport().update()

    def sizeHint(self) -> QSize:
        return QSize(200, self.maximumHeight())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in PRESSING_KEYS:
            self._choose(self.currentIndex())
        else:
            super().keyPressEvent(event)

    def _choose(self, index: QModelIndex) -> None:
        if index.isValid():
            self._chosen(self.rows.rows[index.row()].empire.id)


class _Delegate(QStyledItemDelegate):
    def __init__(self, view: StandingsList) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(100, _ROW_HEIGHT)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        row, colours = self._view.rows.rows[index.row()], theme.current()
        box = QRectF(option.rect).adjusted(1, 1, -1, -1)
        painter.save()
        self._background(painter, box, row, option.state)
        painter.setOpacity(_ABSENT_OPACITY if row.empire.absent else 1)
        paint_emblem(
            painter, pens.square(QPointF(box.left() + 22, box.center().y()), 30), row.empire
        )
        text = box.adjusted(45, 3, -8, 0)
        painter.setFont(theme.font(18, bold=True))
        painter.setPen(QColor(colours.text))
        flags = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
        painter.drawText(box.adjusted(0, 0, -8, 0), flags, str(row.tiles))
        text.setRight(text.right() - painter.fontMetrics().horizontalAdvance(str(row.tiles)) - 6)

        _write(painter, text, row.empire.name, colours.text, bold=True)
        _write(painter, text.translated(0, 17), row.about, colours.muted)
        spot = text.translated(0, 33)
        totals = {"power-station": row.power, "manufactorum": row.manufactorum}
        if row.absence:
            painter.setOpacity(1)
            _write(painter, spot, row.absence, colours.accent_text)
        for icon, total in () if row.absence else totals.items():
            icons.paint(painter, icon, QRectF(spot.left(), spot.top() + 1, 12, 12), colours.muted)
            spot.setLeft(spot.left() + 15)
            spot.setLeft(spot.left() + 9 + _write(painter, spot, total, colours.muted))
        painter.restore()

    def _background(
        self, painter: QPainter, box: QRectF, row: ShortRow, state: QStyle.StateFlag
    ) -> None:
        colours, chosen = theme.current(), row.empire.id == self._view.empire
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(pens.pen(row.empire.colour, 1) if chosen else Qt.PenStyle.NoPen)
        if state & QStyle.StateFlag.State_HasFocus and not chosen:
            painter.setPen(pens.pen(colours.faint, 1))
        lit = chosen or state & QStyle.StateFlag.State_MouseOver
        painter.setBrush(QColor(colours.control) if lit else Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(box, 8, 8)


def _write(painter: QPainter, box: QRectF, text: str, colour: str, *, bold: bool = False) -> int:
    """Write a line from the top left of `box`, and return its width."""
    painter.setFont(theme.font(13 if bold else 12, bold=bold))
    painter.setPen(QColor(colour))
    metrics = painter.fontMetrics()
    shown = metrics.elidedText(text, Qt.TextElideMode.ElideRight, round(box.width()))
    painter.drawText(box, Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop, shown)
    return metrics.horizontalAdvance(shown)
