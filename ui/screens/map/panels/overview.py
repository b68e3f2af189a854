"""The panel when nothing is chosen: what to do next and what has just happened, or who won."""

from PySide6.QtWidgets import QWidget

from campaign import names
from ui.drawing import theme
from ui.screens.map import deadline
from ui.views import log_rows
from ui.views.map_selection import MapMode, Selection
from ui.views.standings import turn_title
from ui.widgets import event_cards
from ui.widgets.buttons import Button
from ui.widgets.layouts import card, grid, grow, row, section
from ui.widgets.open_campaign import OpenCampaign
from ui.widgets.side_panel import side_panel
from ui.widgets.text import CENTRE, Icon, Prose, Text
from ui.widgets.waiting_card import attacks_card, waiting_card

_LATEST = 7
_STEPS = (
    "Choose an empire in the standings. Its targets light up, with their capture chance.",
    "Click a target to read the briefing, and declare the attack.",
    "After the game, enter its result, train a veteran and expand.",
    "When all the games are in, end the turn.",
)
_MARCHING_STEPS = (
    "Move the armies, by dragging their counters or from the players' phones.",
    "Choose an empire in the standings, and attack, claim or build where its armies stand.",
    *_STEPS[2:],
)
_SEALED_STEPS = (
    "Players seal their orders from their phones, or here: choose an empire in the standings.",
    "When all the orders are in, reveal them.",
    *_STEPS[2:],
)


def panel(campaign: OpenCampaign) -> QWidget:
    position = campaign.position
    latest = log_rows.latest(campaign.document.timeline, _LATEST)
    news = section("Latest", card(grid([Prose(title, "small")] for title in latest)))
    if position.header.victors:
        return _victory(campaign, news)
    title = turn_title(position)
    if not any(map(position.planet.territory, position.empires)):
        advice = Prose("Open the Editor, choose an empire under Owner, and paint its tiles.")
        return side_panel(title, "No empire owns a tile yet.", card(advice), news)
    settings = position.settings
    openly = _MARCHING_STEPS if settings.marching else _STEPS
    steps = [
        row(Text(str(number), "figure", "accent", CENTRE), grow(Prose(step, "small")), gap=12)
        for number, step in enumerate(_SEALED_STEPS if settings.sealed_orders else openly, 1)
    ]
    return side_panel(
        title,
        "Armies move first, and then they fight."
        if settings.marching
        else "Battles can be declared and played in any order.",
        event_cards.summary_card(campaign),
        waiting_card(campaign),
        attacks_card(campaign),
        deadline.picker(campaign),
        card(*steps),
        news,
    )


def _victory(campaign: OpenCampaign, news: QWidget) -> QWidget:
    position = campaign.position
    victors = names.listed(map(position.name_of, position.header.victors))
    return side_panel(
        "Victory",
        f"The campaign ended with turn {position.turn}.",
        Prose(f"Won by {victors}", "title", "accent"),
        Button(
            "The final screen", lambda: campaign.map_wanted.emit(Selection(mode=MapMode.END_TURN))
        ),
        news,
        badge=Icon("trophy", theme.current().accent, 34),
    )
