"""The figures of a forecast, added up from the records of its campaigns."""

from collections import defaultdict
from typing import Final

from campaign.battle import Mission
from campaign.forecast.estimates import Average
from campaign.forecast.simulation import Record

FAR_BEHIND: Final = 4
"""A player who trails the leader by more tiles than this is far behind."""


class Tally:
    def __init__(self, checkpoint: int) -> None:
        """The race is looked at after `checkpoint` simulated turns, or at its end if sooner."""
        self._checkpoint = checkpoint
        self.runs = 0
        self.wins = defaultdict[int, Average](Average)
        self.final_tiles = defaultdict[int, Average](Average)
        self.games = Average()
        self.missions = {mission: Average() for mission in Mission}
        self.planetstrikes = Average()
        self.on_a_border = Average()
        self.change_the_map = Average()
        self.far_behind = Average()
        self.leader_wins = Average()
        self.gap = defaultdict[int, Average](Average)
        """How many tiles the last player is behind the first, after each simulated turn."""
        self.nights_short_of_a_game = Average()
        self.wins_from_home = Average()
        """The caller adds to this, from campaigns in which one empire never turns up."""

    def add(self, record: Record) -> None:
        self.runs += 1
        for empire, tiles in record.tiles[-1].items():
            self.wins[empire].add(record.wins.get(empire, 0))
            self.final_tiles[empire].add(tiles)
        self._add_games(record)
        self._add_race(record)
        self.nights_short_of_a_game.add(record.nights_short_of_a_game, len(record.tiles))

    def _add_games(self, record: Record) -> None:
        games = record.missions.total()
        self.games.add(games)
        for mission, share in self.missions.items():
            share.add(record.missions[mission], games)
        self.planetstrikes.add(record.planetstrikes, games)
        self.on_a_border.add(record.on_a_border, games)
        self.change_the_map.add(record.changed_the_map, games)

    def _add_race(self, record: Record) -> None:
        for turn, tiles in enumerate(record.tiles):
            self.gap[turn].add(max(tiles.values()) - min(tiles.values()))
        turn = min(self._checkpoint, len(record.tiles)) - 1
        sizes = record.tiles[turn].values()
        self.far_behind.add(sum(max(sizes) - size > FAR_BEHIND for size in sizes), len(sizes))
        self.leader_wins.add(
            sum(share * record.victors.get(side, 0) for side, share in record.leaders[turn].items())
        )
