"""The welcome screen, with the ways to start and the recent campaigns."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QLabel, QWidget

from ui.drawing import theme
from ui.drawing.hex_pattern import paint_hex_pattern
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
        starts = [
            _start_card("Try the demo", "Six empires, four turns in.", "planetstrike", demo),
            _start_card("New campaign", "A fair map in two minutes.", "plus", new),
            _start_card("Open a campaign", "Carry on from a file.", "open", browse),
            _start_card("One-off battle", "Missions and bonuses, no map.", "attack", one_off),
        ]
        recent = [_recent_card(each, reopen) for each in recent_campaigns.listed()]
        none = hint("Campaigns that you open will be listed here. The demo is a good first one.")
        page = column(
            row(STRETCH, Icon("hexfront", size=64), Text("Hexfront", "hero"), STRETCH, gap=14),
            Prose(
                "Run your club's planetary campaign, from first claim to last battle.",
                "lead",
                "muted",
                CENTRE,
            ),
            row(*(wide(card, THUMBNAIL.width() + 2) for card in starts), gap=10, margin=(0, 14)),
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
        self.setFocusProxy((recent or starts)[0])

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_hex_pattern(painter, QRectF(self.rect()), theme.current(), radius=54)


def _start_card(title: str, about: str, icon: str, act: Callable[[], object]) -> QWidget:
    content = column(
        Icon(icon, theme.current().accent_text, 28),
        Text(title, "figure"),
        Name(about, "small", "muted"),
        gap=6,
        margin=16,
    )
    return CardButton(title, content, act)


def _recent_card(recent: Recent, reopen: Callable[[Path], object]) -> QWidget:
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
