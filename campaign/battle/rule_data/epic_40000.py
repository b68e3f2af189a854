"""The Epic 40,000 rules as data, and the copy of them that one battle is played by."""

from enum import StrEnum
from fractions import Fraction
from typing import Annotated

from msgspec import Meta

from campaign.battle.rule_data.epic_optional import (
    Count,
    Face,
    FlyerRules,
    Positive,
    ScenarioRules,
    TeleportRules,
)
from campaign.battle.rule_data.forty_k import Scenario
from campaign.value import Value


class Option(StrEnum):
    """A section of the house rules that a battle may do without."""

    DIGGING_IN = "digging in"
    TELEPORTING = "teleporting"
    FLYERS = "flyers"
    EVAC = "evac"
    COUNTERSTRIKE = "counterstrike"
    CARGO = "cargo"
    GARGOYLES = "landing Gargoyles"
    SWOOPING_HAWKS = "Swooping Hawks"
    HONOURS = "battle honours"

    @property
    def label(self) -> str:
        return self[0].upper() + self[1:]

    @property
    def needs_consent(self) -> bool:
        """Whether both players must agree to it, so that it starts switched off."""
        return self in (Option.EVAC, Option.COUNTERSTRIKE)


class DugInFire(StrEnum):
    """The share of its firepower with which a dug-in detachment meets a charge."""

    FULL = "full"
    TWO_THIRDS = "2/3"
    HALF = "1/2"

    @property
    def share(self) -> Fraction:
        return Fraction(1 if self is DugInFire.FULL else self.value)


class ArtilleryRules(Value, frozen=True):
    range_multiple: Positive
    indirect_divisor: Positive
    map_divisor: Positive
    blast_markers_from: Annotated[tuple[Positive, ...], Meta(min_length=1)]
    """The firepower that places one blast marker, two, and so on."""


class SmokeRules(Value, frozen=True):
    width: Positive
    clears_on: Face


class Call(Value, frozen=True):
    """An attack that a forward observer calls from off the table."""

    level: Positive
    name: str
    needs: Face
    dice: Annotated[int, Meta(ge=0, le=10)] = 0
    """How many D6 are rolled for its firepower. A missile rolls none."""


class Task(Value, frozen=True):
    """Something that engineers do."""

    name: str
    points: Annotated[float, Meta(gt=0)]


class AbilityRules(Value, frozen=True):
    command_range: Positive
    spotting_range: Positive
    recon_range: Positive
    engineers_move: Positive
    tasks: Annotated[tuple[Task, ...], Meta(min_length=1)]
    calls: Annotated[tuple[Call, ...], Meta(min_length=1)]


class EpicRules(Value, frozen=True):
    """The rules that are read from ``resources/rules/epic.toml``."""

    points_per_morale: Positive
    shedding_penalty: Count
    artillery: ArtilleryRules
    smoke: SmokeRules
    abilities: AbilityRules
    flyers: FlyerRules
    teleporting: TeleportRules
    scenarios: ScenarioRules


class EpicScenario(Scenario, frozen=True, tag="epic"):
    rules: EpicRules
    dug_in_fire: DugInFire = DugInFire.FULL
