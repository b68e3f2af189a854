"""Kinds of place in words: what each counts as, and what it does."""

from collections.abc import Iterable
from dataclasses import dataclass

from campaign import names
from campaign.planet import Terrain
from campaign.rules.effects import Effect
from campaign.rules.places import PlaceKind
from campaign.rules.ruleset import Ruleset


@dataclass(frozen=True)
class Feature:
    icon: str
    name: str
    effect: str


def of_place(rules: Ruleset, name: str) -> Feature:
    kind = rules.places.get(name, PlaceKind())
    counts = f"Counts as {counted_as(kind)}. " if kind.counts_as else ""
    words = (counts + _sentences(kind.effects)).strip()
    return Feature(kind.icon, names.capitalised(name), words or "It has no effect on the rules.")


def of_terrain(rules: Ruleset, terrain: Terrain) -> Feature:
    return Feature("hex", terrain.capitalize(), _sentences(rules.terrain[terrain].effects))


def every_feature(rules: Ruleset) -> tuple[Feature, ...]:
    """Every kind of place, and then each terrain that has an effect."""
    return (
        *(of_place(rules, name) for name in rules.places),
        *(of_terrain(rules, terrain) for terrain in rules.terrain),
    )


def counted_as(kind: PlaceKind) -> str:
    return names.listed(map(names.a, kind.counts_as))


def _sentences(effects: Iterable[Effect]) -> str:
    return " ".join(effect.sentence for effect in effects)
