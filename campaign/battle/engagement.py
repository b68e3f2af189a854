"""The 40k rule function that scripts may import. The rules are in `forty_k`."""

from campaign.battle.forty_k.engagement import Result, result

__all__ = ["Result", "result"]
