"""The panel beside the map: there is one for each thing that can be selected."""

from PySide6.QtWidgets import QWidget

from campaign.planet import Hex
from ui.screens.map.panels import attack, empire, end_turn, events, orders, overview, tile
from ui.views.map_selection import MapMode, Selection
from ui.views.tile_details import TileUse, tile_details, tile_option
from ui.widgets.open_campaign import OpenCampaign


def panel_for(campaign: OpenCampaign, selection: Selection) -> QWidget:
    position = campaign.position
    if selection.mode is MapMode.END_TURN and not position.header.victors:
        return end_turn.panel(campaign)
    if selection.mode is MapMode.EVENTS:
        return events.panel(campaign, selection)
    if selection.mode is MapMode.ORDERS and selection.empire:
        return orders.panel(campaign, selection, position.empires[selection.empire])
    if selection.tile is None:
        if selection.empire is None:
            return overview.panel(campaign)
        return empire.panel(campaign, selection, position.empires[selection.empire])
    return _tile_panel(campaign, selection, selection.tile)


def _tile_panel(campaign: OpenCampaign, selection: Selection, place: Hex) -> QWidget:
    position = campaign.position
    details = tile_details(position, place)
    option = tile_option(position, selection, place)
    match option.use:
        case TileUse.COUNTER_ATTACK if selection.battle:
            return attack.counter_attack(campaign, selection.battle, details, option)
        case TileUse.OPEN_BATTLE if battle := position.open_battle_at(place):
            return attack.declared(campaign, battle)
        case TileUse.BUILD if selection.empire:
            return tile.build(campaign, selection.empire, details, option)
        case TileUse.CLAIM if selection.empire:
            return tile.claim(campaign, selection.empire, details, option)
        case TileUse.ATTACK if selection.empire:
            strike = selection.mode is MapMode.PLANETSTRIKE
            return attack.AttackPanel(campaign, selection.empire, details, option, strike=strike)
    return tile.facts(campaign, details, option)
