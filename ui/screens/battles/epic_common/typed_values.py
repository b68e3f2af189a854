"""What has been typed into a battle's tools. It outlasts a rebuilt page, and is never saved."""

from collections.abc import Callable
from typing import TypeVar

from ui.screens.battles.open_battle import OpenBattle

T = TypeVar("T")


def kept(battle: OpenBattle, tool: str, blank: Callable[[], T]) -> T:
    """The same value each time, for one tool of one battle, while its campaign is open."""
    return battle.campaign.kept((battle.record.id, tool), blank)
