"""Rows, columns, cards and grids, so that a screen's code has the shape of the screen.

An item that is None is left out, and `STRETCH` takes up the spare room.
"""

from collections.abc import Iterable, Sequence
from typing import Final, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QScrollArea,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from ui.widgets.text import Text

W = TypeVar("W", bound=QWidget)

STRETCH: Final = "stretch"
Item = QWidget | str | None
Margin = int | tuple[int, int]
"""One margin for every side, or a horizontal and a vertical one."""


def fill(widget: W, *items: Item, across: bool = False, gap: int = 8, margin: Margin = 0) -> W:
    """Lay `items` out inside an existing widget."""
    layout: QBoxLayout = QHBoxLayout(widget) if across else QVBoxLayout(widget)
    x, y = (margin, margin) if isinstance(margin, int) else margin
    layout.setContentsMargins(x, y, x, y)
    layout.setSpacing(gap)
    for item in items:
        if isinstance(item, QWidget):
            layout.addWidget(item, item.property("share") or 0)
        elif item == STRETCH:
            layout.addStretch(1)
    return widget


def row(*items: Item, gap: int = 8, margin: Margin = 0, surface: str = "") -> QFrame:
    return fill(frame(surface), *items, across=True, gap=gap, margin=margin)


def column(*items: Item, gap: int = 8, margin: Margin = 0, surface: str = "") -> QFrame:
    return fill(frame(surface), *items, gap=gap, margin=margin)


def card(*items: Item, gap: int = 7) -> QFrame:
    return column(*items, gap=gap, margin=(12, 10), surface="card")


def section(title: str, *items: Item) -> QFrame:
    return column(Text(title.upper(), "section", "muted"), *items, gap=6)


def columns(*stacks: Iterable[Item], gap: int = 16) -> QFrame:
    """Equal columns, each filled from the top."""
    made = [column(*stack, STRETCH, gap=14) for stack in stacks]
    for each in made:
        each.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
    return row(*map(grow, made), gap=gap)


def frame(surface: str = "") -> QFrame:
    box = QFrame()
    box.setProperty("surface", surface)
    return box


def divider() -> QFrame:
    line = frame("rule")
    line.setFixedHeight(1)
    return line


def grow(widget: W, share: int = 1) -> W:
    """Give a widget a share of its row's or column's spare room."""
    widget.setProperty("share", share)
    return widget


def wide(widget: W, width: int) -> W:
    widget.setFixedWidth(width)
    return widget


def grid(rows: Iterable[Sequence[QWidget | None] | None], *, ruled: bool = True) -> QFrame:
    """A table of widgets whose first column takes the spare room."""
    box = frame()
    layout = QGridLayout(box)
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setHorizontalSpacing(20)
    layout.setVerticalSpacing(5)
    layout.setColumnStretch(0, 1)
    for index, cells in enumerate(filter(None, rows)):
        if index and ruled:
            layout.addWidget(divider(), 2 * index - 1, 0, 1, len(cells))
        for across, cell in enumerate(cells):
            if cell:
                layout.addWidget(cell, 2 * index, across)
    return box


def scrolling(content: QWidget, name: str = "") -> QScrollArea:
    """A scrolling area. With a `name`, it keeps its position when its page is rebuilt."""
    area = QScrollArea()
    area.setObjectName(name)
    content.setObjectName("scrolled")
    area.setWidget(content)
    content.setAutoFillBackground(False)
    area.setWidgetResizable(True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    return grow(area)
