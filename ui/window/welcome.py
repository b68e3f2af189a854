"""The welcome screen. It is the first thing shown, so it imports nothing that is slow to load."""

import math
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QPixmap
from PySide6.QtWidgets import QLabel, QWidget

from ui.drawing import theme
from ui.widgets.buttons import Button, CardButton
from ui.widgets.layouts import STRETCH, column, fill, row, section, wide
from ui.widgets.text import CENTRE, Icon, Name, Prose, Text, explain, hint
from ui.window import recent_campaigns
from ui.window.menu import Menu
from ui.window.recent_campaigns import THUMBNAIL, Recent

_WIDTH = 940


class Welcome(QWidget):
    def __init__(
        self,
        menu: Menu,
        *,
        demo: Callable[[], object],
        new: Callable[[], object],
        browse: Callable[[], object],
        one_off: Callable[[], object],
        manual: Callable[[], object],
        reopen: Callable[[Path], object],
    ) -> None:
        super().__init__()
        ways = [
            _way("Try the demo", "Six empires, four turns in.", "planetstrike", demo),
            _way("New campaign", "A fair map in two minutes.", "plus", new),
            _way("Open a campaign", "Carry on from a file.", "open", browse),
            _way("One-off battle", "Missions and bonuses, no map.", "attack", one_off),
        ]
        recent = [_recent(each, reopen) for each in recent_campaigns.listed()]
        none = hint("Campaigns that you open will be listed here. The demo is a good first one.")
        page = column(
            row(STRETCH, Icon("hexfront", size=64), Text("Hexfront", "hero"), STRETCH, gap=14),
            Prose(
                "Run your club's planetary campaign, from first claim to last battle.",
                "lead",
                "muted",
                CENTRE,
            ),
            row(*(wide(way, THUMBNAIL.width() + 2) for way in ways), gap=10, margin=(0, 14)),
            section("Recent campaigns", row(*recent, STRETCH, gap=10) if recent else none),
            gap=12,
        )
        guide = Button("A first campaign in five minutes", manual, "quiet", icon="help")
        fill(
            self,
            row(menu.button("Menu"), STRETCH),
            STRETCH,
            row(STRETCH, wide(page, _WIDTH), STRETCH),
            STRETCH,
            row(STRETCH, guide, STRETCH),
            margin=(10, 8),
        )
        self.setFocusProxy((recent or ways)[0])

    def paintEvent(self, event: QPaintEvent) -> None:
        """A field of hexes that fades towards the middle."""
        colours, radius = theme.current(), 54
        corners = [QPointF(math.cos(a), math.sin(a)) for a in map(math.radians, range(0, 360, 60))]
        middle = QPointF(self.rect().center())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for across in range(self.width() // 81 + 2):
                for down in range(self.height() // 93 + 2):
                    centre = QPointF(1.5 * across, math.sqrt(3) * (down + across % 2 / 2)) * radius
                    away = centre - middle
                    out = math.hypot(away.x() / self.width(), away.y() / self.height()) * 2
                    if out > 0.85:
                        edge = QColor(
                            colours.accent if (across * 7 + down * 3) % 11 == 0 else colours.faint
                        )
                        edge.setAlphaF(min(0.5, (out - 0.85) * 0.9))
                        painter.setPen(QPen(edge, 1.2))
                        painter.drawPolygon([centre + corner * (radius - 4) for corner in corners])


def _way(title: str, about: str, icon: str, act: Callable[[], object]) -> QWidget:
    content = column(
        Icon(icon, theme.current().accent_text, 28),
        Text(title, "figure"),
        Name(about, "small", "muted"),
        gap=6,
        margin=16,
    )
    return CardButton(title, content, act)


def _recent(recent: Recent, reopen: Callable[[Path], object]) -> QWidget:
    picture = QLabel()
    picture.setFixedHeight(THUMBNAIL.height())
    picture.setAlignment(Qt.AlignmentFlag.AlignCenter)
    thumbnail = QPixmap(str(recent.thumbnail))
    thumbnail.setDevicePixelRatio(2)
    picture.setPixmap(thumbnail)
    about = Name(recent.about, "small", "muted")
    if not recent.path.is_file():
        about = Name("The file is missing", "small", "bad")
    words = column(Name(recent.name, "strong"), about, gap=1, margin=8)
    button = CardButton(
        f"Open {recent.name}",
        column(picture, words, gap=0, margin=(0, 4)),
        partial(reopen, recent.path),
    )
    explain(button, f"{recent.name}\n{recent.path}")
    return wide(button, THUMBNAIL.width() + 2)
