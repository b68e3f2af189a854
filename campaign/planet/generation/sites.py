"""Where the hive cities, spaceports and buildings stand."""

from collections import Counter
from itertools import cycle, islice

from campaign.planet.generation.hex_grid import HexGrid
from campaign.planet.generation.options import tuning
from campaign.planet.generation.provinces import Province
from campaign.planet.generation.seeded_random import AttemptFailed, SeededRandom
from campaign.planet.hexes import Hex

_HIVE_PLANS = 24
_HIVE_PENALTY = 0.3
"""A plan's penalty for each hive city. A province that borders two of them costs 1."""
_NO_HIVE_PENALTY = 3
"""A plan's penalty for a province that borders no hive city."""
_PORT_MOVES = 20


def place_hives(provinces: list[Province], grid: HexGrid, rng: SeededRandom) -> list[Hex]:
    """Put hive cities where provinces meet, so that if possible each borders exactly one."""
    home = {place: index for index, province in enumerate(provinces) for place in province}
    served: dict[Hex, set[int]] = {}
    options: list[list[Hex]] = [[] for _ in provinces]
    for place, index in home.items():
        near = {home[each] for each in grid.around(place) if each in home}
        if len(near) > 1 and grid.connected(set(provinces[index]) - {place}):
            served[place] = near
            for each in near:
                options[each].append(place)

    def unevenness(hives: list[Hex]) -> float:
        counts = Counter(index for hive in hives for index in served[hive])
        left_out, doubled = len(provinces) - len(counts), counts.total() - len(counts)
        return _NO_HIVE_PENALTY * left_out + doubled + _HIVE_PENALTY * len(hives)

    plans = [_hive_plan(options, served, grid, rng) for _ in range(_HIVE_PLANS)]
    return sorted(min(plans, key=unevenness))


def _hive_plan(
    options: list[list[Hex]], served: dict[Hex, set[int]], grid: HexGrid, rng: SeededRandom
) -> list[Hex]:
    """Give a hive to each province that lacks one, starting with those that have least choice."""
    hives: list[Hex] = []
    with_hive: set[int] = set()
    too_near: set[Hex] = set()

    def merit(place: Hex) -> float:
        return len(served[place] - with_hive) - len(served[place] & with_hive) + rng.between(0, 1.5)

    for index in sorted(range(len(options)), key=lambda i: len(options[i]) * rng.between(1, 2)):
        if index not in with_hive and (spots := [s for s in options[index] if s not in too_near]):
            hives.append(max(spots, key=merit))
            with_hive |= served[hives[-1]]
            zone = {hives[-1]}
            for _ in range(tuning().hive_gap - 1):
                zone.update(grid.surrounding(zone))
            too_near |= zone
    return hives


def place_spaceports(territories: list[list[Hex]], grid: HexGrid, rng: SeededRandom) -> list[Hex]:
    """Give each territory a spaceport, away from enemies if possible and never beside another.

    If a small territory has no such tile, its neighbour's spaceport is placed again.
    """
    owner = {place: index for index, territory in enumerate(territories) for place in territory}
    ports: set[Hex] = set()

    def exposure(place: Hex) -> int:
        return sum(
            -1 if owner[near] == owner[place] else 3 for near in grid.around(place) if near in owner
        )

    waiting = list(range(len(territories)))
    for _ in range(_PORT_MOVES * len(territories)):
        spots = rng.shuffled(territories[waiting.pop()])
        clear = [place for place in spots if not grid.touching(place, ports)]
        port = min(clear, key=exposure, default=spots[0])
        displaced = sorted(ports.intersection(grid.around(port)))
        waiting += [owner[place] for place in displaced]
        ports.difference_update(displaced)
        ports.add(port)
        if not waiting:
            return sorted(ports, key=owner.__getitem__)
    raise AttemptFailed


def place_buildings(
    territory: list[Hex], port: Hex, grid: HexGrid, rng: SeededRandom
) -> dict[Hex, str]:
    """Territories of one size get the same buildings. Shields go where they cover most."""
    kinds, shield = tuning().buildings, tuning().shield
    plots = rng.shuffled(place for place in territory if place != port)
    count = min(len(plots), max(len(kinds), round(len(territory) * tuning().built)))
    stock = list(islice(cycle(kinds), count))
    built: dict[Hex, str] = {}
    exposed = set(territory)
    for _ in range(stock.count(shield)):
        plot = max(plots, key=lambda place: grid.touching(place, exposed))
        plots.remove(plot)
        exposed -= {plot, *grid.around(plot)}
        built[plot] = shield
    others = [kind for kind in stock if kind != shield]
    return built | dict(zip(plots, others, strict=False))
