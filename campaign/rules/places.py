"""Kinds of place: what may stand on a tile, and what it does there."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Final

import networkx as nx

from campaign.battle import Mission
from campaign.rules.effects import Effect, EffectKind
from campaign.value import Value

MOST_KINDS: Final = 40
LONGEST_NAME: Final = 40


class Layer(StrEnum):
    """A tile holds one site and one building. Each is the name of a field of `Tile`."""

    SITE = "site"
    BUILDING = "building"


class PlaceIcon(StrEnum):
    """Each is a picture in ``resources/icons``."""

    POWER_STATION = "power-station"
    SHIELD_GENERATOR = "shield-generator"
    MANUFACTORUM = "manufactorum"
    COMMAND_BASTION = "command-bastion"
    SPACEPORT = "spaceport"
    HIVE_CITY = "hive-city"
    FLAG = "flag"
    SHRINE = "shrine"
    RELIC = "relic"
    OBELISK = "obelisk"
    PORTAL = "portal"
    MINE = "mine"
    REFINERY = "refinery"
    DEPOT = "depot"
    FARM = "farm"
    HOSPITAL = "hospital"
    LABORATORY = "laboratory"
    ANTENNA = "antenna"
    GUN = "gun"
    BUNKER = "bunker"
    CAMP = "camp"


class PlaceKind(Value, frozen=True):
    """A kind of site or building. Its name is its key in `Ruleset.places`."""

    layer: Layer = Layer.BUILDING
    icon: PlaceIcon = PlaceIcon.FLAG
    buildable: bool = False
    """Whether players may build it. The organiser can place any kind."""
    counts_as: tuple[str, ...] = ()
    """The kinds whose effects it has, besides its own."""
    effects: tuple[Effect, ...] = ()
    aliases: tuple[str, ...] = ()
    """Other words for it that a map sheet may use."""


class TerrainRules(Value, frozen=True):
    effects: tuple[Effect, ...] = ()


def original_places() -> dict[str, PlaceKind]:
    """The six kinds of a campaign that was saved without any.

    This is part of the file format, so it never changes. New campaigns take their kinds from
    ``resources/rules/places.toml``.
    """
    stronghold = Effect(EffectKind.MISSION, mission=Mission.STRONGHOLD, planetstrike_only=True)

    def building(icon: PlaceIcon, effect: EffectKind, *aliases: str) -> PlaceKind:
        return PlaceKind(Layer.BUILDING, icon, True, (), (Effect(effect), stronghold), aliases)

    return {
        "power station": building(
            PlaceIcon.POWER_STATION, EffectKind.POWER, "power", "power plant"
        ),
        "shield generator": building(
            PlaceIcon.SHIELD_GENERATOR, EffectKind.SHIELD, "shield", "shield gen"
        ),
        "manufactorum": building(
            PlaceIcon.MANUFACTORUM, EffectKind.MANUFACTORUM, "manufactora", "manufactory", "factory"
        ),
        "command bastion": building(
            PlaceIcon.COMMAND_BASTION, EffectKind.TRAINING, "bastion", "command"
        ),
        "spaceport": PlaceKind(
            Layer.SITE,
            PlaceIcon.SPACEPORT,
            effects=(Effect(EffectKind.LAUNCH), Effect(EffectKind.NO_PLANETSTRIKE)),
            aliases=("port", "starport"),
        ),
        "hive city": PlaceKind(
            Layer.SITE,
            PlaceIcon.HIVE_CITY,
            counts_as=("power station", "manufactorum", "command bastion", "spaceport"),
            effects=(Effect(EffectKind.FORTRESS),),
            aliases=("hive",),
        ),
    }


def counts_as_graph(kinds: Mapping[str, PlaceKind]) -> "nx.DiGraph[str]":
    """An edge leads from each kind to those that it counts as."""
    return nx.DiGraph({name: kind.counts_as for name, kind in kinds.items()})
