"""The panel beside the map: one for each thing that can be chosen."""

from PySide6.QtWidgets import QWidget

from ui.screens.map.panels import attack, empire, end_turn, overview, tile
from ui.views.map_selection import MapMode, Selection
from ui.widgets.open_campaign import OpenCampaign


def panel_for(campaign: OpenCampaign, focus: Selection) -> QWidget:
    position = campaign.position
    if focus.aim is MapMode.END_TURN and not position.header.victors:
        return end_turn.panel(campaign)
    if focus.tile is None:
        if focus.empire is None:
            return overview.panel(campaign)
        return empire.panel(campaign, focus, position.empires[focus.empire])
    chosen = position.planet[focus.tile]
    if focus.empire is not None and focus.battle is not None:
        return attack.counter_attack(campaign, focus.battle, chosen)
    if battle := position.open_battle_at(chosen.hex):
        return attack.declared(campaign, battle)
    if focus.empire is None or chosen.is_water:
        return tile.facts(campaign, chosen)
    if chosen.owner == focus.empire:
        return tile.build(campaign, focus.empire, chosen)
    if chosen.owner is None and not chosen.is_hive:
        return tile.claim(campaign, focus.empire, chosen)
    return attack.AttackPanel(
        campaign, focus.empire, chosen, strike=focus.aim is MapMode.PLANETSTRIKE
    )
