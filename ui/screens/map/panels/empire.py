"""The panel for a chosen empire: what it can do now, and what it holds."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QWidget

from campaign.rules.empire import Empire
from ui.views import people, targets
from ui.views.empire_holdings import Holdings, empire_holdings
from ui.views.map_selection import MapMode, Selection
from ui.views.owed import owed_items
from ui.views.punctuation import dotted
from ui.views.table_results import Events
from ui.widgets.buttons import Button, Choice
from ui.widgets.emblem import Emblem
from ui.widgets.event_cards import result_card
from ui.widgets.layouts import card, grid, grow, row, section
from ui.widgets.open_campaign import OpenCampaign
from ui.widgets.owed_list import owed_line
from ui.widgets.side_panel import side_panel
from ui.widgets.text import RIGHT, Icon, Prose, Text, hint

_GUIDANCE = {
    MapMode.GROUND: "Click a lit tile. The best few show the chance that a win captures them. "
    "Point at any other to see its chance.",
    MapMode.PLANETSTRIKE: f"Click any marked tile. {targets.PLANETSTRIKE_TERMS}",
    MapMode.EXPAND: "Click a tile marked Claim, or one of your own to build on it.",
    MapMode.COUNTER_ATTACK: "Counter-attack: click one of the attacker's lit tiles to roll for it.",
}
_MARCHING_GUIDANCE = _GUIDANCE | {
    MapMode.EXPAND: "Armies claim and build where they stand. Click a marked tile. "
    "A new building replaces any that is there."
}


def panel(campaign: OpenCampaign, selection: Selection, empire: Empire) -> QWidget:
    position = campaign.position
    modes = Choice(
        {
            MapMode.GROUND: Button("Attack", icon="attack"),
            MapMode.PLANETSTRIKE: Button("Planetstrike", icon="planetstrike"),
            MapMode.EXPAND: Button("Expand", icon="flag"),
        },
        selection.mode,
        lambda mode: campaign.map_wanted.emit(replace(selection, mode=mode, battle=None)),
    )
    for button in modes.buttons.values():
        button.setProperty("compact", True)
    obstacle = targets.obstacle(position, empire.id, selection.mode)
    guidance = _MARCHING_GUIDANCE if position.settings.marching else _GUIDANCE
    attacking = selection.mode.is_attack and not obstacle
    earned = [owed_line(campaign, owed) for owed in owed_items(position) if owed.empire == empire]
    lasting = [result_card(campaign, e) for e in Events.of(position).of_empire(empire.id).in_force]
    return side_panel(
        empire.name,
        dotted(people.race(empire), empire.player, empire.team, people.absence(empire)),
        _orders(campaign, empire.id),
        modes,
        card(
            Text(targets.attacks_left(position, empire.id), "strong") if attacking else None,
            Prose(obstacle, tone="bad") if obstacle else hint(guidance[selection.mode]),
        ),
        section("Still owed", card(*earned, gap=3)) if earned else None,
        section("In force", *lasting) if lasting else None,
        section("Holdings", _holdings(empire_holdings(position, empire.id))),
        Button("Armies and veterans", lambda: campaign.army_wanted.emit(empire.id), icon="veteran"),
        badge=Emblem(empire, 38),
    )


def _orders(campaign: OpenCampaign, empire: int) -> QWidget | None:
    settings = campaign.position.settings
    show = partial(campaign.map_wanted.emit, Selection(empire, mode=MapMode.ORDERS))
    if settings.sealed_orders:
        about = "Only this empire's player should be looking."
        return Button("Open its sealed orders", show, icon="sealed", about=about)
    return Button("Move its armies", show, icon="march") if settings.marching else None


def _holdings(holdings: Holdings) -> QWidget:
    rows = (
        [row(Icon(icon), grow(Text(name))), Text(amount, "strong", align=RIGHT)]
        for icon, name, amount in holdings.rows
    )
    return card(grid(rows), hint(holdings.note) if holdings.note else None)
