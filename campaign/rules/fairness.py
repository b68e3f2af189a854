"""What each empire starts with, for judging whether a map is fair."""

from collections.abc import Iterable
from typing import Final

from campaign.planet import Planet
from campaign.rules.effects import EffectKind
from campaign.rules.place_kinds import PlaceKinds
from campaign.rules.places import Layer
from campaign.value import Value

ESSENTIALS: Final = (
    EffectKind.LAUNCH,
    EffectKind.POWER,
    EffectKind.SHIELD,
    EffectKind.MANUFACTORUM,
    EffectKind.TRAINING,
)
"""What every empire should start with, if any does."""


class StartingTotals(Value, frozen=True):
    empire: int
    tiles: int
    features: dict[str, int]
    """How many it has of every site and building, including those of which it has none."""
    neighbours: tuple[int, ...]
    """The empires on its border."""


def starting_totals(
    planet: Planet, kinds: PlaceKinds, empires: Iterable[int]
) -> list[StartingTotals]:
    features = [name for layer in Layer for name in kinds.on_layer(layer)]
    return [_share(planet, features, empire) for empire in empires]


def _share(planet: Planet, features: Iterable[str], empire: int) -> StartingTotals:
    return StartingTotals(
        empire,
        tiles=len(planet.territory(empire)),
        features={feature: planet.count(empire, feature) for feature in features},
        neighbours=tuple(sorted(planet.neighbouring_empires(empire))),
    )


def essential_kinds(kinds: PlaceKinds) -> dict[EffectKind, str]:
    """The usual kind of place for each essential that has one."""
    return {effect: name for effect in ESSENTIALS if (name := kinds.usual_for(effect))}


def gaps(planet: Planet, kinds: PlaceKinds, empires: Iterable[int]) -> dict[int, list[EffectKind]]:
    """For each empire with land, the essentials that it lacks and another empire has."""
    landed = [empire for empire in empires if planet.territory(empire)]
    held = {
        effect
        for effect, name in essential_kinds(kinds).items()
        if any(planet.count(empire, name) for empire in landed)
    }
    found = {e: [each for each in lacking(planet, kinds, e) if each in held] for e in landed}
    return {empire: missing for empire, missing in found.items() if missing}


def lacking(planet: Planet, kinds: PlaceKinds, empire: int | None) -> list[EffectKind]:
    """The essentials that none of an empire's places gives it."""
    return [
        effect
        for effect in ESSENTIALS
        if not any(planet.count(empire, name) for name in kinds.with_effect(effect))
    ]
