"""What an empire owns, counted as the rules count it."""

from campaign import names
from campaign.battle import Total
from campaign.rules import active_effects
from campaign.rules.effects import EffectKind
from campaign.rules.position import Position


def count(position: Position, empire: int, effect: EffectKind) -> int:
    """How many times an empire has an effect, such as `training` for its bastions."""
    return sum(each.times for each in active_effects.of_empire(position, empire, effect))


def lacks(position: Position, empire: int, effect: EffectKind) -> str:
    """Such as ``needs a spaceport or a hive city, and Gorkaz has neither``."""
    kinds = position.rules.place_kinds
    sources = [names.a(name) for name in kinds.with_effect(effect)]
    if not sources:
        return f"needs a place that allows it, and {position.name_of(empire)} has none"
    none = "neither" if len(sources) == 2 else "none"
    return f"needs {names.listed(sources, 'or')}, and {position.name_of(empire)} has {none}"


def tiles(position: Position, empire: int) -> int:
    return len(position.planet.territory(empire))


def victory_bonus(position: Position, empire: int) -> int:
    """How many more tiles than it has an empire counts toward victory."""
    found = active_effects.of_empire(position, empire, EffectKind.VICTORY)
    return sum(each.effect.number * each.times for each in found)


def power(position: Position, empire: int) -> Total:
    return _total(position, empire, EffectKind.POWER, position.race_of(empire).power)


def manufactorum(position: Position, empire: int) -> Total:
    return _total(position, empire, EffectKind.MANUFACTORUM, position.race_of(empire).manufactorum)


def _total(position: Position, empire: int, effect: EffectKind, grid: str) -> Total:
    buildings, extras = 0, []
    for each in active_effects.of_empire(position, empire, effect):
        if each.effect.uses_grid:
            buildings += each.times
        else:
            extras.append(Total(each.times, each.effect.amount, source=each.source))
    return Total(buildings, grid, extras=tuple(extras))
