"""Cutting land into equal provinces, one for each player. All that is fair follows from these."""

from campaign.planet.generation.hex_sets import HexGrid
from campaign.planet.generation.seeded_random import DeadEnd, SeededRandom
from campaign.planet.hexes import Hex

Province = list[Hex]

_BEARINGS = ((1, 0), (0.87, 0.5), (0.5, 0.87), (0, 1), (-0.5, 0.87), (-0.87, 0.5))
_CUTS_TRIED = 3
_MOST_SPRAWL = 0.75
"""For each tile squared. A round clump has about 0.41."""
_SLACK = 4
"""Lets four tiles lie in a row, since the smallest provinces have few shapes to choose from."""


def divide(land: list[Hex], size: int, lattice: HexGrid, chance: SeededRandom) -> list[Province]:
    """Connected, compact provinces of `size` tiles, made by halving the land again and again."""
    if len(land) == size:
        if lattice.sprawl(land) > _MOST_SPRAWL * size * size + _SLACK:
            raise DeadEnd
        return [sorted(land)]
    tried = 0
    for near, far in _cuts(land, size, lattice, chance):
        if lattice.connected(near) and lattice.connected(far):
            try:
                return divide(near, size, lattice, chance) + divide(far, size, lattice, chance)
            except DeadEnd:
                tried += 1
                if tried == _CUTS_TRIED:
                    break
    raise DeadEnd


def _cuts(
    land: list[Hex], size: int, lattice: HexGrid, chance: SeededRandom
) -> list[tuple[list[Hex], list[Hex]]]:
    """Straight cuts with whole provinces on each side. Those that leave rounder parts are first."""
    count = len(land) // size
    cuts = []
    for across, down in _BEARINGS:
        tilt = chance.between(-0.2, 0.2)
        along = {
            place: x * (across - tilt * down) + y * (down + tilt * across)
            for place, (x, y) in zip(land, map(lattice.centre, land), strict=True)
        }
        row = sorted(land, key=along.__getitem__)
        for share in sorted({count // 2, (count + 1) // 2}):
            cuts.append((row[: share * size], row[share * size :]))
    return sorted(cuts, key=lambda cut: lattice.sprawl(cut[0]) + lattice.sprawl(cut[1]))
