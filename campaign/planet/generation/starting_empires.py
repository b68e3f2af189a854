"""Starting empires: each province is shrunk to the same size, and the rest is left unowned."""

import math
from contextlib import suppress

from campaign.planet.generation.hex_grid import HexGrid
from campaign.planet.generation.provinces import Province
from campaign.planet.generation.seeded_random import AttemptFailed, SeededRandom
from campaign.planet.hexes import Hex

_MOST_DEALS = 8
_TILES_DEALT = 600
"""Small maps are dealt several times and the best is kept, within this budget for a preview."""


def deal(
    provinces: list[Province], hives: list[Hex], size: int, grid: HexGrid, rng: SeededRandom
) -> list[list[Hex]]:
    """A connected territory of `size` tiles in each province, with an enemy on its border."""
    deals = []
    for _ in range(max(1, min(_MOST_DEALS, _TILES_DEALT // sum(map(len, provinces))))):
        attempt = _Deal(provinces, hives, grid, rng)
        with suppress(AttemptFailed):
            attempt.shrink_to(size)
            deals.append(attempt)
    if not deals:
        raise AttemptFailed
    return [sorted(territory) for territory in min(deals, key=_Deal.lack_of_room).territories]


class _Deal:
    def __init__(
        self, provinces: list[Province], hives: list[Hex], grid: HexGrid, rng: SeededRandom
    ) -> None:
        self._lattice, self._chance, self._hives = grid, rng, set(hives)
        self._home = {place: index for index, each in enumerate(provinces) for place in each}
        self.territories = [set(province) - self._hives for province in provinces]

    def shrink_to(self, size: int) -> None:
        for count in range(max(map(len, self.territories)), size, -1):
            for index, territory in enumerate(self.territories):
                if len(territory) == count:
                    self._shrink(index)
        near_hives = self._hives.union(self._lattice.surrounding(self._hives))
        for index, territory in enumerate(self.territories):
            # Two hives in one province can leave it short of tiles, or cut it in two.
            whole = len(territory) == size and self._lattice.connected(territory)
            hive_in_reach = not near_hives.isdisjoint(self._lattice.surrounding(territory))
            if not (whole and hive_in_reach and self._has_enemy(index)):
                raise AttemptFailed

    def lack_of_room(self) -> float:
        """A score that is lowest when every empire, above all the worst off, has room to grow."""
        free = set(self._home).difference(self._hives, *self.territories)
        rooms = (
            len(free.intersection(self._lattice.surrounding(territory)))
            for territory in self.territories
        )
        return math.fsum(1 / (0.1 + room * room) for room in rooms)

    def _shrink(self, index: int) -> None:
        """Remove the least valuable tile that splits no territory and leaves each an enemy."""
        territory = self.territories[index]
        for place in sorted(sorted(territory), key=self._worth):
            affected = {index} | self._enemies(place)
            territory.remove(place)
            if self._lattice.connected(territory) and all(map(self._has_enemy, affected)):
                return
            territory.add(place)
        raise AttemptFailed

    def _has_enemy(self, index: int) -> bool:
        return any(map(self._enemies, self.territories[index]))

    def _enemies(self, place: Hex) -> set[int]:
        return {
            other
            for near in self._lattice.around(place)
            if (other := self._home.get(near)) is not None and near in self.territories[other]
        } - {self._home[place]}

    def _worth(self, place: Hex) -> float:
        """A tile is worth most in the middle of a territory, or as its only way to a hive city.

        It is worth less beside an enemy, so that unowned land lies where both can claim it.
        """
        grid, territory = self._lattice, self.territories[self._home[place]]
        last_way = any(
            near in self._hives and grid.touching(near, territory) == 1
            for near in grid.around(place)
        )
        contested = bool(self._enemies(place))
        own_neighbours = grid.touching(place, territory)
        return own_neighbours + 10 * last_way - 0.7 * contested + self._chance.between(0, 0.8)
