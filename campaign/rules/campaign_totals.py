"""Figures for the campaign as a whole, such as how many battles were played."""

from typing import NamedTuple

from campaign.rules.battle_counts import count_battles
from campaign.rules.position import Position
from campaign.rules.records import Status


class CampaignTotals(NamedTuple):
    battles_played: int
    """A forfeit or a dice-off is not a battle that was played."""
    tiles_captured: int
    """Both attacks and counter-attacks count."""
    most_games: int
    played_most: tuple[int, ...]
    """The empires that played `most_games`."""


def totals(position: Position) -> CampaignTotals:
    battles = position.battles.values()
    countered = sum(bool(b.counter_attack and b.counter_attack.roll.success) for b in battles)
    games = {empire: count_battles(position, empire).played for empire in position.empires}
    most = max(games.values(), default=0)
    return CampaignTotals(
        battles_played=sum(battle.status is Status.PLAYED for battle in battles),
        tiles_captured=sum(battle.captured for battle in battles) + countered,
        most_games=most,
        played_most=tuple(empire for empire, played in games.items() if played == most),
    )
