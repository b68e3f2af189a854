"""The news as one upright picture, lettered for a phone. Importing this loads Qt."""

import math

from PySide6.QtCore import QBuffer, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QImageWriter, QPainter

from campaign import names
from ui.drawing import pens, text_painter, theme
from ui.drawing.map import hex_shapes
from ui.drawing.map.legend import Legend
from ui.drawing.map.whole_map import draw_fitted
from ui.views import map_selection
from ui.views.map_scene import Marks, Scene
from ui.views.news import News, Rank
from ui.widgets.emblem import paint_emblem

# A phone shows the whole width in about 390 points, so lettering of 20 units reads as 11.
_WIDTH, _MARGIN, _PIXELS_A_UNIT = 720, 24, 2
_ROOM = _WIDTH - 2 * _MARGIN
_HEAD, _HEADING, _RANK, _CHANGE = 104, 52, 50, 36
_MOST_RANKS, _MOST_CHANGES = 16, 6
_LETTERED_RADIUS, _LONGEST_SIDE = 30, 2_000


def with_standings(news: News) -> QImage:
    return _NewsPicture(news).image


def map_alone(news: News) -> QImage:
    """On a clear background, and large enough to zoom in on."""
    size = _extent(news)
    span = max(size.width(), size.height())
    side = min(max(span * _LETTERED_RADIUS, _WIDTH), _LONGEST_SIDE)
    size.scale(side, side, Qt.AspectRatioMode.KeepAspectRatio)
    image = _blank(size, QColor(Qt.GlobalColor.transparent))
    with QPainter(image) as painter:
        _paint_map(painter, QRectF(QPointF(), size), news)
    return image


def png_bytes(image: QImage) -> bytes:
    file = QBuffer()
    QImageWriter(file, b"png").write(image)
    return bytes(file.data().data())


def _extent(news: News) -> QSizeF:
    planet = news.position.planet
    return hex_shapes.bounds(planet.layout, planet).size()


def _blank(size: QSizeF, colour: QColor) -> QImage:
    image = QImage((size * _PIXELS_A_UNIT).toSize(), QImage.Format.Format_ARGB32_Premultiplied)
    image.setDevicePixelRatio(_PIXELS_A_UNIT)
    image.fill(colour)
    return image


def _paint_map(painter: QPainter, rect: QRectF, news: News) -> None:
    marks = Marks(
        fronts=map_selection.open_fronts(news.position),
        changes={change.tile: change.word for change in news.changes},
    )
    draw_fitted(painter, rect, Scene.of(news.position), marks)


class _NewsPicture:
    """It is drawn from the top down: each part moves the origin to its own foot."""

    def __init__(self, news: News) -> None:
        self._news, self._colours = news, theme.current()
        self._key = Legend(_ROOM, 17)
        self._map = _extent(news).scaled(_WIDTH, _WIDTH, Qt.AspectRatioMode.KeepAspectRatio)
        parts = [
            (self._head, _HEAD),
            (self._planet, math.ceil(self._map.height() + self._key.height)),
            (self._standings, _list_height(len(news.ranks), _MOST_RANKS, _RANK)),
            (self._changes, _list_height(len(news.changes), _MOST_CHANGES, _CHANGE)),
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
        news, colours = self._news, self._colours
        self._painter.fillRect(QRectF(0, 0, _WIDTH, 6), QColor(colours.accent))
        self._write(news.name, _MARGIN, 44, 36, colours.text, bold=True)
        header, stage = news.position.header, news.stage
        if header.victors:
            stage = news.headline
        elif day := header.deadline:
            stage += f" · ends {day:%A} {day.day} {day:%B}"
        self._write(stage, _MARGIN, 84, 22, colours.accent_text, bold=True)

    def _planet(self) -> None:
        height = self._map.height()
        self._painter.save()
        self._painter.setClipRect(QRectF(0, 0, _WIDTH, height))
        _paint_map(self._painter, QRectF(0, 0, _WIDTH, height), self._news)
        self._painter.restore()
        self._key.paint(self._painter, QRectF(0, height, _WIDTH, self._key.height))

    def _standings(self) -> None:
        ranks = self._news.ranks
        self._heading("Standings", "Tiles")
        most = max(rank.standing.tiles for rank in ranks) or 1
        for index, rank in enumerate(ranks[:_MOST_RANKS]):
            self._rank(rank, QRectF(_MARGIN, _HEADING + index * _RANK, _ROOM, _RANK - 5), most)
        self._rest(len(ranks), _MOST_RANKS, _RANK)

    def _rank(self, rank: Rank, box: QRectF, most: int) -> None:
        painter, colours, row = self._painter, self._colours, rank.standing
        empire, level = row.empire, box.center().y()
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(colours.card))
        painter.drawRoundedRect(box, 8, 8)
        painter.setBrush(pens.faded(empire.colour, 0.2))
        painter.drawRoundedRect(box.adjusted(0, 0, _ROOM * (row.tiles / most - 1), 0), 8, 8)
        place = QPointF(box.left() + 24, level)
        text_painter.sized_text(21).write(painter, place, str(row.place), colours.muted)
        paint_emblem(painter, pens.square(place + QPointF(42, 0), 35), empire)
        left, right = box.left() + 94, box.right() - 112
        end = self._write(empire.name, left, level, 24, colours.text, bold=True, right=right)
        notes = (rank.presence.partition(",")[0], empire.team, empire.played_by)
        if right - end > 70:
            aside = " · ".join(filter(None, notes))
            self._write(aside, end + 12, level, 20, colours.muted, right=right)
        tone = colours.good if rank.gained > 0 else colours.bad
        text_painter.sized_text(20).write(
            painter, QPointF(box.right() - 86, level), rank.trend, tone
        )
        tiles = QPointF(box.right() - 32, level)
        text_painter.sized_text(26 if most < 1000 else 19).write(
            painter, tiles, str(row.tiles), colours.text
        )

    def _changes(self) -> None:
        changes = self._news.changes
        self._heading(f"Changes in turn {self._news.turn}", "Ringed in yellow")
        for index, change in enumerate(changes[:_MOST_CHANGES]):
            level = _HEADING + (index + 0.5) * _CHANGE
            if change.owner:
                spot = pens.square(QPointF(_MARGIN + 14, level), 28)
                paint_emblem(self._painter, spot, change.owner)
            self._write(change.sentence, _MARGIN + 38, level, 20, self._colours.text)
        self._rest(len(changes), _MOST_CHANGES, _CHANGE)

    def _heading(self, title: str, aside: str) -> None:
        self._write(title.upper(), _MARGIN, 32, 20, self._colours.accent_text, bold=True)
        left = _WIDTH - _MARGIN - text_painter.sized_text(20, bold=False).width(aside) - 4
        self._write(aside, left, 32, 20, self._colours.muted)

    def _rest(self, count: int, most: int, pitch: int) -> None:
        if count > most:
            words = f"and {names.counted(count - most, 'other')}"
            self._write(
                words, _MARGIN + 38, _HEADING + (most + 0.5) * pitch, 20, self._colours.muted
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
        """Text that is too long shrinks a little before it is cut. Returns where it ends."""
        sizes = [text_painter.sized_text(size * share, bold=bold) for share in (1, 0.92, 0.84)]
        letters = next((each for each in sizes if each.width(text) <= right - left), sizes[-1])
        shown = letters.elided(text, right - left + 1)
        letters.write_all(self._painter, [(letters.start(left, level), shown)], colour)
        return left + letters.width(shown)


def _list_height(count: int, most: int, pitch: int) -> int:
    return count and _HEADING + min(count, most + 1) * pitch
