"""Dividing the land into equal provinces, one for each player, to make the start fair."""

from campaign.planet.generation.hex_grid import HexGrid
from campaign.planet.generation.seeded_random import AttemptFailed, SeededRandom
from campaign.planet.hexes import Hex

Province = list[Hex]

_CUT_DIRECTIONS = ((1, 0), (0.87, 0.5), (0.5, 0.87), (0, 1), (-0.5, 0.87), (-0.87, 0.5))
_CUTS_TRIED = 3
_MOST_SPREAD = 0.75
"""The most that a province may spread, over its size squared. A round one has about 0.41."""
_SLACK = 4
"""Lets four tiles lie in a row, since the smallest provinces have few shapes to choose from."""


def divide(land: list[Hex], size: int, grid: HexGrid, rng: SeededRandom) -> list[Province]:
    """Connected, compact provinces of `size` tiles, made by halving the land again and again."""
    if len(land) == size:
        if grid.spread(land) > _MOST_SPREAD * size * size + _SLACK:
            raise AttemptFailed
        return [sorted(land)]
    tried = 0
    for near, far in _cuts(land, size, grid, rng):
        if grid.connected(near) and grid.connected(far):
            try:
                return divide(near, size, grid, rng) + divide(far, size, grid, rng)
            except AttemptFailed:
                tried += 1
                if tried == _CUTS_TRIED:
                    break
    raise AttemptFailed


def _cuts(
    land: list[Hex], size: int, grid: HexGrid, rng: SeededRandom
) -> list[tuple[list[Hex], list[Hex]]]:
    """Straight cuts with whole provinces on each side. Those that leave rounder parts are first."""
    count = len(land) // size
    cuts = []
    for across, down in _CUT_DIRECTIONS:
        tilt = rng.between(-0.2, 0.2)
        along = {
            place: x * (across - tilt * down) + y * (down + tilt * across)
            for place, (x, y) in zip(land, map(grid.centre, land), strict=True)
        }
        row = sorted(land, key=along.__getitem__)
        for share in sorted({count // 2, (count + 1) // 2}):
            cuts.append((row[: share * size], row[share * size :]))
    return sorted(cuts, key=lambda cut: grid.spread(cut[0]) + grid.spread(cut[1]))
