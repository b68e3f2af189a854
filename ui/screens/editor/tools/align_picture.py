"""Lining the picture up with the grid: sliding it about, and sizing it by its handles."""

from itertools import product

from PySide6.QtCore import QLineF, QPointF
from PySide6.QtGui import QColor, QPainter

from campaign.planet.backdrop import MOST_STRETCH, Backdrop, Placement
from campaign.play.actions import PlaceBackdrop
from ui.drawing import pens
from ui.drawing.map import backdrop
from ui.views import colours
from ui.widgets.map.tool import Pointer, Tool
from ui.widgets.open_campaign import OpenCampaign

Handle = tuple[int, int]
"""A corner or the middle of a side, as -1, 0 or 1 across and down."""

_HANDLES = [(across, down) for across, down in product((-1, 0, 1), repeat=2) if across or down]
_HANDLE_PIXELS = 11
_SMALLEST = 0.05
"""The least that one drag can shrink the picture to, so that it is never turned inside out."""


class AlignPicture(Tool):
    def __init__(self, campaign: OpenCampaign) -> None:
        self._campaign = campaign
        self._pressed_at = QPointF()
        self._handle: Handle | None = None
        self._moved: Backdrop | None = None
        self._radius = 1.0

    def press(self, pointer: Pointer) -> None:
        self._pressed_at, self._handle = pointer.point, None
        if picture := self._campaign.position.header.backdrop:
            away = {
                each: QLineF(_handle_point(picture, each), pointer.point).length()
                for each in _HANDLES
            }
            nearest = min(away, key=away.__getitem__)
            self._handle = nearest if away[nearest] * self._radius <= _HANDLE_PIXELS else None

    def drag(self, pointer: Pointer) -> None:
        if picture := self._campaign.position.header.backdrop:
            by, old = pointer.point - self._pressed_at, picture.placement
            if self._handle:
                placement = _resized(picture, self._handle, by)
            else:
                placement = old.but(x=round(old.x + by.x(), 3), y=round(old.y + by.y(), 3))
            self._moved = picture.but(placement=placement) if placement != old else None

    def release(self) -> None:
        moved, self._moved = self._moved, None
        if moved:
            self._campaign.do_quietly(PlaceBackdrop(moved.placement))

    def cancel(self) -> None:
        self._moved = None

    def paint(self, painter: QPainter, radius: float) -> None:
        self._radius = radius
        if self._moved:
            preview = self._moved.but(placement=self._moved.placement.but(opacity=0.75))
            backdrop.paint_backdrop(painter, preview, radius, backdrop.box(preview, radius))
        if picture := self._moved or self._campaign.position.header.backdrop:
            painter.setPen(pens.pen(colours.DARK, 1.5))
            painter.setBrush(QColor(colours.LIGHT))
            for handle in _HANDLES:
                painter.drawRect(
                    pens.square(_handle_point(picture, handle) * radius, _HANDLE_PIXELS)
                )


def _handle_point(picture: Backdrop, handle: Handle) -> QPointF:
    sheet = backdrop.outline(picture)
    local = QPointF(handle[0] * sheet.right(), handle[1] * sheet.bottom())
    return backdrop.placing(picture).map(local)


def _resized(picture: Backdrop, handle: Handle, by: QPointF) -> Placement:
    """The opposite handle stays where it is, and a corner keeps the proportions."""
    old, (across, down) = picture.placement, handle
    anchor = _handle_point(picture, (-across, -down))
    span = _handle_point(picture, handle) - anchor
    if span.isNull():
        return old
    scale = max(_SMALLEST, 1 + QPointF.dotProduct(by, span) / QPointF.dotProduct(span, span))
    middle = anchor + span * (scale / 2)
    wider, taller = scale if across else 1, scale if down else 1
    return old.but(
        x=round(middle.x(), 3),
        y=round(middle.y(), 3),
        width=round(old.width * wider, 3),
        stretch=round(min(max(old.stretch * taller / wider, 1 / MOST_STRETCH), MOST_STRETCH), 4),
    )
