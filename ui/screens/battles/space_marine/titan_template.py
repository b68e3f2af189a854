"""One facing of a titan, drawn as squares that can be pressed."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from campaign.battle.rule_data.titan_template import Grid, Square, squares
from ui.drawing import pens, text_painter, theme
from ui.views.colours import mixed
from ui.widgets.buttons import Button
from ui.widgets.layouts import frame

_TINTS = ("#56b4e9", "#8a97a8", "#e69f00", "#cc79a7", "#2fb592", "#d55e00", "#b5a6f0", "#c9c04a")
_HEIGHT, _WIDTH, _LARGEST_SQUARE = 470, 450, 92
"""The width is what the Titans page has to spare in the narrowest window."""


class SquareButton(Button):
    """A square, with its location and a figure such as its odds."""

    def __init__(self, name: str, location: str, figure: str, tint: str, side: int) -> None:
        super().__init__("", name=name)
        self._location, self._figure, self._tint = location, figure, tint
        self.setAccessibleDescription(f"{location or 'Empty'} {figure}")
        self.setFixedSize(side, side)
        self.setCheckable(True)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, side = theme.current(), self.width()
        box = QRectF(self.rect()).adjusted(2, 2, -2, -2)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.isChecked() or self.hasFocus():
                painter.setPen(pens.pen(colours.accent if self.isChecked() else colours.text, 3))
            else:
                painter.setPen(pens.pen(self._tint or colours.line, 1))
            if self._location:
                share = 0.45 if self.underMouse() or self.isChecked() else 0.28
                painter.setBrush(QColor(mixed(colours.card, self._tint, share)))
            else:
                painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(box, side * 0.12, side * 0.12)
            lift = QPointF(0, side * 0.13 if self._figure else 0)
            letters = text_painter.sized_text(max(10, side * 0.145), bold=False)
            name = letters.elided(self._location, side - 6)
            letters.write(painter, box.center() - lift, name, colours.text)
            text_painter.sized_text(side * 0.19).write(
                painter, box.center() + lift, self._figure, colours.text
            )


def template_grid(
    grid: Grid,
    pressed: Callable[[Square], object],
    *,
    figures: Mapping[Square, str],
    chosen: Square | None = None,
    blank: int = 0,
) -> QWidget:
    """If `blank` is given, the grid is that many squares each way, and shows its empty ones."""
    named = squares(grid)
    rows, columns = (blank, blank) if blank else (len(grid), max(map(len, grid)))
    side = min(_HEIGHT // rows, _WIDTH // columns, _LARGEST_SQUARE)
    locations = sorted(set(named.values()))
    made = frame()
    layout = QGridLayout(made)
    layout.setSpacing(0)
    layout.setContentsMargins(0, 0, 0, 0)
    made.setFixedSize(side * columns, side * rows)
    for down in range(rows):
        layout.setRowMinimumHeight(down, side)
        for across in range(columns):
            layout.setColumnMinimumWidth(across, side)
            square = down, across
            if (location := named.get(square, "")) or blank:
                tint = location and _TINTS[locations.index(location) % len(_TINTS)]
                name = f"Row {down + 1}, column {across + 1}"
                button = SquareButton(name, location, figures.get(square, ""), tint, side)
                button.setChecked(square == chosen)
                button.clicked.connect(partial(lambda at, _checked=False: pressed(at), square))
                layout.addWidget(button, down, across)
    return made
