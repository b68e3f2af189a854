"""The icons and text on a tile. Each thing has its own place, so none hides another.

From the top: the reference and owner; the building, with a spaceport to its left and shield cover
to its right; the name; the target's chip.
"""

from collections.abc import Sequence
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from campaign.planet import Tile
from campaign.rules.empire import Empire
from ui.drawing import icons, pens, text_painter
from ui.drawing.figure_cache import FigureCache
from ui.views import colours, emblems
from ui.views.map_scene import Reach, Scene, Target

Holding = tuple[Tile, Empire | None, QPointF]
"""A tile, its owner and its middle on the page."""

SHIELD = "#8fe3ff"
UNOWNED = "#2a323f"

# The least radius, in pixels, at which each thing can be made out.
ICONS_FROM = 11
_CHIPS_FROM = 20
_TEXT_FROM = 27

_NAME_BELOW = 0.39
_TAG_REACH = 6
"""Half the widest tag there can be, as a multiple of its lettering's size."""
_STRIKE = "#ffb870"
_STRIKE_ON_LIGHT = "#c2410c"


def paint_building_icon(
    painter: QPainter, middle: QPointF, size: float, icon: str, colour: str
) -> None:
    """Paint a building or site on a disc of radius `size`."""
    FigureCache(painter, size * 1.25).draw(middle, _draw_medallion, size, icon, colour)


def _draw_medallion(painter: QPainter, size: float, icon: str, colour: str) -> None:
    middle = QPointF()
    lettering = colours.legible_on(colour)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(pens.faded(colours.DARK, 0.35))
    painter.drawEllipse(middle + QPointF(0, size * 0.14), size * 1.1, size * 1.1)
    rim = colours.DARK if lettering == colours.DARK else colours.mixed(colour, colours.LIGHT, 0.7)
    painter.setPen(pens.pen(rim, size * 0.1))
    painter.setBrush(QColor(colour))
    painter.drawEllipse(middle, size, size)
    icons.paint(painter, icon, pens.square(middle, size * 1.36), lettering)


def paint_holdings(
    painter: QPainter, scene: Scene, holdings: Sequence[Holding], radius: float
) -> None:
    """Paint each tile's site and building, and who owns it."""
    roomy = radius >= _TEXT_FROM
    figures = FigureCache(painter, max(12, radius * 0.6))
    for tile, owner, middle in holdings:
        if tile.site or tile.building:
            *lesser, main = scene.icons(tile)
            colour = owner.colour if owner else UNOWNED
            size = radius * ((0.3 if roomy else 0.42) + 0.05 * scene.kinds.fills_tile(tile.site))
            spot = middle - QPointF(0, radius * 0.04)
            for feature in lesser:
                paint_building_icon(
                    painter, spot - QPointF(radius * 0.5, 0), size * 0.72, feature, colour
                )
            figures.draw(spot, _draw_medallion, size, main, colour)
        elif owner and not roomy:
            figures.draw(middle, _draw_owner, owner, radius)
    if roomy:
        _paint_tags(painter, holdings, radius)


def paint_name(painter: QPainter, tile: Tile, middle: QPointF, radius: float) -> None:
    if not tile.name or radius < _TEXT_FROM:
        return
    room = radius * 2
    letters = text_painter.sized_text(_text_size(radius, 0.25))
    if letters.width(tile.name) > room * 0.9:
        letters = text_painter.sized_text(max(8, letters.pixels * 0.87))
    spot = middle + QPointF(0, radius * _NAME_BELOW)
    letters.write(painter, spot, letters.elided(tile.name, room), colours.LIGHT, halo=True)


def paint_target(
    painter: QPainter, tile: Tile, target: Target, middle: QPointF, radius: float
) -> None:
    near = target.reach is Reach.NEAR
    if (
        target.hidden
        or radius < (_CHIPS_FROM if near else _TEXT_FROM)
        or not (target.label or target.strike)
    ):
        return
    below = radius * (0.69 if radius < _TEXT_FROM else 0.55)
    if tile.name and radius >= _TEXT_FROM:
        below = radius * _NAME_BELOW + max(13, radius * 0.3)
    text_painter.chip(
        painter,
        middle + QPointF(0, below),
        text_painter.sized_text(_text_size(radius, 0.25 if near else 0.21), bold=near),
        target.label,
        fill=colours.LIGHT if near else colours.mixed(colours.DARK, colours.LIGHT, 0.06),
        colour=colours.DARK if near else colours.mixed(colours.LIGHT, colours.DARK, 0.12),
        icon="planetstrike" if target.strike else "",
        icon_colour=_STRIKE_ON_LIGHT if near else _STRIKE,
    )


