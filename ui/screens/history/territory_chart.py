"""The chart of territory over time. Each empire has a line, which ends at its emblem."""

from collections.abc import Mapping, Sequence
from math import ceil

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPolygonF
from PySide6.QtWidgets import QWidget

from campaign.rules.empire import Empire
from ui.drawing import pens, text_painter, theme
from ui.widgets.emblem import paint_emblem

_EMBLEM = 20
_GRID_LINES = 5
_LABEL_ROOM = 40


class TerritoryChart(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._territory: Sequence[Mapping[int, int]] = [{}]
        self._empires: Mapping[int, Empire] = {}
        self._chosen: int | None = None
        self._when = 0.0
        self._least, self._most, self._grid_step = 0, 1, 1
        self.setAccessibleName("Territory over time")
        self.setFixedHeight(270)

    def show_territory(
        self, territory: Sequence[Mapping[int, int]], empires: Mapping[int, Empire]
    ) -> None:
        """`territory` has each empire's tiles at the start, and then for each turn."""
        self._territory, self._empires = territory, dict(empires)
        counts = [count for tiles in territory for count in tiles.values()] or [0]
        self._least = max(0, min(counts) - 1)
        self._grid_step = ceil((max(counts) + 1 - self._least) / _GRID_LINES)
        self._most = self._least + self._grid_step * ceil(
            (max(counts) + 1 - self._least) / self._grid_step
        )
        self.setAccessibleDescription(
            " ".join(
                f"{empire.name}: {', '.join(str(t[key]) for t in territory if key in t)}."
                for key, empire in empires.items()
            )
        )
        self.update()

    def mark(self, when: float, empire: int | None) -> None:
        """Mark a time, in turns since the start, and highlight an empire."""
        self._when, self._chosen = when, empire
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._axes(painter)
            labels = self._labels()
            for key in sorted(self._territory[-1], key=lambda each: each == self._chosen):
                self._line(painter, key, labels.get(key))

    def _plot(self) -> QRectF:
        return QRectF(self.rect()).adjusted(30, 12, -_EMBLEM - 20, -24)

    def _point(self, turn: float, tiles: float) -> QPointF:
        plot = self._plot()
        across = turn / max(1, len(self._territory) - 1)
        up = (tiles - self._least) / (self._most - self._least)
        return QPointF(plot.left() + across * plot.width(), plot.bottom() - up * plot.height())

    def _axes(self, painter: QPainter) -> None:
        colours, plot, letters = (
            theme.current(),
            self._plot(),
            text_painter.sized_text(11, bold=False),
        )
        for tiles in range(self._least, self._most + 1, self._grid_step):
            level = self._point(0, tiles).y()
            painter.setPen(pens.pen(colours.line, 1))
            painter.drawLine(QLineF(plot.left(), level, plot.right(), level))
            letters.write(painter, QPointF(plot.left() - 17, level), str(tiles), colours.muted)
        turns = len(self._territory)
        for turn in range(0, turns, ceil(turns * _LABEL_ROOM / max(1, plot.width()))):
            spot = QPointF(self._point(turn, 0).x(), plot.bottom() + 15)
            letters.write(painter, spot, f"T{turn}" if turn else "Start", colours.muted)
        marker = pens.pen(colours.muted, 1)
        marker.setStyle(Qt.PenStyle.DashLine)
        painter.setPen(marker)
        across = self._point(self._when, 0).x()
        painter.drawLine(QLineF(across, plot.top(), across, plot.bottom()))

    def _labels(self) -> dict[int, float]:
        """The height of each emblem. The chosen empire has one, as do as many leaders as fit."""
        last, plot = self._territory[-1], self._plot()
        room = int(plot.height() // _EMBLEM) + 1
        shown = sorted(last, key=lambda key: (key != self._chosen, -last[key]))[:room]
        levels, floor = {}, plot.top() - _EMBLEM
        for index, key in enumerate(sorted(shown, key=lambda each: -last[each])):
            lowest = plot.bottom() - (len(shown) - 1 - index) * _EMBLEM
            floor = levels[key] = min(max(self._point(0, last[key]).y(), floor + _EMBLEM), lowest)
        return levels

    def _line(self, painter: QPainter, key: int, label: float | None) -> None:
        empire = self._empires[key]
        points = [self._point(n, t[key]) for n, t in enumerate(self._territory) if key in t]
        quiet = label is None or self._chosen not in (None, key)
        colour = pens.faded(empire.colour, 0.3 if quiet else 1)
        painter.setPen(pens.pen(colour, 3.5 if key == self._chosen else 2))
        painter.drawPolyline(QPolygonF(points))
        painter.setBrush(colour)
        for point in points:
            painter.drawEllipse(point, 2, 2)
        if label is not None:
            middle = QPointF(self.width() - _EMBLEM / 2 - 1, label)
            painter.setPen(pens.pen(colour, 1))
            painter.drawLine(points[-1], middle - QPointF(_EMBLEM / 2, 0))
            paint_emblem(painter, pens.square(middle, _EMBLEM - 1), empire)
