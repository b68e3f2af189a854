"""What players are owed, listed by player, with each item one click from being done."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtWidgets import QApplication, QWidget

from ui.views import news_text
from ui.views.owed import OwedItem, PlayerOwed, by_player
from ui.widgets.buttons import Button
from ui.widgets.emblem import Emblem
from ui.widgets.layouts import STRETCH, card, column, grow, row
from ui.widgets.open_campaign import OpenCampaign
from ui.widgets.owed_links import go_to_owed
from ui.widgets.text import Prose, Text, hint


def owed_section(campaign: OpenCampaign, title: str, items: Iterable[OwedItem]) -> QWidget | None:
    """The list under a heading, with a button that copies it. It is None if nothing is owed."""
    if not (players := by_player(items)):
        return None
    copy = Button(
        "Copy",
        partial(_copy, campaign, players),
        name="Copy what is owed",
        about="Copy this list, to paste into a chat.",
        compact=True,
    )
    heading = row(Text(title.upper(), "section", "muted"), STRETCH, copy)
    return column(heading, owed_card(campaign, players), gap=6)


def owed_card(campaign: OpenCampaign, players: Iterable[PlayerOwed]) -> QWidget:
    return card(*(_player(campaign, player) for player in players), gap=8)


def _player(campaign: OpenCampaign, player: PlayerOwed) -> QWidget:
    who = row(Emblem(player.empire, 18), grow(Prose(player.who, "strong")), gap=6)
    return column(who, *(owed_line(campaign, owed) for owed in player.items), gap=3)


def owed_line(campaign: OpenCampaign, owed: OwedItem) -> QWidget:
    go = partial(go_to_owed, campaign, owed)
    button = Button(owed.verb, go, name=owed.sentence, about=owed.title, compact=True)
    return row(button, grow(hint(owed.origin)), gap=6)


def _copy(campaign: OpenCampaign, players: Iterable[PlayerOwed]) -> None:
    QApplication.clipboard().setText(news_text.owed_text(campaign.position.turn, players))
    campaign.message.emit("The list of what is owed is copied.", None)
