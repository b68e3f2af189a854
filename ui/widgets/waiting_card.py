"""The card that says whose move it is, or how many orders are sealed, and moves the turn on."""

from PySide6.QtWidgets import QWidget

from campaign import names
from campaign.play.actions import EndMovement, HandBackOrder, RevealOrder
from campaign.play.actions.sealed_orders import revealing
from campaign.rules import sealed_orders
from ui.views.map_selection import MapMode, Selection
from ui.views.marching import Waiting
from ui.widgets.buttons import Button
from ui.widgets.layouts import STRETCH, card, grow, row
from ui.widgets.open_campaign import OpenCampaign
from ui.widgets.text import Icon, Prose, Text


def waiting_card(campaign: OpenCampaign) -> QWidget | None:
    waiting = Waiting.of(campaign.position)
    if waiting is None:
        return None
    buttons: list[Button | None]
    if sealed_orders.waiting(campaign.position):
        about = "Carry out every sealed order. An army with no order stays where it is."
        buttons = [Button("Reveal the orders", lambda: _reveal(campaign), "primary", about=about)]
    else:
        march = Selection(waiting.mover, mode=MapMode.ORDERS)
        buttons = [
            None
            if waiting.to_reveal
            else Button("Move the armies", lambda: campaign.map_wanted.emit(march), "primary"),
            Button(
                "End movement",
                lambda: campaign.do(EndMovement()),
                about="Every army that has not moved stays where it is.",
            ),
        ]
    icon = Icon("sealed" if waiting.to_reveal else "march")
    return card(
        row(icon, grow(Text(waiting.title, "strong"))),
        Prose(waiting.sentence, "small"),
        row(*buttons, STRETCH, gap=6),
    )


def _reveal(campaign: OpenCampaign) -> None:
    revealed, handed_back = 0, []
    for action in revealing(campaign.position):
        if not campaign.do_quietly(action):
            return
        revealed += isinstance(action, RevealOrder | HandBackOrder)
        if isinstance(action, HandBackOrder):
            handed_back.append(f"{campaign.document.timeline.entries[-1].title}.")
    news = f"Revealed {names.counted(revealed, 'order')}."
    if handed_back:
        campaign.warning.emit([news, *handed_back], None)
    else:
        campaign.message.emit(news, None)
