"""The panel in which an empire moves its armies, and sees and changes its sealed orders."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QWidget

from campaign.planet import Hex
from campaign.play.actions import (
    Action,
    FinishMoving,
    MoveArmy,
    PlaceArmy,
    SealAttack,
    TakeBackOrder,
)
from campaign.play.actions.sealed_orders import sealed_if_need_be
from campaign.rules.empire import Empire
from ui.views.map_selection import Selection
from ui.views.marching import OwnArmy, OwnOrder, OwnOrders
from ui.views.targets import attack_options
from ui.widgets.buttons import Button, CardButton
from ui.widgets.emblem import Emblem
from ui.widgets.layouts import card, column, grow, row, section
from ui.widgets.open_campaign import OpenCampaign
from ui.widgets.side_panel import side_panel
from ui.widgets.text import Name, Prose, Text, hint

_SECRET = "Only this empire's player should be looking. Press Done to hide these orders."
_HOW = "Drag a counter to a lit tile, or choose the tile and press Enter."


def panel(campaign: OpenCampaign, selection: Selection, empire: Empire) -> QWidget:
    own = OwnOrders.of(campaign.position, empire.id)
    chosen = own.army(selection.counter)
    armies = [_army(campaign, selection, army, chosen=army is chosen) for army in own.armies]
    orders = [_order(campaign, empire.id, order) for order in own.orders]
    attacks = _attacks(campaign, own) if own.sealed and own.armies else []
    finish = Button(
        "Finish moving",
        partial(_move, campaign, empire.id, FinishMoving(empire.id)),
        about="This empire's other armies stay where they are in this turn.",
    )
    done = Button("Done", lambda: campaign.map_wanted.emit(Selection()))
    return side_panel(
        empire.name,
        own.sentence,
        card(Prose(_SECRET, "small", "accent")) if own.sealed else None,
        section("Armies", *armies, hint(_HOW) if own.may_move else None) if armies else None,
        section("Attacks", *attacks) if attacks else None,
        section("Sealed orders", *orders or [hint("None yet.")]) if own.sealed or orders else None,
        badge=Emblem(empire, 38),
        foot=column(
            *(_choices(campaign, empire.id, chosen, selection.tile) if chosen else ()),
            row(grow(finish) if own.may_finish else None, grow(done), gap=6),
            gap=6,
        ),
        name="orders",
    )


def _army(campaign: OpenCampaign, selection: Selection, army: OwnArmy, *, chosen: bool) -> QWidget:
    content = column(
        row(
            grow(Name(army.name, "strong")), Text(f"{army.leader} · {army.tile}", "small", "muted")
        ),
        Name(army.state, "small"),
        gap=2,
        margin=(10, 7),
    )
    choose = partial(campaign.map_wanted.emit, replace(selection, counter=army.id, tile=None))
    return CardButton(army.name, content, choose, chosen=chosen)


def _choices(
    campaign: OpenCampaign, empire: int, army: OwnArmy, place: Hex | None
) -> list[QWidget | None]:
    """What the chosen army can do now, given the tile that is chosen."""
    position = campaign.position
    put = None
    if place and not (placing := PlaceArmy(army.id, place)).refusal(position):
        about = "As the organiser, put the army there. This uses no move, and is not secret."
        put = Button(f"Put it on {place}", partial(campaign.do, placing), "quiet", about=about)
    if army.roll:
        keep = partial(campaign.map_wanted.emit, Selection.of_army(empire, army.id, place))
        return [put, campaign.roll_box("Roll the move", army.roll, keep)]
    if not army.reach:
        return [put]
    moves = army.moves_to(position, place or army.tile)
    if place and not moves:
        refusal = sealed_if_need_be(position, MoveArmy(army.id, place)).refusal(position)
        return [Prose(refusal or "", "small", "bad"), put]
    buttons = (
        Button(
            move.label,
            partial(_move, campaign, empire, move.action),
            "primary" if place and move is moves[0] else "plain",
            icon="planetstrike" if move.launch else "march",
        )
        for move in moves
    )
    return [row(*map(grow, buttons), gap=6)]


def _move(campaign: OpenCampaign, empire: int, action: Action) -> None:
    if campaign.do(action):
        campaign.map_wanted.emit(Selection.after_move(campaign.position, empire))


def _attacks(campaign: OpenCampaign, own: OwnOrders) -> list[QWidget]:
    """The attacks that its armies can make from where they will be."""
    return [
        Button(
            f"Seal an attack on {each.attack.tile}",
            partial(
                campaign.do, SealAttack(own.empire, each.attack.tile, each.attack.planetstrike)
            ),
            icon="planetstrike" if each.attack.planetstrike else "attack",
            about=each.sentence,
        )
        for each in attack_options(own.plan.at_war, own.empire)
    ]


def _order(campaign: OpenCampaign, empire: int, order: OwnOrder) -> QWidget:
    take_back = Button(
        "Take back",
        partial(campaign.do, TakeBackOrder(empire, order.id)),
        name=f"Take back: {order.sentence}",
        compact=True,
    )
    ending = take_back if order.waiting else Text("Handed back", "small", "muted")
    return card(
        row(grow(Prose(order.sentence, "small")), ending),
        Prose(order.problem, "small", "bad") if order.problem else None,
    )
