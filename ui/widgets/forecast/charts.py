"""The forecast's charts. Each shows one set of rules, or two in different colours."""

import math
from collections.abc import Mapping, Sequence

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPolygonF
from PySide6.QtWidgets import QWidget

from campaign.forecast.estimates import Estimate
from ui.drawing import pens, text_painter, theme
from ui.views.estimates import number, percent
from ui.views.forecast import Bar, Topic
from ui.widgets.emblem import paint_emblem

_LABELS = 150
_FIGURES = 66
_BAR = 15
_BETWEEN_BARS = 8
_EMBLEM = 18
_GRID_LINES = 4
_ROOM_FOR_A_TURN = 36


def colour_of(series: int) -> str:
    """The colour of the first or second set of rules."""
    return (theme.current().accent, theme.current().good)[series]


class BarChart(QWidget):
    """Shares as bars, each with a whisker for its margin of error."""

    def __init__(self) -> None:
        super().__init__()
        self._topic = Topic("", (), ())

    def show_topic(self, topic: Topic) -> None:
        self._topic = topic
        self.setFixedHeight(sum(map(_height, topic.bars)))
        self.setAccessibleName(topic.title)
        self.setAccessibleDescription(
            " ".join(f"{bar.label}: {', '.join(map(percent, bar.shares))}." for bar in topic.bars)
        )
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            top, scale = _BETWEEN_BARS / 2, self._topic.scale
            for bar in self._topic.bars:
                self._label(painter, bar, top + _BAR * len(bar.shares) / 2)
                for series, share in enumerate(bar.shares):
                    own = bar.empire.colour if bar.empire and not bar.shares[1:] else None
                    level = top + _BAR * (series + 0.5)
                    self._bar(painter, share, level, scale, own or colour_of(series))
                top += _height(bar)
            if self._topic.even_share:
                line = pens.pen(theme.current().muted, 1)
                line.setStyle(Qt.PenStyle.DashLine)
                painter.setPen(line)
                across = self._across(self._topic.even_share, scale)
                painter.drawLine(QLineF(across, 0, across, self.height()))

    def _across(self, share: float, scale: float) -> float:
        return _LABELS + min(1, max(0, share / scale)) * (self.width() - _LABELS - _FIGURES)

    def _label(self, painter: QPainter, bar: Bar, level: float) -> None:
        letters, left = text_painter.sized_text(12, bold=False), _EMBLEM + 6 if bar.empire else 0
        if bar.empire:
            paint_emblem(painter, pens.square(QPointF(_EMBLEM / 2, level), _EMBLEM), bar.empire)
        label = letters.elided(bar.label, _LABELS - left - 8)
        letters.write_all(painter, [(letters.start(left, level), label)], theme.current().text)

    def _bar(
        self, painter: QPainter, share: Estimate, level: float, scale: float, colour: str
    ) -> None:
        colours, letters = theme.current(), text_painter.sized_text(12, bold=False)
        painter.setPen(Qt.PenStyle.NoPen)
        for end, fill in ((scale, colours.control), (share.value, colour)):
            painter.setBrush(QColor(fill))
            length = self._across(end, scale) - _LABELS
            painter.drawRoundedRect(QRectF(_LABELS, level - 5.5, length, 11), 3, 3)
        low, high = (self._across(share.value + way * share.margin, scale) for way in (-1, 1))
        painter.setPen(pens.pen(colours.text, 1))
        painter.drawLine(QLineF(low, level, high, level))
        for end in (low, high):
            painter.drawLine(QLineF(end, level - 3, end, level + 3))
        start = letters.start(self.width() - letters.width(percent(share)), level)
        letters.write_all(painter, [(start, percent(share))], colours.text)


class GapChart(QWidget):
    """The tiles between first and last in each turn, as a line in a band for its margin."""

    def __init__(self) -> None:
        super().__init__()
        self._series: Sequence[Mapping[int, Estimate]] = ()
        self._turns, self._step = range(1, 2), 1
        self.setAccessibleName("Tiles between first and last")
        self.setFixedHeight(120)

    def show_gaps(self, series: Sequence[Mapping[int, Estimate]]) -> None:
        self._series = series
        self._turns = range(min(map(min, series)), max(map(max, series)) + 1)
        widest = max(gap.value for gaps in series for gap in gaps.values())
        self._step = int(widest // _GRID_LINES) + 1
        self.setAccessibleDescription(
            " ".join(
                f"Turn {turn}: {number(gap)}." for gaps in series for turn, gap in gaps.items()
            )
        )
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._axes(painter)
            for series, gaps in enumerate(self._series):
                low, line, high = (
                    [self._point(turn, gap.value + way * gap.margin) for turn, gap in gaps.items()]
                    for way in (-1, 0, 1)
                )
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(pens.faded(colour_of(series), 0.25))
                painter.drawPolygon(QPolygonF([*low, *reversed(high)]))
                painter.setPen(pens.pen(colour_of(series), 2))
                painter.drawPolyline(QPolygonF(line))
                painter.drawEllipse(line[-1], 2, 2)

    def _plot(self) -> QRectF:
        return QRectF(self.rect()).adjusted(30, 6, -14, -20)

    def _point(self, turn: int, tiles: float) -> QPointF:
        plot = self._plot()
        across = (turn - self._turns[0]) / max(1, len(self._turns) - 1)
        up = min(1, max(0, tiles / (self._step * _GRID_LINES)))
        return QPointF(plot.left() + across * plot.width(), plot.bottom() - up * plot.height())

    def _axes(self, painter: QPainter) -> None:
        colours, plot = theme.current(), self._plot()
        letters = text_painter.sized_text(11, bold=False)
        for tiles in range(0, self._step * _GRID_LINES + 1, self._step):
            level = self._point(0, tiles).y()
            painter.setPen(pens.pen(colours.line, 1))
            painter.drawLine(QLineF(plot.left(), level, plot.right(), level))
            letters.write(painter, QPointF(plot.left() - 17, level), str(tiles), colours.muted)
        every = math.ceil(len(self._turns) * _ROOM_FOR_A_TURN / max(1, plot.width()))
        for turn in self._turns[::every]:
            spot = QPointF(self._point(turn, 0).x(), plot.bottom() + 13)
            letters.write(painter, spot, f"T{turn}", colours.muted)


def _height(bar: Bar) -> int:
    return _BAR * len(bar.shares) + _BETWEEN_BARS
