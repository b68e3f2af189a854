"""The Help window: the contents or what a search found, beside the page."""

from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractListModel, QEvent, QModelIndex, QSize, Qt
from PySide6.QtGui import QColor, QKeySequence, QShortcut
from PySide6.QtWidgets import QFrame, QListView, QWidget

import campaign
from ui.drawing import theme
from ui.screens.help import pages, search
from ui.screens.help.reader import Reader
from ui.widgets import fields
from ui.widgets.buttons import Button
from ui.widgets.layouts import column, fill, grow, row, wide
from ui.widgets.table import Index
from ui.widgets.text import hint

_NOTHING = "Nothing was found"
_ROOT = QModelIndex()
_Role = Qt.ItemDataRole


class _Line(NamedTuple):
    text: str
    address: str = ""
    """This is empty for a heading."""


class _Lines(QAbstractListModel):
    lines: list[_Line]

    def show(self, lines: list[_Line]) -> None:
        self.beginResetModel()
        self.lines = lines
        self.endResetModel()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.lines)

    def flags(self, index: Index) -> Qt.ItemFlag:
        return super().flags(index) if self.lines[index.row()].address else Qt.ItemFlag.NoItemFlags

    def data(self, index: Index, role: int = _Role.DisplayRole) -> Any:
        text, address = self.lines[index.row()]
        if address:
            return text if role in (_Role.DisplayRole, _Role.ToolTipRole) else None
        heading: dict[int, object] = {
            _Role.DisplayRole: text.upper(),
            _Role.FontRole: theme.font(11, bold=True),
            _Role.ForegroundRole: QColor(theme.current().muted),
            _Role.SizeHintRole: QSize(0, 38 if index.row() else 24),
            _Role.TextAlignmentRole: Qt.AlignmentFlag.AlignBottom,
        }
        return heading.get(role)


def _contents() -> list[_Line]:
    lines = []
    for heading, listed in pages.contents().items():
        lines += [_Line(heading), *(_Line(page.title, page.name) for page in listed)]
    return lines


def _found(hits: list[search.Hit]) -> list[_Line]:
    """The hits, grouped under the titles of their pages, with the best page first."""
    found: dict[str, list[_Line]] = {}
    for page, section, _ in hits:
        found.setdefault(page.title, [_Line(page.title)]).append(
            _Line(section.title, section.address)
        )
    listed = [line for lines in found.values() for line in lines]
    return listed or [_Line(_NOTHING), *_contents()]


class HelpWindow(QFrame):
    """The Help window. It has no parent, so that it can go behind the main window."""

    def __init__(self, window: QWidget) -> None:
        super().__init__()
        self.setProperty("surface", "canvas")
        window.destroyed.connect(self.deleteLater)
        self.setWindowTitle("Help - Hexfront")
        self._history: list[tuple[str, int]] = []
        """Where each link was followed from: the address, and how far it was scrolled."""
        self.address = self._asked = pages.address_for("")
        self._following = False
        self._reader = Reader()
        self._reader.followed.connect(self._follow)
        self._query = fields.line("Search the manual", placeholder="Search the manual")
        self._query.setClearButtonEnabled(True)
        self._query.textChanged.connect(self._search)
        self._lines = _Lines(self)
        self._lines.show(_contents())
        self._list = QListView()
        self._list.ensurePolished()  # Or the rows are measured before the theme has padded them.
        self._list.setAccessibleName("Contents")
        self._list.setModel(self._lines)
        self._list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._list.selectionModel().currentChanged.connect(self._choose)
        self._back = Button("", self._go_back, "quiet", icon="undo", name="Back")
        QShortcut(QKeySequence.StandardKey.Cancel, self, self.close)
        QShortcut(QKeySequence.StandardKey.Back, self, self._back.click)
        QShortcut(QKeySequence.StandardKey.Find, self, self._query.setFocus)
        about = f"Hexfront {campaign.__version__}. Unofficial: not made by Games Workshop."
        side = column(
            row(grow(self._query), self._back, gap=4),
            grow(self._list),
            hint(about),
            margin=12,
            surface="panel",
        )
        fill(self, wide(side, 280), grow(self._reader), across=True, gap=0)
        self.resize(self.minimumSizeHint().width(), round(window.height() * 0.9))

    def show_for(self, screen: str) -> None:
        self.show()
        self.raise_()
        self.activateWindow()
        self._history.clear()
        self._query.clear()
        self._go(pages.address_for(screen))
        self._query.setFocus()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange and self.isVisible():
            self._go(self.address, self._reader.verticalScrollBar().value())

    def _search(self, query: str) -> None:
        """Show the best hit or, if there is none, the page that the reader last chose."""
        hits = search.search(query)
        self._lines.show(_found(hits) if search.patterns(query) else _contents())
        self._show(hits[0].section.address if hits else self._asked)

    def _choose(self, index: QModelIndex) -> None:
        """The list also moves to follow the page, and that must not open the page again."""
        address = self._lines.lines[index.row()].address if index.isValid() else ""
        if address and not self._following:
            self._go(address)

    def _follow(self, address: str) -> None:
        self._history.append((self.address, self._reader.verticalScrollBar().value()))
        self._go(address)

    def _go_back(self) -> None:
        self._go(*self._history.pop())

    def _go(self, address: str, scrolled: int | None = None) -> None:
        self._asked = address
        self._show(address, scrolled)

    def _show(self, address: str, scrolled: int | None = None) -> None:
        """Open an address, and point at it in the list if it is there."""
        self.address = address
        listed = [line.address for line in self._lines.lines]
        near = [each for each in (address, address.partition("#")[0]) if each in listed]
        self._following = True
        self._list.setCurrentIndex(self._lines.index(listed.index(near[0])) if near else _ROOT)
        self._following = False
        self._reader.open(address, self._query.text())
        if scrolled is not None:
            self._reader.verticalScrollBar().setValue(scrolled)
        self._back.refuse(None if self._history else "No link has been followed.", "Back")
