"""Whether empires start evenly, judged from a forecast, and what sets one apart."""

import math
from collections.abc import Callable, Iterator
from enum import Enum, auto
from statistics import median
from typing import Final, NamedTuple

from campaign.battle import Total
from campaign.dice import Dice
from campaign.forecast.estimates import Estimate
from campaign.forecast.forecast import Forecast
from campaign.rules import active_effects, holdings, victory
from campaign.rules.effects import EffectKind
from campaign.rules.position import Position

_MUCH: Final = 1.5
"""A start is much better or worse if its chance is this many times an even share, or that part."""
_STANDARD_ERRORS: Final = 3
"""Every empire is tested, so each test is stricter than a margin of error."""
_WINS_TO_JUDGE_BY: Final = 5
"""Until an even share is this many campaigns, a lucky run would pass that test too often."""


class Asset(Enum):
    """What an empire may have more or less of at the start, with the weightiest first."""

    TILES = auto()
    ROOM = auto()
    """Unowned tiles beside it, which it can claim."""
    MANUFACTORUM = auto()
    LAUNCH = auto()
    SHIELDS = auto()
    POWER = auto()
    FORTRESSES = auto()
    NEIGHBOURS = auto()


class Cause(NamedTuple):
    asset: Asset
    has: float
    usual: float
    """The median of the empires that it is compared with."""


class UnevenStart(NamedTuple):
    empire: int
    chance: Estimate
    even_share: float
    causes: tuple[Cause, ...]

    @property
    def is_better(self) -> bool:
        return self.chance.value > self.even_share


def uneven_starts(forecast: Forecast) -> Iterator[UnevenStart]:
    """The empires whose chance of winning is far from an even share, beyond doubt."""
    position, tally = forecast.start, forecast.tally
    sides = victory.contenders(position)
    if tally.runs < _WINS_TO_JUDGE_BY * len(sides):
        return
    for side in sides:
        even = 1 / len(sides) / len(side.empires)
        doubt = _STANDARD_ERRORS * math.sqrt(even * (1 - even) / tally.runs)
        for empire in side.empires:
            chance = tally.wins[empire].estimate()
            if abs(chance.value - even) > doubt and not even / _MUCH < chance.value < even * _MUCH:
                causes = _causes(position, empire, better=chance.value > even)
                yield UnevenStart(empire, chance, even, tuple(causes))


def uneven_sizes(position: Position) -> Iterator[tuple[int, Cause]]:
    """The empires with far more or fewer tiles than is usual, whatever their chances."""
    tiles = {
        empire: holdings.tiles(position, empire)
        for side in victory.contenders(position)
        for empire in side.empires
    }
    usual = median(tiles.values())
    for empire, has in tiles.items():
        if has != usual and not usual / _MUCH < has < usual * _MUCH:
            yield empire, Cause(Asset.TILES, has, usual)


def unevenness(forecast: Forecast) -> Estimate:
    """How many more tiles the best start ends with than the worst, on average.

    Chances of winning would need many more campaigns to tell two maps apart.
    """
    ends = [each.estimate() for each in forecast.tally.final_tiles.values()]
    best, worst = max(ends), min(ends)
    return Estimate(best.value - worst.value, math.hypot(best.margin, worst.margin))


def _causes(position: Position, empire: int, *, better: bool) -> Iterator[Cause]:
    others = [
        each for side in victory.contenders(position) for each in side.empires if each != empire
    ]
    for asset, measure in _MEASURES.items():
        has, usual = measure(position, empire), median(measure(position, each) for each in others)
        if has > usual if better else has < usual:
            yield Cause(asset, has, usual)


def _room(position: Position, empire: int) -> int:
    free = (tile for tile in position.planet.frontier(empire) if tile.owner is None)
    return sum(not (tile.is_water or active_effects.fortress(position, tile)) for tile in free)


def _mean(total: Total) -> float:
    return sum(part.buildings * Dice.parse(part.each).mean for part in total.parts)


_MEASURES: Final[dict[Asset, Callable[[Position, int], float]]] = {
    Asset.TILES: holdings.tiles,
    Asset.ROOM: _room,
    Asset.MANUFACTORUM: lambda at, empire: _mean(holdings.manufactorum(at, empire)),
    Asset.LAUNCH: lambda at, empire: holdings.count(at, empire, EffectKind.LAUNCH),
    Asset.SHIELDS: lambda at, empire: holdings.count(at, empire, EffectKind.SHIELD),
    Asset.POWER: lambda at, empire: _mean(holdings.power(at, empire)),
    Asset.FORTRESSES: lambda at, empire: holdings.count(at, empire, EffectKind.FORTRESS),
    Asset.NEIGHBOURS: lambda at, empire: len(at.planet.neighbouring_empires(empire)),
}
