"""Totals over the whole campaign, such as how many battles were played or won."""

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


class Results(NamedTuple):
    won: int
    drawn: int
    lost: int


def results(position: Position, empire: int) -> Results:
    """An empire's results. Forfeits and dice-offs count, but a void battle does not."""
    settled = [battle for battle in position.battles_of(empire) if battle.report]
    won = sum(battle.winner is battle.side_of(empire) for battle in settled)
    drawn = sum(battle.winner is None for battle in settled)
    return Results(won, drawn, len(settled) - won - drawn)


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
