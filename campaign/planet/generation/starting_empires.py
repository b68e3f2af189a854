"""Starting empires: each province gives up the same number of tiles, and keeps the rest."""

import math
from contextlib import suppress

from campaign.planet.generation.hex_sets import HexGrid
from campaign.planet.generation.provinces import Province
from campaign.planet.generation.seeded_random import DeadEnd, SeededRandom
from campaign.planet.hexes import Hex

_MOST_DEALS = 8
_TILES_DEALT = 600
"""Small maps are dealt several times and the best is kept, within this budget for a preview."""


def deal(
    provinces: list[Province], hives: list[Hex], size: int, lattice: HexGrid, chance: SeededRandom
) -> list[list[Hex]]:
    """A connected realm of `size` tiles in each province, with an enemy on its border."""
    deals = []
    for _ in range(max(1, min(_MOST_DEALS, _TILES_DEALT // sum(map(len, provinces))))):
        attempt = _Deal(provinces, hives, lattice, chance)
        with suppress(DeadEnd):
            attempt.shrink_to(size)
            deals.append(attempt)
    if not deals:
        raise DeadEnd
    return [sorted(realm) for realm in min(deals, key=_Deal.crampedness).realms]


class _Deal:
    def __init__(
        self, provinces: list[Province], hives: list[Hex], lattice: HexGrid, chance: SeededRandom
    ) -> None:
        self._lattice, self._chance, self._hives = lattice, chance, set(hives)
        self._home = {place: index for index, each in enumerate(provinces) for place in each}
        self.realms = [set(province) - self._hives for province in provinces]

    def shrink_to(self, size: int) -> None:
        for count in range(max(map(len, self.realms)), size, -1):
            for index, realm in enumerate(self.realms):
                if len(realm) == count:
                    self._shrink(index)
        near_hives = self._hives.union(self._lattice.rim(self._hives))
        for index, realm in enumerate(self.realms):
            # Two hives in one province can leave it short of tiles, or cut it in two.
            whole = len(realm) == size and self._lattice.connected(realm)
            hive_in_reach = not near_hives.isdisjoint(self._lattice.rim(realm))
            if not (whole and hive_in_reach and self._has_enemy(index)):
                raise DeadEnd

    def crampedness(self) -> float:
        """Least where every realm has many tiles to claim. The worst off count for most."""
        free = set(self._home).difference(self._hives, *self.realms)
        rooms = (len(free.intersection(self._lattice.rim(realm))) for realm in self.realms)
        return math.fsum(1 / (0.1 + room * room) for room in rooms)

    def _shrink(self, index: int) -> None:
        """Give up the tile that is best spared, of those that break no promise."""
        realm = self.realms[index]
        for place in sorted(sorted(realm), key=self._worth):
            affected = {index} | self._enemies(place)
            realm.remove(place)
            if self._lattice.connected(realm) and all(map(self._has_enemy, affected)):
                return
            realm.add(place)
        raise DeadEnd

    def _has_enemy(self, index: int) -> bool:
        return any(map(self._enemies, self.realms[index]))

    def _enemies(self, place: Hex) -> set[int]:
        return {
            other
            for near in self._lattice.around(place)
            if (other := self._home.get(near)) is not None and near in self.realms[other]
        } - {self._home[place]}

    def _worth(self, place: Hex) -> float:
        """High for the heart of a realm and for its last way to a hive.

        Low beside an enemy, so that the land left free is worth a race.
        """
        lattice, realm = self._lattice, self.realms[self._home[place]]
        last_way = any(
            near in self._hives and lattice.touching(near, realm) == 1
            for near in lattice.around(place)
        )
        contested = bool(self._enemies(place))
        heart = lattice.touching(place, realm)
        return heart + 10 * last_way - 0.7 * contested + self._chance.between(0, 0.8)
