"""Going to the screen where a player can do what they are owed."""

from campaign.rules.owed import OwedKind
from ui.views.map_selection import MapMode, Selection
from ui.views.owed import OwedItem
from ui.widgets.open_campaign import OpenCampaign


def go_to_owed(campaign: OpenCampaign, owed: OwedItem) -> None:
    if owed.kind is OwedKind.EXPAND:
        campaign.map_wanted.emit(Selection(owed.empire.id, mode=MapMode.EXPAND))
    elif owed.kind is OwedKind.COUNTER_ATTACK:
        campaign.map_wanted.emit(
            Selection(owed.empire.id, None, MapMode.COUNTER_ATTACK, owed.battle)
        )
    elif owed.battle is None or owed.kind is OwedKind.SETTLE_SPOIL:
        campaign.map_wanted.emit(Selection.of_events())
    else:
        campaign.battle_wanted.emit(owed.battle)
