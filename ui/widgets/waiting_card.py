"""The cards that move the turn on: whose move it is, the sealed orders, and who can attack."""

from functools import partial

from PySide6.QtWidgets import QWidget

from campaign import names
from campaign.play.actions import EndMovement, HandBackOrder, RevealOrder
from campaign.play.actions.sealed_orders import revealing
from campaign.rules import sealed_orders
from ui.views import armies_at_war
from ui.views.map_selection import MapMode, Selection
from ui.views.marching import Waiting
from ui.widgets.buttons import Button
from ui.widgets.layouts import STRETCH, card, grow, row
from ui.widgets.open_campaign import OpenCampaign
from ui.widgets.text import Icon, Prose, Text, hint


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


def attacks_card(campaign: OpenCampaign) -> QWidget | None:
    """The armies that can attack now, and those that can only face each other."""
    ready = [
        row(
            grow(Prose(each.sentence, "small")),
            Button(
                "Attack",
                partial(campaign.map_wanted.emit, Selection(each.empire, each.tile)),
                name=f"Attack {each.tile} with {campaign.position.name_of(each.empire)}",
                compact=True,
            ),
        )
        for each in armies_at_war.ready_attacks(campaign.position)
    ]
    standoffs = [hint(each) for each in armies_at_war.standoffs(campaign.position)]
    if not (ready or standoffs):
        return None
    title = Text("Armies can attack" if ready else "Armies face each other", "strong")
    return card(row(Icon("attack"), grow(title)), *ready, *standoffs)


def _reveal(campaign: OpenCampaign) -> None:
    revealed, handed_back = 0, []
    for action in revealing(campaign.position):
        if not campaign.do_quietly(action):
            return
        revealed += isinstance(action, RevealOrder | HandBackOrder)
        if isinstance(action, HandBackOrder):
            handed_back.append(f"{campaign.document.timeline.entries[-1].title}.")
    news = f"Revealed {names.counted(revealed, 'order')}."
    if revealed > 1:
        news += " Undo takes them back one at a time."
    if handed_back:
        campaign.warning.emit([news, *handed_back], None)
    else:
        campaign.message.emit(news, None)
