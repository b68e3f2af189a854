"""The pieces of which the book's pages are made: maps, cards, and rows of photos."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from campaign.rules.empire import Empire
from ui.drawing import icons, pens, photos
from ui.drawing.map import hex_shapes
from ui.drawing.map.whole_map import draw_fitted
from ui.publish.book.pages import Block
from ui.publish.book.text import PAPER, SetText, line
from ui.views import theme_colours
from ui.views.map_scene import Marks, Scene
from ui.views.punctuation import dotted
from ui.views.story import ShownPhoto
from ui.widgets.emblem import paint_emblem

NIGHT = theme_colours.load("dark")
GAP = 10
LEAST_PHOTO_ROOM = 220
"""Photos shrink to share a page with their battle, if it has this much room left."""

_PADDING, _BADGE, _LEGEND_ROOM = 10, 28, 40
_TALLEST_PHOTO, _WIDTH_OF_A_ROW = 420, 2.2
"""A row of photos is full once it is this many times as wide as it is high."""
_MAP_DETAIL = 1.4
"""A map is drawn larger and then shrunk, since print can show finer lettering than a screen."""
_PHOTO_SHARPNESS = 2.3
"""Pixels to a unit, which makes about 220 to the inch."""


class Card(NamedTuple):
    html: str
    badge: Empire | str | None = None
    """An empire's emblem, or the name of an icon."""


def planet(scene: Scene, marks: Marks, width: float, tallest: float) -> Block:
    shape = hex_shapes.bounds(scene.planet.layout, scene.planet)

    def paint(painter: QPainter, box: QRectF) -> None:
        painter.setClipRect(box)
        painter.scale(1 / _MAP_DETAIL, 1 / _MAP_DETAIL)
        larger = QRectF(box.topLeft() * _MAP_DETAIL, box.size() * _MAP_DETAIL)
        draw_fitted(painter, larger, scene, marks, seen_at=1 / _MAP_DETAIL)

    return Block(min(tallest, max(160, width * shape.height() / shape.width())), paint)


def card_rows(cards: Sequence[Card], across: int, width: float) -> Iterator[Block]:
    each = (width - GAP * (across - 1)) / across
    for start in range(0, len(cards), across):
        yield _card_row(cards[start : start + across], each)


def _card_row(cards: Sequence[Card], width: float) -> Block:
    indents = [_PADDING + (_BADGE + _PADDING if card.badge else 4) for card in cards]
    texts = [SetText(c.html, width - i - _PADDING) for c, i in zip(cards, indents, strict=True)]

    def paint(painter: QPainter, row: QRectF) -> None:
        for index, (card, indent, text) in enumerate(zip(cards, indents, texts, strict=True)):
            box = QRectF(row.left() + index * (width + GAP), row.top(), width, row.height())
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(PAPER.canvas))
            painter.drawRoundedRect(box, 7, 7)
            spot = pens.square(
                QPointF(box.left() + _PADDING + _BADGE / 2, box.center().y()), _BADGE
            )
            if isinstance(card.badge, str):
                icons.paint(painter, card.badge, spot, PAPER.accent)
            elif card.badge:
                paint_emblem(painter, spot, card.badge)
            text.paint(painter, QPointF(box.left() + indent, box.center().y() - text.height / 2))

    return Block(max(_BADGE, *(text.height for text in texts)) + 1.6 * _PADDING, paint)


def contents_line(name: str, page: int, width: float) -> Block:
    def paint(painter: QPainter, box: QRectF) -> None:
        corner = box.topLeft() + QPointF(0, 6)
        SetText(line(name), width).paint(painter, corner)
        SetText(line(page, "name"), width, Qt.AlignmentFlag.AlignRight).paint(painter, corner)
        painter.fillRect(QRectF(box.left(), box.bottom(), width, 0.6), QColor(PAPER.line))

    return Block(29, paint)


def photo_rows(shown: Sequence[ShownPhoto]) -> Iterator[list[ShownPhoto]]:
    row: list[ShownPhoto] = []
    for photo in shown:
        row.append(photo)
        if sum(map(_shape, row)) >= _WIDTH_OF_A_ROW or photo is shown[-1]:
            yield row
            row = []


def _shape(photo: ShownPhoto) -> float:
    """Its width over its height. A sliver is given room for its caption."""
    return max(0.5, photo.picture.width / photo.picture.height)


def photo_row(
    row: Sequence[ShownPhoto], jpeg: Callable[[str], bytes | None], width: float, room: float
) -> Block:
    """The photos of a row have one height and keep their shapes, so nothing is cropped."""
    gaps, shapes = GAP * (len(row) - 1), [_shape(photo) for photo in row]
    height = min(_TALLEST_PHOTO, room - _LEGEND_ROOM, (width - gaps) / sum(shapes))
    legends = [
        SetText(line(dotted(photo.description, photo.legend), "small"), height * _shape(photo))
        for photo in row
    ]

    def paint(painter: QPainter, box: QRectF) -> None:
        left = box.center().x() - (height * sum(shapes) + gaps) / 2
        for photo, shape, legend in zip(row, shapes, legends, strict=True):
            frame = QRectF(left, box.top(), height * shape, height)
            _paint_photo(painter, frame, jpeg(photo.picture.digest))
            legend.paint(painter, frame.bottomLeft() + QPointF(0, 4))
            left += frame.width() + GAP

    return Block(height + 4 + max(legend.height for legend in legends), paint)


def _paint_photo(painter: QPainter, frame: QRectF, jpeg: bytes | None) -> None:
    image = photos.fitted(jpeg, (frame.size() * _PHOTO_SHARPNESS).toSize())
    if image.isNull():
        painter.fillRect(frame, QColor(PAPER.canvas))
        notice = SetText(
            line(photos.DAMAGED, "small"), frame.width(), Qt.AlignmentFlag.AlignHCenter
        )
        notice.paint(painter, QPointF(frame.left(), frame.center().y() - notice.height / 2))
        return
    size = image.size().toSizeF().scaled(frame.size(), Qt.AspectRatioMode.KeepAspectRatio)
    place = QRectF(QPointF(), size)
    place.moveCenter(frame.center())
    painter.drawImage(place, image)
