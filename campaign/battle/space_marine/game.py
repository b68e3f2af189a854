"""The state of a game of Space Marine."""

from enum import StrEnum
from typing import Any

from msgspec import field

from campaign.battle.epic_common.game import EpicScaleGame
from campaign.battle.rule_data.space_marine import Damage, SpaceMarineScenario
from campaign.battle.rule_data.titan_template import Grid, Square
from campaign.battle.side import Side
from campaign.errors import Invalid
from campaign.value import Value


class Phase(StrEnum):
    ORDERS = "Orders"
    MOVEMENT = "Movement"
    FIRST_FIRE = "First fire"
    MELEE = "Melee"
    ADVANCE_FIRE = "Advance fire"
    END = "End phase"

    @property
    def following(self) -> "Phase | None":
        return dict(zip(Phase, list(Phase)[1:], strict=False)).get(self)


class Order(StrEnum):
    FIRST_FIRE = "First Fire"
    ADVANCE = "Advance"
    CHARGE = "Charge"
    FALL_BACK = "Fall Back"


class FormationState(Value, frozen=True):
    """What has happened to one formation."""

    order: Order | None = None
    lost: int = 0
    """How many models it has lost, including those destroyed on a damage table."""
    stand_lost: bool = False
    """Whether a command unit has lost an infantry stand."""
    damage: dict[int, tuple[Damage, ...]] = field(default_factory=dict)
    """The damage to each model, by its number. Models are numbered from 1."""
    hits: dict[str, int] = field(default_factory=dict)
    """How often each of a titan's locations has been hit."""
    passengers: int | None = None
    """The id of the formation that this one transports."""
    unloaded: bool = False
    """Whether it has unloaded in this turn."""
    high: bool = False
    """Whether a flyer is at high level."""

    @property
    def wrecks(self) -> int:
        return sum(Damage.DESTROYED in harms for harms in self.damage.values())


class Troops(Value, frozen=True):
    """One side's models near an objective."""

    listed: dict[int, int] = field(default_factory=dict)
    """How many models of each listed formation are there, by the formation's id."""
    others: dict[int, int] = field(default_factory=dict)
    """How many other models are there, by their row in the table of weights."""


class Objective(Value, frozen=True):
    attacker: Troops = field(default_factory=Troops)
    defender: Troops = field(default_factory=Troops)
    closer: Side | None = None
    """The side that is closer, or None if the sides are equally close."""
    holder: Side | None = None
    held: dict[int, Side] = field(default_factory=dict)
    """Who held it at the end of each turn."""

    def troops(self, side: Side) -> Troops:
        return self.attacker if side is Side.ATTACKER else self.defender


class Award(Value, frozen=True):
    """Victory points for breaking a formation that is on no list."""

    side: Side
    points: float


class Attack(StrEnum):
    SHOT = "shot"
    """An ordinary shot, or a titan in melee."""
    BARRAGE = "barrage"
    """A barrage, or any other attack that lands at random."""
    MELEE = "melee"
    """A melee attack by anything but a titan."""


class Shot(Value, frozen=True):
    """An attack that has hit one facing of a titan."""

    grid: Grid
    attack: Attack
    aim: Square
    unit: int | None = None


class SpaceMarineGame(EpicScaleGame, frozen=True, tag="space-marine"):
    phase: Phase = Phase.ORDERS
    formations: dict[int, FormationState] = field(default_factory=dict)
    """The state of each formation to which something has happened, by its unit's id."""
    objectives: tuple[Objective, ...] = ()
    awards: tuple[Award, ...] = ()
    exploding: bool = False
    """Whether a mega tank's explosion has yet to be rolled."""
    stray: Shot | None = None
    """A shot whose aim dice left the titan, and are to be rolled again."""

    def standing(self, unit_id: int) -> FormationState:
        return self.formations.get(unit_id) or FormationState()

    def with_standing(self, unit_id: int, **changes: Any) -> "SpaceMarineGame":
        changed = self.formations | {unit_id: self.standing(unit_id).but(**changes)}
        return self.but(formations={key: s for key, s in changed.items() if s != FormationState()})

    def objective(self, index: int) -> Objective:
        if not 0 <= index < len(self.objectives):
            raise Invalid("There is no such objective on the table.")
        return self.objectives[index]

    def with_objective(self, index: int, changed: Objective) -> "SpaceMarineGame":
        before, after = self.objectives[:index], self.objectives[index + 1 :]
        return self.but(objectives=(*before, changed, *after))


def opening(scenario: SpaceMarineScenario) -> SpaceMarineGame:
    return SpaceMarineGame(objectives=(Objective(),) * scenario.rules.objectives.number)
