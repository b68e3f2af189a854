"""Going to the screen where a player can do what they are owed."""

from campaign.rules.owed import Owed, OwedKind
from ui.views.map_selection import MapMode, Selection
from ui.widgets.open_campaign import OpenCampaign


def go_to_owed(campaign: OpenCampaign, due: Owed) -> None:
    """Go to where something that is due can be done."""
    if due.privilege is OwedKind.EXPAND:
        campaign.map_wanted.emit(Selection(due.empire, aim=MapMode.EXPAND))
    elif due.privilege is OwedKind.COUNTER_ATTACK:
        campaign.map_wanted.emit(
            Selection(due.empire, aim=MapMode.COUNTER_ATTACK, battle=due.battle)
        )
    else:
        campaign.battle_wanted.emit(due.battle)
