"""The news as one upright picture, with text that is large enough to read on a phone."""

import math
from dataclasses import replace

from PySide6.QtCore import QBuffer, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QImageWriter, QPainter

from campaign import names
from ui.drawing import pens, text_painter, theme
from ui.drawing.map import hex_shapes
from ui.drawing.map.legend import Legend
from ui.drawing.map.whole_map import draw_fitted
from ui.views.news import News
from ui.views.punctuation import dotted
from ui.views.standings import FullRow
from ui.widgets.emblem import paint_emblem

# A phone shows the whole width in about 390 points, so lettering of 20 units reads as 11.
_WIDTH, _MARGIN, _PIXELS_A_UNIT = 720, 24, 2
_INNER_WIDTH = _WIDTH - 2 * _MARGIN
_HEAD, _HEADING, _ROW, _CHANGE = 104, 52, 50, 36
_MOST_ROWS, _MOST_CHANGES = 16, 6


def with_standings(news: News) -> QImage:
    return _NewsPicture(news).image


def png_bytes(image: QImage) -> bytes:
    file = QBuffer()
    QImageWriter(file, b"png").write(image)
    return bytes(file.data().data())


def _map_size(news: News) -> QSizeF:
    planet = news.scene.planet
    return hex_shapes.bounds(planet.layout, planet).size()


def _blank(size: QSizeF, colour: QColor) -> QImage:
    image = QImage((size * _PIXELS_A_UNIT).toSize(), QImage.Format.Format_ARGB32_Premultiplied)
    image.setDevicePixelRatio(_PIXELS_A_UNIT)
    image.fill(colour)
    return image


class _NewsPicture:
    """The parts are drawn from the top down. After each, the origin moves to just below it."""

    def __init__(self, news: News) -> None:
        self._news, self._colours = news, theme.current()
        self._lines = [
            *((None, sentence) for sentence in news.corrections),
            *((change.owner, change.sentence) for change in news.changes),
        ]
        self._legend = Legend(_INNER_WIDTH, 17, news.scene.key)
        self._map = _map_size(news).scaled(_WIDTH, _WIDTH, Qt.AspectRatioMode.KeepAspectRatio)
        parts = [
            (self._head, _HEAD),
            (self._planet, math.ceil(self._map.height() + self._legend.height)),
            (self._standings, _list_height(len(news.standings.rows), _MOST_ROWS, _ROW)),
            (self._changes, _list_height(len(self._lines), _MOST_CHANGES, _CHANGE)),
        ]
        size = QSizeF(_WIDTH, sum(height for _, height in parts) + _MARGIN)
        self.image = _blank(size, QColor(self._colours.canvas))
        with QPainter(self.image) as self._painter:
            self._painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for paint, height in parts:
                if height:
                    paint()
                    self._painter.translate(0, height)

    def _head(self) -> None:
        standings, colours = self._news.standings, self._colours
        self._painter.fillRect(QRectF(0, 0, _WIDTH, 6), QColor(colours.accent))
        self._write(standings.name, _MARGIN, 44, 36, colours.text, bold=True)
        self._write(standings.subtitle, _MARGIN, 84, 22, colours.accent_text, bold=True)

    def _planet(self) -> None:
        height = self._map.height()
        self._painter.save()
        self._painter.setClipRect(QRectF(0, 0, _WIDTH, height))
        scene, marks = self._news.scene, replace(self._news.marks, political=True)
        draw_fitted(self._painter, QRectF(0, 0, _WIDTH, height), scene, marks, seen_at=0.5)
        self._painter.restore()
        self._legend.paint(self._painter, QRectF(0, height, _WIDTH, self._legend.height))

    def _standings(self) -> None:
        rows, most = self._news.standings.rows, self._news.standings.most_tiles
        self._heading("Standings", "Tiles")
        for index, row in enumerate(rows[:_MOST_ROWS]):
            self._row(row, QRectF(_MARGIN, _HEADING + index * _ROW, _INNER_WIDTH, _ROW - 5), most)
        self._and_others(len(rows), _MOST_ROWS, _ROW)

    def _row(self, row: FullRow, box: QRectF, most: int) -> None:
        painter, colours = self._painter, self._colours
        empire, level = row.empire, box.center().y()
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(colours.card))
        painter.drawRoundedRect(box, 8, 8)
        painter.setBrush(pens.faded(empire.colour, 0.2))
        painter.drawRoundedRect(box.adjusted(0, 0, _INNER_WIDTH * (row.tiles / most - 1), 0), 8, 8)
        place = QPointF(box.left() + 24, level)
        text_painter.sized_text(21).write(painter, place, str(row.place), colours.muted)
        paint_emblem(painter, pens.square(place + QPointF(42, 0), 35), empire)
        left, right = box.left() + 94, box.right() - 112
        end = self._write(empire.name, left, level, 24, colours.text, bold=True, right=right)
        if right - end > 70:
            aside = dotted(row.absence.partition(":")[0], empire.team, empire.played_by)
            self._write(aside, end + 12, level, 20, colours.muted, right=right)
        tone = colours.good if row.gained > 0 else colours.bad
        text_painter.sized_text(20).write(
            painter, QPointF(box.right() - 86, level), row.trend, tone
        )
        tiles = QPointF(box.right() - 32, level)
        text_painter.sized_text(26 if most < 1000 else 19).write(
            painter, tiles, str(row.tiles), colours.text
        )

    def _changes(self) -> None:
        self._heading(self._news.changes_title, "Ringed in yellow")
        for index, (owner, sentence) in enumerate(self._lines[:_MOST_CHANGES]):
            level = _HEADING + (index + 0.5) * _CHANGE
            if owner:
                spot = pens.square(QPointF(_MARGIN + 14, level), 28)
                paint_emblem(self._painter, spot, owner)
            self._write(sentence, _MARGIN + 38, level, 20, self._colours.text)
        self._and_others(len(self._lines), _MOST_CHANGES, _CHANGE)

    def _heading(self, title: str, aside: str) -> None:
        self._write(title.upper(), _MARGIN, 32, 20, self._colours.accent_text, bold=True)
        left = _WIDTH - _MARGIN - text_painter.sized_text(20, bold=False).width(aside) - 4
        self._write(aside, left, 32, 20, self._colours.muted)

    def _and_others(self, count: int, most: int, row_height: int) -> None:
        if count > most:
            words = f"and {names.counted(count - most, 'other')}"
            self._write(
                words, _MARGIN + 38, _HEADING + (most + 0.5) * row_height, 20, self._colours.muted
            )

    def _write(
        self,
        text: str,
        left: float,
        level: float,
        size: int,
        colour: str,
        *,
        bold: bool = False,
        right: float = _WIDTH - _MARGIN,
    ) -> float:
        """Write text and return where it ends. If it is too long, it shrinks before it is cut."""
        sizes = [text_painter.sized_text(size * share, bold=bold) for share in (1, 0.92, 0.84)]
        letters = next((each for each in sizes if each.width(text) <= right - left), sizes[-1])
        shown = letters.elided(text, right - left + 1)
        letters.write_all(self._painter, [(letters.start(left, level), shown)], colour)
        return left + letters.width(shown)


def _list_height(count: int, most: int, row_height: int) -> int:
    return count and _HEADING + min(count, most + 1) * row_height
