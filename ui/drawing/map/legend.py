"""The key to a map: its buildings and sites, and its empires."""

from collections.abc import Iterable
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from campaign.rules.empire import Empire
from ui.drawing import icons, pens, text_painter, theme
from ui.views import emblems
from ui.views.colours import DARK, legible_on
from ui.views.theme_colours import Theme


class _Entry(NamedTuple):
    text: str
    empire: Empire | None = None
    icon: str = ""


class Legend:
    """Entries set in centred rows, as many as the width needs."""

    def __init__(
        self,
        width: float,
        pixels: float,
        key: Iterable[tuple[str, str]],
        empires: Iterable[Empire] = (),
    ) -> None:
        """`key` holds the icon and the name of each kind of place."""
        self._letters = text_painter.sized_text(pixels, bold=False)
        self._badge, self._gap, self._pitch = pixels * 1.7, pixels * 1.2, pixels * 2.3
        longest = min(pixels * 18, width - 2 * self._badge)
        named = [_Entry(self._letters.elided(each.name, longest), each) for each in empires]
        features = [_Entry(self._letters.elided(name, longest), icon=icon) for icon, name in key]
        self._rows = self._wrap(named, width) + self._wrap(features, width)

    @property
    def height(self) -> float:
        return len(self._rows) * self._pitch

    def paint(self, painter: QPainter, rect: QRectF, colours: Theme | None = None) -> None:
        """Draw in the middle of `rect`, in the window's colours unless others are given."""
        colours = colours or theme.current()
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        y = rect.center().y() - (self.height - self._pitch) / 2
        for row in self._rows:
            x = rect.center().x() - self._span(row) / 2
            for entry in row:
                self._paint_entry(painter, entry, QPointF(x, y), colours)
                x += self._span([entry]) + self._gap
            y += self._pitch
        painter.restore()

    def _paint_entry(self, painter: QPainter, entry: _Entry, left: QPointF, colours: Theme) -> None:
        badge = self._badge
        spot = left + QPointF(badge / 2, 0)
        if empire := entry.empire:
            painter.setPen(pens.pen(pens.faded(DARK, 0.6), 1))
            painter.setBrush(QColor(empire.colour))
            painter.drawEllipse(spot, badge * 0.55, badge * 0.55)
            colour = legible_on(empire.colour)
            if emblem := emblems.icon_of(empire):
                icons.paint(painter, emblem, pens.square(spot, badge * 0.76), colour)
            else:
                text_painter.sized_text(badge * 0.44).write(painter, spot, empire.initials, colour)
        else:
            icons.paint(painter, entry.icon, pens.square(spot, badge * 0.8), colours.text)
        spot = left + QPointF(self._span([entry]) - self._letters.width(entry.text) / 2, 0)
        self._letters.write(painter, spot, entry.text, colours.text if empire else colours.muted)

    def _span(self, row: list[_Entry]) -> float:
        badges = sum(self._badge * (1.35 if entry.empire else 1.1) for entry in row)
        words = sum(self._letters.width(entry.text) for entry in row)
        return badges + words + self._gap * (len(row) - 1)

    def _wrap(self, entries: list[_Entry], width: float) -> list[list[_Entry]]:
        """The fewest rows of equal count that fit, so that no entry is left on its own."""
        rows: list[list[_Entry]] = []
        for count in range(1, len(entries) + 1):
            each = -(-len(entries) // count)
            rows = [entries[start : start + each] for start in range(0, len(entries), each)]
            if all(self._span(row) <= width for row in rows):
                break
        return rows
