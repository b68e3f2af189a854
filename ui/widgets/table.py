"""A read-only table over a sequence of values, with a function for each column."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt
from PySide6.QtGui import QColor, QKeyEvent
from PySide6.QtWidgets import QHeaderView, QTreeView

from ui.drawing import theme
from ui.widgets.tab_order import PRESSING_KEYS
from ui.widgets.text import as_tooltip

T = TypeVar("T")
Index = QModelIndex | QPersistentModelIndex

_ROOT = QModelIndex()
_Role = Qt.ItemDataRole


@dataclass(frozen=True)
class Column(Generic[T]):
    title: str
    text: Callable[[T], object]
    width: int = 0
    """Columns of width 0 share the spare room."""
    numeric: bool = False
    colour: Callable[[T], str | None] = lambda _row: None
    """Gives the colour of a swatch that is shown before the text."""


class RowsModel(QAbstractTableModel, Generic[T]):
    def __init__(self, parent: QObject, columns: Sequence[Column[T]]) -> None:
        super().__init__(parent)
        self.columns = columns
        self.rows: Sequence[T] = ()
        self.faded: Callable[[T], bool] = lambda _row: False

    def show(self, rows: Sequence[T]) -> None:
        self.beginResetModel()
        self.rows = rows
        self.endResetModel()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return len(self.columns)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole
    ) -> Any:
        if role == _Role.DisplayRole:
            return self.columns[section].title.upper()
        return _alignment(self.columns[section]) if role == _Role.TextAlignmentRole else None

    def data(self, index: Index, role: int = _Role.DisplayRole) -> Any:
        row, column = self.rows[index.row()], self.columns[index.column()]
        match role:
            case _Role.DisplayRole:
                return str(column.text(row))
            case _Role.ToolTipRole if not column.width:
                return as_tooltip(str(column.text(row)))
            case _Role.TextAlignmentRole:
                return _alignment(column)
            case _Role.DecorationRole if colour := column.colour(row):
                return QColor(theme.matching(colour))
            case _Role.ForegroundRole if self.faded(row):
                return QColor(theme.current().faint)
        return None


class Table(QTreeView, Generic[T]):
    """`chosen` is called with a row that is clicked, or on which Enter is pressed."""

    def __init__(
        self,
        name: str,
        columns: Sequence[Column[T]],
        rows: Sequence[T] = (),
        chosen: Callable[[T], object] | None = None,
    ) -> None:
        super().__init__()
        self.rows = RowsModel(self, columns)
        self.rows.show(rows)
        self._chosen = chosen
        self.ensurePolished()  # Otherwise rows are measured before the theme pads them.
        self.setModel(self.rows)
        self.setAccessibleName(name)
        self.setRootIsDecorated(False)
        self.setUniformRowHeights(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.header().setStretchLastSection(False)
        for index, column in enumerate(columns):
            mode = QHeaderView.ResizeMode
            self.header().setSectionResizeMode(index, mode.Fixed if column.width else mode.Stretch)
            self.setColumnWidth(index, column.width)
        self.clicked.connect(self._choose)
        if chosen:
            self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)

    def fitted(self) -> "Table[T]":
        """Make the table as tall as its rows, for a page that scrolls as a whole."""
        rows = self.rows.rowCount() * max(0, self.sizeHintForRow(0))
        self.setFixedHeight(self.header().sizeHint().height() + rows + 2 * self.frameWidth() + 2)
        return self

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in PRESSING_KEYS:
            self._choose(self.currentIndex())
        else:
            super().keyPressEvent(event)

    def _choose(self, index: QModelIndex) -> None:
        if self._chosen and index.isValid():
            self._chosen(self.rows.rows[index.row()])


def _alignment(column: Column[Any]) -> Qt.AlignmentFlag:
    flag = Qt.AlignmentFlag
    return flag.AlignVCenter | (flag.AlignRight if column.numeric else flag.AlignLeft)
