"""The firepower and blast markers of an artillery attack. It needs no campaign and no game."""

from bisect import bisect_right
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from campaign import names, shipped_tables
from campaign.battle.rule_data.epic_40000 import ArtilleryRules
from campaign.errors import Illegal, Invalid
from campaign.value import Value


class Sight(StrEnum):
    """Who can see the target. If both the firers and an observer can, it counts as `OWN`."""

    OWN = "own"
    OBSERVER = "observer"
    NONE = "none"


class Fire(StrEnum):
    DIRECT = "direct fire"
    INDIRECT = "indirect fire"
    MAP = "map fire"


class ArtilleryAttack(NamedTuple):
    firepower: int
    blast_markers: int
    """The number of blast markers placed on the target."""
    needs_hit: bool
    """Whether the blast marker is placed only if something is hit."""
    fire: Fire
    working: tuple[str, ...]

    @property
    def markers(self) -> str:
        placed = names.counted(self.blast_markers, "blast marker")
        return f"{placed} if anything hits" if self.needs_hit else placed


def artillery_fire(
    firepower: int,
    blast_markers: int,
    printed_range: float,
    distance: float,
    sight: Sight | str,
    rules: ArtilleryRules | None = None,
) -> ArtilleryAttack:
    """Work out an artillery attack, or refuse one that is out of range.

    `blast_markers` are those on the firers. Without `rules`, the standard rules are used.

    >>> artillery_fire(27, 5, printed_range=30, distance=50, sight="observer")[:2]
    (11, 3)
    """
    rules, sight = rules or _standard(), names.find(sight, Sight, "sight")
    if not (firepower >= 1 and printed_range > 0):
        raise Invalid("Artillery needs a firepower and a printed range above 0.")
    if not (blast_markers >= 0 and distance >= 0):
        raise Invalid("Neither blast markers nor a distance can be less than 0.")
    if distance > (reach := printed_range * rules.range_multiple):
        raise Illegal(
            f"The target is out of range at {distance:g} cm: artillery reaches "
            f"{rules.range_multiple} × its printed {printed_range:g} cm, which is {reach:g} cm."
        )
    fire, divisor, why = _row(rules, sight, near=distance <= printed_range)
    exact = (firepower - blast_markers) // divisor
    arithmetic = f"{firepower} FP − {names.counted(blast_markers, 'blast marker')}"
    if divisor > 1:
        arithmetic = f"({arithmetic}) ÷ {divisor}, rounded down,"
    floor = ", but firepower never falls below 1" if exact < 1 else ""
    working = (
        f"{fire.capitalize()}: {why}.",
        f"{arithmetic} is {max(0, exact)}{floor}.",
        f"The target's blast markers go by the full {firepower} FP.",
    )
    return ArtilleryAttack(max(1, exact), *markers_for(firepower, rules), fire, working)


def markers_for(firepower: int, rules: ArtilleryRules) -> tuple[int, bool]:
    """The blast markers that a firepower places, and whether that needs a hit."""
    certain = bisect_right(sorted(rules.blast_markers_from), firepower)
    return max(1, certain), not certain


def _row(rules: ArtilleryRules, sight: Sight, *, near: bool) -> tuple[Fire, int, str]:
    match sight:
        case Sight.OWN if near:
            return Fire.DIRECT, 1, "the firers see the target, within their printed range"
        case Sight.OWN:
            return Fire.INDIRECT, rules.indirect_divisor, "the target is beyond the printed range"
        case Sight.OBSERVER:
            return Fire.INDIRECT, rules.indirect_divisor, "a forward observer sees the target"
    return Fire.MAP, rules.map_divisor, "nobody sees the target"


class _Shipped(Value, frozen=True):
    artillery: ArtilleryRules


@cache
def _standard() -> ArtilleryRules:
    return shipped_tables.read("rules/epic.toml", _Shipped).artillery
