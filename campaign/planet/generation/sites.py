"""Where the hive cities, spaceports and buildings stand."""

from collections import Counter
from itertools import cycle, islice

from campaign.planet.generation.hex_sets import HexGrid
from campaign.planet.generation.options import tuning
from campaign.planet.generation.provinces import Province
from campaign.planet.generation.seeded_random import DeadEnd, SeededRandom
from campaign.planet.hexes import Hex
from campaign.planet.tile import Building

_HIVE_PLANS = 24
_CROWDED = 0.3
"""What a plan loses for each hive, beside the 1 it loses for an empire with two on its border."""
_LEFT_OUT = 3
_PORT_MOVES = 20


def found_hives(provinces: list[Province], lattice: HexGrid, chance: SeededRandom) -> list[Hex]:
    """Hives where provinces meet, so that each has one on its border as nearly as may be."""
    home = {place: index for index, province in enumerate(provinces) for place in province}
    served: dict[Hex, set[int]] = {}
    options: list[list[Hex]] = [[] for _ in provinces]
    for place, index in home.items():
        near = {home[each] for each in lattice.around(place) if each in home}
        if len(near) > 1 and lattice.connected(set(provinces[index]) - {place}):
            served[place] = near
            for each in near:
                options[each].append(place)

    def unevenness(hives: list[Hex]) -> float:
        counts = Counter(index for hive in hives for index in served[hive])
        left_out, doubled = len(provinces) - len(counts), counts.total() - len(counts)
        return _LEFT_OUT * left_out + doubled + _CROWDED * len(hives)

    plans = [_hive_plan(options, served, lattice, chance) for _ in range(_HIVE_PLANS)]
    return sorted(min(plans, key=unevenness))


def _hive_plan(
    options: list[list[Hex]], served: dict[Hex, set[int]], lattice: HexGrid, chance: SeededRandom
) -> list[Hex]:
    """Give a hive to each province that lacks one, starting with those that have least choice."""
    hives: list[Hex] = []
    content: set[int] = set()
    too_near: set[Hex] = set()

    def merit(place: Hex) -> float:
        return len(served[place] - content) - len(served[place] & content) + chance.between(0, 1.5)

    for index in sorted(range(len(options)), key=lambda i: len(options[i]) * chance.between(1, 2)):
        if index not in content and (spots := [s for s in options[index] if s not in too_near]):
            hives.append(max(spots, key=merit))
            content |= served[hives[-1]]
            zone = {hives[-1]}
            for _ in range(tuning().hive_gap - 1):
                zone.update(lattice.rim(zone))
            too_near |= zone
    return hives


def found_spaceports(realms: list[list[Hex]], lattice: HexGrid, chance: SeededRandom) -> list[Hex]:
    """One for each realm, away from the enemy if it can be, and never beside another.

    A small realm may have no such spot left. It then displaces a neighbour's, who chooses again.
    """
    owner = {place: index for index, realm in enumerate(realms) for place in realm}
    ports: set[Hex] = set()

    def exposure(place: Hex) -> int:
        return sum(
            -1 if owner[near] == owner[place] else 3
            for near in lattice.around(place)
            if near in owner
        )

    waiting = list(range(len(realms)))
    for _ in range(_PORT_MOVES * len(realms)):
        spots = chance.shuffled(realms[waiting.pop()])
        clear = [place for place in spots if not lattice.touching(place, ports)]
        port = min(clear, key=exposure, default=spots[0])
        displaced = sorted(ports.intersection(lattice.around(port)))
        waiting += [owner[place] for place in displaced]
        ports.difference_update(displaced)
        ports.add(port)
        if not waiting:
            return sorted(ports, key=owner.__getitem__)
    raise DeadEnd


def build(
    realm: list[Hex], port: Hex, lattice: HexGrid, chance: SeededRandom
) -> dict[Hex, Building]:
    """The same buildings for every realm of this size, with shields where they cover most."""
    kinds = tuning().buildings
    plots = chance.shuffled(place for place in realm if place != port)
    count = min(len(plots), max(len(kinds), round(len(realm) * tuning().built)))
    stock = list(islice(cycle(kinds), count))
    built: dict[Hex, Building] = {}
    exposed = set(realm)
    for _ in range(stock.count(Building.SHIELD_GENERATOR)):
        plot = max(plots, key=lambda place: lattice.touching(place, exposed))
        plots.remove(plot)
        exposed -= {plot, *lattice.around(plot)}
        built[plot] = Building.SHIELD_GENERATOR
    others = [kind for kind in stock if kind is not Building.SHIELD_GENERATOR]
    return built | dict(zip(plots, others, strict=False))
