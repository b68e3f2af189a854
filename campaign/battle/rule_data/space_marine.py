"""The Space Marine rules as data, and the copy of them that one battle is played by."""

from enum import StrEnum
from typing import Annotated, Final

from msgspec import Meta

from campaign.armies.formation import FormationKind
from campaign.battle.rule_data.forty_k import Scenario
from campaign.battle.rule_data.titan_template import Template
from campaign.dice import Dice
from campaign.errors import Invalid
from campaign.value import Value

MOST_OBJECTIVES: Final = 12


class Weight(Value, frozen=True):
    name: str
    kind: FormationKind
    weight: Annotated[int, Meta(ge=0)] | None = None
    """None stands for an infinite weight."""


class Arc(Value, frozen=True):
    degrees: Annotated[int, Meta(ge=1, le=360)]
    who: str
    sideways: bool = False


class ObjectiveRules(Value, frozen=True):
    number: Annotated[int, Meta(ge=1, le=MOST_OBJECTIVES)]
    reach: Annotated[int, Meta(ge=0)]
    closer: Annotated[float, Meta(gt=1)]
    farther: Annotated[float, Meta(gt=1)]


class Damage(StrEnum):
    DAMAGED = "damaged"
    IMMOBILISED = "immobilised"
    CRIPPLED = "crippled"
    TRACK = "track"
    SHIELDS = "shields"
    CANNON = "cannon"
    FIRE_CONTROL = "fire control"
    DESTROYED = "destroyed"


class DamageRules(Value, frozen=True):
    super_heavy: Annotated[tuple[Damage, ...], Meta(min_length=1)]
    mega_tank: Annotated[tuple[Damage, ...], Meta(min_length=1)]
    glancing: int
    explosion: str

    def __post_init__(self) -> None:
        try:
            Dice.parse(self.explosion)
        except Invalid as flaw:  # msgspec adds the entry's place only to a ValueError.
            raise ValueError(f"explosion: {flaw}") from flaw


class SpaceMarineRules(Value, frozen=True):
    """The rules that are read from ``resources/rules/space-marine.toml``."""

    cost_per_point: Annotated[int, Meta(ge=1)]
    cheap_commands: tuple[str, ...]
    weights: tuple[Weight, ...]
    arcs: tuple[Arc, ...]
    objectives: ObjectiveRules
    damage: DamageRules
    templates: Annotated[tuple[Template, ...], Meta(min_length=1)]
    """The titan templates. A battle uses the campaign's latest, so one can be added mid-game."""

    def __post_init__(self) -> None:
        for template in self.templates:
            try:
                template.checked()
            except Invalid as flaw:
                raise ValueError(f'template "{template.name[:40]}": {flaw}') from flaw


class SpaceMarineScenario(Scenario, frozen=True, tag="space-marine"):
    rules: SpaceMarineRules
    objective_points: int = 5
