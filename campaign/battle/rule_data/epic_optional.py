"""The numbers of the flyer, teleporting and scenario rules."""

from typing import Annotated

from msgspec import Meta

from campaign.value import Value

Count = Annotated[int, Meta(ge=0)]
Positive = Annotated[int, Meta(ge=1)]
Face = Annotated[int, Meta(ge=1, le=6)]
Percent = Annotated[int, Meta(ge=1, le=100)]


class EvacRules(Value, frozen=True):
    firepower_divisor: Positive
    lock_on: Face
    escape_on: Face
    retreat: Positive
    boarding: Count


class Load(Value, frozen=True):
    """The most that a Thunderhawk carries in one configuration."""

    name: str
    stands: Count = 0
    dreadnoughts: bool = False
    """Whether a dreadnought may take a stand's place."""
    rhinos: Count = 0
    any_rhino_hull: bool = False


class GargoyleRules(Value, frozen=True):
    assault: Count
    speed: Positive
    jump: Positive
    assault_jump: Positive


class FlyerRules(Value, frozen=True):
    rearming_turns: Count
    repair_turns: Count
    barrage_firepower: Count
    heavy_barrage_firepower: Count
    cargo_capacity: Positive
    loads: tuple[Load, ...]
    evac: EvacRules
    gargoyles: GargoyleRules


class TeleportRules(Value, frozen=True):
    height: Positive
    snap_fire: Positive


class ScenarioRules(Value, frozen=True):
    marine_percent: Percent
    flyer_percent: Percent
    barrage_die: Annotated[int, Meta(ge=2, le=100)]
    barrage_dice: Annotated[int, Meta(ge=1, le=10)]
    imperial_reserve_bonus: Count
    imperium: Annotated[tuple[str, ...], Meta(min_length=1)]