def paint_shield(painter: QPainter, cover: str, middle: QPointF, radius: float) -> None:
    """Paint a shield that bears the cover's number."""
    if radius < _TEXT_FROM:
        return
    spot = middle + QPointF(radius * 0.66, -radius * 0.04)
    letters = text_painter.sized_text(_text_size(radius, 0.2))
    wide, tall = max(letters.width(cover) / 2 + 2, letters.pixels * 0.9), letters.pixels * 0.85
    outline = ((0, -1.2), (1, -0.9), (1, 0.55), (0.6, 1.05), (0, 1.45), (-0.6, 1.05), (-1, 0.55))
    painter.setPen(pens.pen(SHIELD, 1 + radius / 200))
    painter.setBrush(QColor(colours.mixed(colours.DARK, SHIELD, 0.14)))
    painter.drawPolygon([spot + QPointF(x * wide, y * tall) for x, y in (*outline, (-1, -0.9))])
    letters.write(painter, spot, cover, SHIELD)


def _draw_owner(painter: QPainter, owner: Empire, radius: float) -> None:
    """An emblem lies on a dark square, so that it is never taken for a building on its disc."""
    middle = QPointF()
    if emblem := emblems.icon_of(owner):
        side = max(11, radius * 0.62)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(pens.faded(colours.DARK, 0.72))
        painter.drawRoundedRect(pens.square(middle, side * 1.22), side * 0.25, side * 0.25)
        icons.paint(painter, emblem, pens.square(middle, side), _on_dark(owner.colour))
    else:
        letters = text_painter.sized_text(max(8, radius * 0.48))
        letters.write(painter, middle, owner.initials, colours.LIGHT, halo=True)


def _paint_tags(painter: QPainter, holdings: Sequence[Holding], radius: float) -> None:
    """Paint each tile's reference, and beside it the owner's emblem or initials."""
    size = _text_size(radius, 0.205)
    plain, rise = text_painter.sized_text(size, bold=False), QPointF(0, radius * 0.57)
    figures, references = FigureCache(painter, size * _TAG_REACH, rise=size * 0.75), []
    for tile, owner, middle in holdings:
        reference, spot = str(tile.hex), middle - rise
        width = plain.width(reference)
        figures.draw(spot, _draw_tag, owner, round(width), size)
        left = spot.x() - (width + _owner_room(owner, size)) / 2
        references.append((plain.start(left, spot.y()), reference))
    plain.write_all(painter, references, colours.LIGHT)


def _draw_tag(painter: QPainter, owner: Empire | None, room: int, size: float) -> None:
    """Draw all of a tag but its reference, for which it leaves `room`."""
    emblem, second = emblems.icon_of(owner) if owner else None, _owner_room(owner, size)
    width, height = room + second + size * 0.8, size * (1.5 if emblem else 1.3)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(pens.faded(colours.DARK, 0.78 if owner else 0.5))
    painter.drawRoundedRect(QRectF(-width / 2, -height / 2, width, height), height / 2, height / 2)
    if owner:
        mark, colour = second - size * 0.35, _on_dark(owner.colour)
        spot = QPointF((width - mark) / 2 - size * 0.4, 0)
        if emblem:
            icons.paint(painter, emblem, pens.square(spot, mark), colour)
        else:
            text_painter.sized_text(size).write(painter, spot, owner.initials, colour)


@lru_cache(maxsize=256)
def _owner_room(owner: Empire | None, size: float) -> float:
    if not owner:
        return 0
    mark = (
        size * 1.25
        if emblems.icon_of(owner)
        else text_painter.sized_text(size).width(owner.initials)
    )
    return mark + size * 0.35


def _on_dark(colour: str) -> str:
    """An empire's colour, lightened enough to read on a dark label."""
    return colours.mixed(
        colour, colours.LIGHT, 0.25 if colours.legible_on(colour) == colours.DARK else 0.6
    )


def _text_size(radius: float, share: float) -> float:
    """Lettering grows more slowly than its tile, so zooming in makes room for long names."""
    return max(8, share * min(radius, 50 + (radius - 50) * 0.55))
